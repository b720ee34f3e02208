import * as v from 'valibot';
import { dateSchema, disclosureSchema } from '../engine/record';
import { indexSchema } from '../engine/schema';
import { timerSchema } from './timer';

/** What games stored in format versions 1 and 2 call two of the fields. */
const FORMER_KEYS: Record<string, string> = { passed: 'lastPause', keepUpTo: 'sealedMoves' };

function storedObject<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const renamed = (stored: Record<string, unknown>): object =>
    Object.fromEntries(
      Object.entries(stored).map(([key, value]) => [FORMER_KEYS[key] ?? key, value]),
    );
  return v.pipe(v.looseObject({}), v.transform(renamed), v.any(), v.object(entries));
}

const undoPointSchema = storedObject({
  moveCount: indexSchema,
  lastPause: v.nullable(v.string()),
  draft: v.unknown(),
  /** Whose secret choice the tap was, if it was one. */
  secretOf: v.nullable(indexSchema),
  /** Whose backing of a winner the tap was, if it was one. */
  backer: v.optional(indexSchema),
  /** Set when the tap made its round the last. */
  madeLastRound: v.optional(v.boolean()),
  /** Set when the tap was "Finish now". */
  finishedNow: v.optional(v.boolean()),
  /** Set when the tap added the last player, who had a seat at once. */
  addedPlayer: v.optional(v.boolean()),
  /** Secrets that were still to be shown. */
  unseen: v.optional(v.array(disclosureSchema)),
  /** True once the app has rolled, or a computer player has moved, since the tap. */
  needsConsent: v.optional(v.boolean()),
});

const clockSchema = v.object({
  round: v.number(),
  timer: timerSchema,
  /** How many moves there were when it started. */
  fromMove: v.optional(indexSchema),
});

/** Where the table stands, beyond what the moves say. It never leaves the device. */
export const progressSchema = storedObject({
  /** The last pause that the table went on from. */
  lastPause: v.nullable(v.string()),
  draft: v.unknown(),
  undo: v.array(undoPointSchema),
  clock: v.nullable(clockSchema),
  /** The clocks of rounds that undo can still reopen, stopped where each round ended. */
  stoppedClocks: v.optional(v.array(v.object({ ...clockSchema.entries, wasRunning: v.boolean() }))),
  /** A secret choice that is half made. */
  secretDraft: v.optional(v.object({ seat: indexSchema, value: v.unknown() })),
  /** By seat, how many notes there were when that player last finished a hand-off of their own. */
  notesSeen: v.optional(v.record(v.string(), indexSchema)),
  /** The seats whose covers have been opened for a hand-off that is not finished. */
  opened: v.optional(v.array(indexSchema)),
  /** How many of the notes the table has had announced. */
  notesAnnounced: v.optional(indexSchema),
  /** The indexes of the latest moves whose values were typed in. */
  typed: v.optional(v.array(indexSchema)),
  /** So many moves have led to a secret being seen, so no correction may drop them. */
  sealedMoves: v.optional(indexSchema),
  /** The round after which the game ends early. */
  lastRound: v.optional(indexSchema),
  /** Who leaves or comes back as soon as the rules let them. */
  comingOrGoing: v.optional(v.array(indexSchema)),
  pins: v.record(v.string(), v.string()),
  /** By the keys of `pins`, the wrong tries in a row, and the wait that the last of them began. */
  wrongPins: v.optional(
    v.record(v.string(), v.object({ count: indexSchema, wait: v.optional(timerSchema) })),
  ),
  /** Set while the table has paused the host. */
  paused: v.optional(v.object({ hasStoppedClock: v.boolean() })),
  /** The step of the opening that is showing, while it is. */
  openingStep: v.optional(indexSchema),
  /** Set when the opening is to wait for a tap at each step. */
  isOpeningByHand: v.optional(v.boolean()),
  /** Of a game that has been reopened: when it had finished, and after how many rounds. */
  finish: v.optional(v.object({ at: dateSchema, rounds: indexSchema })),
  /** The step of the reveal that is showing. */
  endingStage: v.union([indexSchema, v.literal('done')]),
});

export type Progress = v.InferOutput<typeof progressSchema>;

export const FRESH_PROGRESS: Progress = {
  lastPause: null,
  draft: null,
  undo: [],
  clock: null,
  pins: {},
  endingStage: 0,
};
