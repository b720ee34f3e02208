import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import type { TurnRefusal } from '../../engine/refusals';
import { flag, flagSchema, indexSchema, oneOf, requiring, wholeNumber } from '../../engine/schema';
import { type Color, COLORS, type Pile } from './candies';

/** These five are counted per player. */
export const SHIP = 20;
export const BOARDERS = 5;
export const WORKERS = 3;
export const RESCUED = 2;
export const DROWNED = 1;

export const MOST_COUNTED = 999;

const color = oneOf(
  { code: 'not-a-color', owner: 'lifeboat', values: { colors: COLORS.join(', ') } },
  COLORS,
);
const colors = v.array(color);
/** True for what the host drew, to finish a step before an early end. */
const byHost = v.optional(v.fallback(v.optional(v.boolean()), undefined));

export const rulesSchema = v.object({
  draw: v.optional(wholeNumber(8, 30), 20),
  blindWorkers: flagSchema,
  // These three get no default, so that an older game and its export keep equal rules.
  colors: v.optional(
    v.pipe(
      colors,
      requiring(
        { code: 'repeated-color', owner: 'lifeboat' },
        (bag: Color[]) => new Set(bag).size === bag.length,
      ),
    ),
  ),
  realCandies: v.optional(flag),
  tieBreak: v.optional(flag),
});

export const moveSchema = v.variant('type', [
  v.object({
    type: v.picklist(['board', 'work', 'overboard', 'last']),
    player: indexSchema,
    color,
    byHost,
  }),
  v.object({
    type: v.literal('survivors'),
    rescued: colors,
    drowned: colors,
    /** True when the players picked in turns, in the order of the two lists. */
    inTurns: v.fallback(v.optional(v.boolean()), undefined),
    /** How many were picked in turns, where the rest left no choice or were the host's. */
    picked: v.fallback(v.optional(indexSchema), undefined),
    byHost,
  }),
  v.object({ type: v.literal('misfortune'), colors }),
  v.object({ type: v.literal('end') }),
  v.object({ type: v.literal('round') }),
  v.object({ type: v.literal('count'), counts: v.record(color, wholeNumber(0, MOST_COUNTED)) }),
  v.object({
    type: v.literal('deal'),
    first: indexSchema,
    colors,
    /** Absent with real candies. */
    water: v.optional(v.record(color, indexSchema)),
  }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type CandyMove = Extract<Move, { color: Color }>;
export type Phase = Exclude<Move['type'], 'end'> | 'over';
export type Rules = v.InferOutput<typeof rulesSchema>;

/** What everyone knows. */
interface Voyage {
  rules: Rules;
  phase: Phase;
  /** 0 while boarding. */
  round: number;
  first: Seat;
  /** Turns taken in the step in hand. */
  turns: number;

  inPlay: Color[];
  /** With real candies every pile is empty, but for the boat once it is counted. */
  water: Pile;
  /** Without the workers, while they are in hands. */
  boat: Pile;
  hands: Color[][];
  eaten: Pile;
  drowned: Pile;
  /** By seat: the loafers and the last pick that each has eaten, in the open. */
  meals: Color[][];
}

export interface State extends Voyage {
  /** By seat; null until the deal. */
  owners: (Color | null)[];
}

export interface View extends Voyage {
  /** By seat; null but for the viewer's own. */
  owners: (Color | null)[];
}

/** One turn of a table that picks its survivors in turns. */
export interface SurvivorPick {
  type: 'rescue' | 'drown';
  player: Seat;
  color: Color;
}

/** `colors` are in the order of turns, from `first`. */
export interface Misfortune {
  type: 'misfortune';
  colors: Color[];
  round: number;
  first: Seat;
}

export type Event =
  | (CandyMove & { isBlind: boolean })
  | SurvivorPick
  | {
      type: 'survivors';
      rescued: Color[];
      drowned: Color[];
      picks: SurvivorPick[];
      byHost?: boolean;
    }
  | Misfortune
  | { type: 'dealt'; first: Seat; inPlay: Color[] }
  | { type: 'round'; round: number; first: Seat; boat: Pile | null }
  | { type: 'ended-early' }
  | { type: 'land'; boat: Pile | null }
  | { type: 'counted'; inPlay: Color[]; boat: Pile };

export type Refusal =
  | TurnRefusal
  | { code: 'bad-colors' | 'not-in-bag' | 'bad-water' | 'real-water' | 'bad-counts' }
  | { code: 'not-there'; color: Color; place: 'water' | 'lifeboat' }
  | { code: 'wrong-number'; what: 'rescued' | 'drowned' | 'eaten'; expected: number };

/** The survivors picked so far in one round. */
export interface Proposal {
  round: number;
  inTurns: boolean;
  /** Whoever objected last, and so took the plan over from the round's first player. */
  objector?: Seat;
  /** True from an objection until the plan is changed. */
  isChallenged?: boolean;
  rescued: Color[];
  drowned: Color[];
}

/** How far a round with real candies has been called, and then the count so far. */
export interface Calling {
  round: number;
  isDebated: boolean;
  counts?: Partial<Pile>;
  /** A color that the table wants to count out of order, or again. */
  asked?: Color;
}

/** The steps with real candies that wait for one tap. */
export type CallPause = 'sort' | 'pour' | 'board' | 'work' | 'overboard' | 'misfortune' | 'last';

export interface Lifeboat {
  player: Player;
  rules: Rules;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  /** `isGentle` changes only words: nobody drowns. */
  options: { isGentle: boolean };
  draft: Proposal | Calling;
  secretDraft: never;
  step: Phase;
  pause: CallPause | 'loss' | 'forced' | 'count';
}
