import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import { idSchema, lenient } from '../../engine/record';
import type { TurnRefusal } from '../../engine/refusals';
import { expecting, flag, indexSchema, requiring, wholeNumber } from '../../engine/schema';

export const MOST_ROUNDS = 20;
export const FEWEST_PLAYING = 3;
export const TWO_CRASHERS = { offeredFrom: 7, usualFrom: 10 };
export const POINTS = { stayed: 3, guessed: 2, spotted: 1, keptOut: 1 };
const LONGEST_TEXT = 60;

const player = indexSchema;
const seats = v.array(indexSchema);
const text = v.pipe(
  expecting({ code: 'not-text' }, (value): value is string => typeof value === 'string'),
  requiring({ code: 'blank' }, (value: string) => value !== ''),
  requiring(
    { code: 'too-long', values: { most: LONGEST_TEXT } },
    // A pipe runs every check, even after one has found that the value is no text.
    (value: string) => typeof value !== 'string' || [...value].length <= LONGEST_TEXT,
  ),
);

export const playerSchema = v.object({ late: v.optional(flag) });

export const rulesSchema = v.object({ rounds: v.optional(wholeNumber(1, MOST_ROUNDS), 5) });

export const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('deal'),
    theme: text,
    word: text,
    /** Of one of our own themes and words, so that each player reads it in their language. */
    themeId: v.optional(lenient(idSchema)),
    id: v.optional(lenient(v.pipe(v.string(), v.maxLength(LONGEST_TEXT)))),
    crashers: seats,
    first: player,
  }),
  v.object({ type: v.literal('scrap') }),
  v.object({ type: v.literal('accuse'), accused: seats }),
  v.object({ type: v.literal('spot'), players: seats }),
  v.object({ type: v.literal('guess'), right: flag }),
  v.object({ type: v.literal('join'), player }),
  v.object({ type: v.literal('retire'), player }),
  v.object({ type: v.literal('return'), player }),
  v.object({ type: v.literal('end') }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** What the rules wait for: chance's deal, then the table's three entries. */
export type Phase = 'deal' | 'accuse' | 'spot' | 'guess' | 'over';

/**
 * Where the host stops, in order. All go on with no tap.
 * - `theme`: it is announced, and then the device goes round.
 * - `clue`: the pause's `seat` gives a clue.
 * - `argue`: lasts until the talk clock runs out, or the table goes on.
 * - `count`: on three, everyone points. Then comes the `accuse` step.
 * - `thrown`: whoever was thrown out steps forward, still masked.
 * - `unmask`: the gatecrashers are shown. Then come the `spot` step and perhaps `guess`.
 * - `password` and `scores`: how the round ended. The rules are already at the next deal.
 * - `scrapped`: shows a scrapped deal, before the new one.
 */
export type Stop =
  'theme' | 'clue' | 'argue' | 'count' | 'thrown' | 'unmask' | 'password' | 'scores' | 'scrapped';

export interface Theme {
  theme: string;
  themeId?: string;
}

export interface Password extends Theme {
  word: string;
  id?: string;
}

export interface Deal extends Theme {
  /** Counts from 1, scrapped deals included. */
  number: number;
  round: number;
  /** Who was dealt in, in seat order. */
  playing: Seat[];
  first: Seat;
  crasherCount: number;
  /** Null for whoever may not know it yet. */
  password: Password | null;
  /** Those that the viewer knows of: until the vote, none but themselves. */
  crashers: Seat[];
  /** Each of these is null until it is entered. */
  accused: Seat[] | null;
  spotters: Seat[] | null;
  isGuessRight: boolean | null;
  isScrapped: boolean;
}

/** A deal that was played to its end, so has no secrets. */
export interface Round extends Deal {
  password: Password;
  accused: Seat[];
  spotters: Seat[];
  /** By seat, for those who had one then. */
  points: number[];
}

export interface State {
  rounds: number;
  /** The round in play, or the one whose deal is due. */
  round: number;
  phase: Phase;
  lateGuests: number;
  /** By seat. False while retired. */
  isPlaying: boolean[];
  scores: number[];
  /** The latest. It stays, with nothing hidden, from when it is scored or scrapped until the next. */
  deal: Deal | null;
  played: Round[];
}

export type View = State;

export type Event =
  | { type: 'round'; round: number }
  | ({ type: 'dealt'; first: Seat; crasherCount: number } & Theme)
  | { type: 'scrapped'; password: Password; crashers: Seat[] }
  | { type: 'accused'; accused: Seat[] }
  | { type: 'unmasked'; crashers: Seat[]; caught: Seat[] }
  | { type: 'spotted'; players: Seat[] }
  | { type: 'guessed'; right: boolean; guessers: Seat[] }
  | { type: 'password'; password: Password }
  | { type: 'scored'; round: number; points: number[] }
  | { type: 'joined' | 'retired' | 'returned'; player: Seat }
  | { type: 'ended-early' };

export type Refusal =
  | TurnRefusal
  | { code: 'not-playing' | 'is-playing' | 'named-twice' | 'not-a-guest'; seat: Seat }
  | { code: 'crasher-count' | 'too-many-accused' | 'too-few' | 'not-next-guest' | 'no-round-yet' };

export interface Gatecrasher {
  player: Player;
  rules: v.InferOutput<typeof rulesSchema>;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  /** Until chosen, `crashers` and the argument's `seconds` follow how many are playing. Only `words/` reads `words`. */
  options: { crashers?: number; seconds?: number; words: object };
  supply: { password: Password; crasherCount: number };
  draft: null;
  secretDraft: null;
  step: Phase;
  pause: Stop;
}
