import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import type { TurnRefusal } from '../../engine/refusals';
import { flagSchema, indexSchema, wholeNumber } from '../../engine/schema';
import { COLORS, type Color, type Pile } from './candies';

/** These five are counted per player. */
export const SHIP = 20;
export const BOARDERS = 5;
export const WORKERS = 3;
export const RESCUED = 2;
export const DROWNED = 1;

const color = v.picklist(COLORS, `one of ${COLORS.join(', ')}`);
const colors = v.array(color);

export const rulesSchema = v.object({
  draw: v.optional(wholeNumber(8, 30), 20),
  blindWorkers: flagSchema,
});

export const moveSchema = v.variant('type', [
  v.object({
    type: v.picklist(['board', 'work', 'overboard', 'last']),
    player: indexSchema,
    color,
  }),
  v.object({ type: v.literal('survivors'), rescued: colors, drowned: colors }),
  v.object({ type: v.literal('misfortune'), colors }),
  v.object({
    type: v.literal('deal'),
    first: indexSchema,
    colors,
    water: v.record(color, indexSchema),
  }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type CandyMove = Extract<Move, { color: Color }>;
export type Phase = Move['type'] | 'over';
export type Rules = v.InferOutput<typeof rulesSchema>;

export interface State {
  rules: Rules;
  phase: Phase;
  /** 0 while boarding. */
  round: number;
  first: Seat;
  /** Turns taken in the step in hand. */
  turns: number;
  /** By seat; null where the viewer may not know. */
  owners: (Color | null)[];
  inPlay: Color[];
  water: Pile;
  /** Without the workers, while they are in hands. */
  boat: Pile;
  hands: Color[][];
  eaten: Pile;
  drowned: Pile;
}

export type View = State;

export type Event =
  | Exclude<Move, { type: 'deal' }>
  | { type: 'dealt'; first: Seat; inPlay: Color[] }
  | { type: 'round'; round: number; first: Seat; boat: Pile }
  | { type: 'land'; boat: Pile };

export type Refusal =
  | TurnRefusal
  | { code: 'bad-colors' | 'bad-water' }
  | { code: 'not-there'; color: Color; place: 'water' | 'lifeboat' }
  | { code: 'wrong-number'; what: 'rescued' | 'drowned' | 'eaten'; expected: number };

/** The survivors picked so far in one round. */
export interface Proposal {
  round: number;
  inTurns: boolean;
  rescued: Color[];
  drowned: Color[];
}

export interface Lifeboat {
  player: Player;
  rules: Rules;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  options: object;
  draft: Proposal;
}
