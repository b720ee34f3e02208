import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import { extra, nameSchema } from '../../engine/record';
import type { TurnRefusal } from '../../engine/refusals';
import { flagSchema, indexSchema, wholeNumber } from '../../engine/schema';
import { floorOf, SHIELD_PRESETS, STAGES } from './floor';
import { MANEUVERS } from './maneuvers';

export const MODIFIER = { min: -5, max: 10, usual: 2 };

const modifier = v.optional(wholeNumber(MODIFIER.min, MODIFIER.max), MODIFIER.usual);
const square = wholeNumber(1, 16);
const player = indexSchema;

export const playerSchema = v.object({
  dex: modifier,
  int: modifier,
  nobility: v.optional(wholeNumber(0, 2), 0),
  partners: extra(
    v.tuple([v.union([nameSchema, v.literal('')]), v.union([nameSchema, v.literal('')])]),
  ),
});

export const rulesSchema = v.object({
  shields: v.optional(
    v.pipe(
      v.array(v.array(square)),
      v.length(3, 'three lists of squares, one for each of the first three stages'),
      v.check(
        (stages) =>
          stages
            .slice(0, 3)
            .every((squares, stage) =>
              squares.every((one) => floorOf(STAGES[stage].firstRound).includes(one)),
            ),
        'squares that are on their stage’s floor',
      ),
    ),
    SHIELD_PRESETS.center,
  ),
  scoring: v.optional(v.picklist(['each', 'both'], '"each" or "both"'), 'each'),
  suddenDeath: flagSchema,
});

export const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('maneuver'),
    player,
    dc: v.picklist(
      MANEUVERS.map(({ dc }) => dc),
      'an even number from 6 to 26',
    ),
  }),
  v.object({
    type: v.literal('dice'),
    player,
    values: v.pipe(v.array(wholeNumber(1, 20)), v.length(2, 'two rolls')),
  }),
  v.object({ type: v.literal('step'), player, square }),
  v.object({ type: v.literal('push'), player, square }),
  v.object({ type: v.literal('place'), squares: v.array(square) }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type Rules = v.InferOutput<typeof rulesSchema>;
export type Entrant = Player & Partial<v.InferOutput<typeof playerSchema>>;

export interface Couple {
  dmb: number;
  /** 0 until the couples are placed. */
  square: number;
  /** Lower for a couple that entered its square earlier. */
  entered: number;
  pushedFrom: number | null;
  /** This round's points, once danced. */
  points: number | null;
  total: number;
  outInRound: number | null;
}

/** The couples that began the round on one square, in dance order. */
export interface Heat {
  square: number;
  seats: Seat[];
}

export interface State {
  rules: Rules;
  phase: Move['type'] | 'over';
  round: number;
  couples: Couple[];
  /** The squares still to dance; the first is in hand. */
  heats: Heat[];
  pending: Seat[];
  dc: number | null;
  /** The couple about to be pushed. */
  loser: Seat | null;
  /** In the order locked in. A view holds only its viewer's. */
  picks: { player: Seat; square: number }[];
}

export type View = State;

export type Event =
  | { type: 'round'; round: number; squares: (number | null)[] }
  | { type: 'maneuver'; player: Seat; dc: number }
  | {
      type: 'danced';
      player: Seat;
      square: number;
      dc: number;
      dmb: number;
      values: number[];
      points: number;
      inBattle: boolean;
    }
  | { type: 'tied'; square: number; seats: Seat[]; points: number }
  | { type: 'eliminated'; square: number; seats: Seat[]; points: number }
  | { type: 'shielded'; square: number; player: Seat; loser: Seat }
  | { type: 'pushed'; player: Seat; loser: Seat; square: number }
  | { type: 'won'; player: Seat };

export type Refusal =
  TurnRefusal | { code: 'bad-placing' | 'bad-push' } | { code: 'bad-step'; seat: Seat };

export interface DanceBattle {
  player: Entrant;
  rules: Rules;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  options: object;
  /** The round in which the table had the app dance every couple that is alone. */
  draft: { soloRound: number };
}
