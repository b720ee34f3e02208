import * as v from 'valibot';
import type { Outcome, Player } from './game';
import { dateSchema, FORMAT_VERSION, playerSchema, type GameRecord } from './record';
import { indexSchema } from './schema';

export const timerSchema = v.object({
  /** A wall-clock deadline, which sleep and reloads cannot shift. Null while paused. */
  endsAt: v.nullable(v.number()),
  /** What is left while paused. */
  leftMs: v.number(),
});

const undoPointSchema = v.object({
  moveCount: indexSchema,
  passed: v.nullable(v.string()),
  draft: v.unknown(),
  /** Whose secret choice the tap was, if it was one. */
  secretOf: v.nullable(indexSchema),
});

/** Where the table stands, beyond what the moves say. It never leaves the device. */
export const progressSchema = v.object({
  /** The last pause that the table went on from. */
  passed: v.nullable(v.string()),
  draft: v.unknown(),
  undo: v.array(undoPointSchema),
  clock: v.nullable(v.object({ round: v.number(), timer: timerSchema })),
  pins: v.record(v.string(), v.string()),
  endingStage: v.union([indexSchema, v.literal('done')]),
});

export type Timer = v.InferOutput<typeof timerSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;

export const FRESH_PROGRESS: Progress = {
  passed: null,
  draft: null,
  undo: [],
  clock: null,
  pins: {},
  endingStage: 0,
};

/** The public facts that lists show, so that they need not replay anything. */
export interface Summary {
  label: string;
  outcome: Outcome | null;
}

export interface Stamp {
  id: string;
  createdAt: string;
  updatedAt: string;
}

/** A game as the device keeps it. */
export interface SavedGame {
  record: GameRecord & Stamp;
  progress: Progress;
  summary: Summary;
}

/** What a list needs of a stored game. One that does not match is listed as damaged. */
export const listingSchema = v.object({
  id: v.string(),
  version: v.literal(FORMAT_VERSION),
  game: v.string(),
  players: v.array(playerSchema),
  updatedAt: dateSchema,

  summary: v.object({
    label: v.string(),
    outcome: v.nullable(v.object({ scores: v.array(v.number()), winners: v.array(indexSchema) })),
  }),
});

export type Listing = Omit<v.InferOutput<typeof listingSchema>, 'players'> & { players: Player[] };
