import * as v from 'valibot';
import type { RoundLabel, Series } from '../engine/director';
import type { Outcome, Player } from '../engine/game';
import {
  dateSchema,
  extrasSchema,
  type GameRecord,
  isObject,
  lenient,
  playerSchema,
  READABLE_VERSIONS,
} from '../engine/record';
import { indexSchema } from '../engine/schema';
import type { Places } from '../players/placing';
import type { Progress } from './progress';

/** The public facts that lists show, so that they need not replay anything. */
export interface Summary {
  round: RoundLabel;
  outcome: Outcome | null;
  series?: Series;
  /** Of a finished game. Each save drops them, and the next reader works them out again. */
  places?: Places;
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
  version: v.picklist(READABLE_VERSIONS),
  game: v.string(),
  players: v.array(v.object({ ...playerSchema.entries, master: lenient(v.boolean()) })),
  notes: v.optional(extrasSchema.entries.notes),
  rules: v.optional(v.custom<object>(isObject)),
  updatedAt: dateSchema,

  summary: v.object({
    round: v.optional(
      v.object({
        type: v.string(),
        values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
      }),
    ),
    /** Games last saved by release 1.0 have this English text in place of `round`. */
    label: v.optional(v.string()),
    outcome: v.nullable(v.object({ scores: v.array(v.number()), winners: v.array(indexSchema) })),
    places: v.optional(
      lenient(
        v.object({
          bySeat: v.array(indexSchema),
          settledAt: v.optional(v.array(v.nullable(indexSchema))),
          away: v.optional(v.array(indexSchema)),
          isApart: v.optional(v.boolean()),
          hasOwnRanking: v.optional(v.boolean()),
        }),
      ),
    ),
    series: v.optional(
      v.object({ title: v.string(), isLowestBest: v.boolean(), partial: v.array(indexSchema) }),
    ),
  }),
});

export type Listing = Omit<v.InferOutput<typeof listingSchema>, 'players' | 'version'> & {
  players: Player[];
  isUnsaved?: boolean;
};
