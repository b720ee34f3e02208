import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import { lenient, nameSchema } from '../../engine/record';
import type { TurnRefusal } from '../../engine/refusals';
import { flag, flagSchema, indexSchema, oneOf, requiring, wholeNumber } from '../../engine/schema';
import { DUEL_ROUND, floorOf, SHIELD_PRESETS, STAGES } from './floor';
import { TABLE_LIMITS } from './maneuvers';

export const MODIFIER = { min: -5, max: 10, usual: 2 };
export const BONUS = { min: -10, max: 20 };

const owner = 'dance-battle';
const modifier = v.optional(wholeNumber(MODIFIER.min, MODIFIER.max), MODIFIER.usual);
const square = wholeNumber(1, 16);
const player = indexSchema;
const bonus = wholeNumber(BONUS.min, BONUS.max);
const dc = wholeNumber(TABLE_LIMITS.dc.min, TABLE_LIMITS.dc.max);

/** True for what the host chose, to finish a round before an early end. */
const byHost = v.optional(lenient(v.boolean()));

const maneuverSchema = v.object({
  name: nameSchema,
  dc,
  points: wholeNumber(TABLE_LIMITS.points.min, TABLE_LIMITS.points.max),
});

export type OwnManeuver = v.InferOutput<typeof maneuverSchema>;

export const maneuversSchema = v.pipe(
  v.array(maneuverSchema),
  requiring(
    { code: 'not-a-table', owner, values: { most: TABLE_LIMITS.rows } },
    (rows: OwnManeuver[]) => rows.length >= 1 && rows.length <= TABLE_LIMITS.rows,
  ),
  requiring(
    { code: 'same-dc', owner },
    (rows: OwnManeuver[]) => new Set(rows.map((row) => row.dc)).size === rows.length,
  ),
);

export const playerSchema = v.object({
  dex: modifier,
  int: modifier,
  nobility: v.optional(wholeNumber(0, 2), 0),
  bonus: v.optional(bonus),
  master: lenient(v.boolean()),
  partners: lenient(
    v.tuple([v.union([nameSchema, v.literal('')]), v.union([nameSchema, v.literal('')])]),
  ),
});

export const rulesSchema = v.object({
  shields: v.optional(
    v.pipe(
      v.array(v.array(square)),
      requiring({ code: 'not-three-stages', owner }, (stages: number[][]) => stages.length === 3),
      requiring({ code: 'off-the-floor', owner }, (stages: number[][]) =>
        stages
          .slice(0, 3)
          .every((squares, stage) =>
            squares.every((one) => floorOf(STAGES[stage].firstRound).includes(one)),
          ),
      ),
    ),
    SHIELD_PRESETS.center,
  ),
  scoring: v.optional(oneOf({ code: 'not-a-scoring', owner }, ['each', 'both']), 'each'),
  suddenDeath: flagSchema,
  judges: v.optional(flag),
  leaderLast: v.optional(flag),
  firstRound: v.optional(wholeNumber(1, DUEL_ROUND - 1)),
  maneuvers: v.optional(maneuversSchema),
});

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('maneuver'), player, dc, byHost }),
  v.object({
    type: v.literal('dice'),
    player,
    values: v.pipe(
      v.array(wholeNumber(1, 20)),
      requiring({ code: 'not-two-rolls', owner }, (values: number[]) => values.length === 2),
    ),
  }),
  v.object({ type: v.literal('step'), player, square }),
  v.object({ type: v.literal('push'), player, square, byHost }),
  v.object({ type: v.literal('place'), squares: v.array(square) }),
  v.object({ type: v.literal('bonus'), player, bonus }),
  v.object({ type: v.literal('end') }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type Rules = v.InferOutput<typeof rulesSchema>;
export type Entrant = Player & Partial<v.InferOutput<typeof playerSchema>>;

export interface Couple {
  dmb: number;
  /** The part of `dmb` that the game master grants. */
  bonus: number;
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

/** What everyone knows. */
export interface Ballroom {
  rules: Rules;
  phase: Exclude<Move['type'], 'bonus' | 'end'> | 'over';
  /** 0 until the couples are placed. */
  round: number;
  couples: Couple[];
  /** The squares still to dance; the first is in hand. */
  heats: Heat[];
  pending: Seat[];
  dc: number | null;
  /** The couple about to be pushed. */
  loser: Seat | null;
  /** Duel rounds in a row that have ended with nobody out. */
  stalls: number;
  /** The latest round after which the judges ruled. */
  judgedRound: number | null;
  /** Empty until the dance is over. */
  winners: Seat[];
}

export interface State extends Ballroom {
  /** In the order locked in. */
  picks: { player: Seat; square: number }[];
}

export interface View extends Ballroom {
  /** The square that the viewer has locked in, until everyone steps. */
  ownPick: number | null;
}

export type Event =
  | { type: 'round'; round: number; squares: (number | null)[] }
  | { type: 'maneuver'; player: Seat; dc: number; byHost?: boolean }
  | {
      type: 'danced';
      player: Seat;
      square: number;
      dc: number;
      /** The maneuver's name in the table's own list, if it has one. */
      title?: string;
      dmb: number;
      values: number[];
      points: number;
      inBattle: boolean;
    }
  | { type: 'tied'; square: number; seats: Seat[]; points: number }
  | { type: 'eliminated'; square: number; seats: Seat[]; points: number }
  | { type: 'shielded'; square: number; player: Seat; loser: Seat }
  | { type: 'pushed'; player: Seat; loser: Seat; square: number; byHost?: boolean }
  | { type: 'bonus'; player: Seat; bonus: number; dmb: number }
  | { type: 'judged'; seats: Seat[]; total: number; isSharedWin: boolean }
  | { type: 'ended-early' }
  | { type: 'won'; player: Seat };

export type Refusal =
  | TurnRefusal
  | { code: 'bad-placing' | 'bad-push' }
  | { code: 'bad-step' | 'already-out'; seat: Seat }
  | { code: 'not-a-square'; square: number; round: number }
  | { code: 'not-a-dc'; dc: number };

export interface DanceBattle {
  player: Entrant;
  rules: Rules;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  options: {
    /** A game master runs it. Older games do not say, and are told by their stats. */
    gameMaster?: boolean;
    /** The table puts the couples on their starting squares. */
    placesByHand?: boolean;
    /** Play waits after each battle, for its couples to tell of it. */
    tellsBattles?: boolean;
  };
  draft: {
    /** By seat, the starting squares given so far. */
    placed?: (number | null)[];
    /** Chance places the couples that are left. */
    drawsRest?: boolean;
    /** The round in which the table had the app dance couples that are alone. */
    soloRound?: number;
    /** Those couples, where it is not all of them. */
    soloSeats?: Seat[];
    /** The first of two real dice. */
    firstDie?: number;
  };
  /** The square picked for each seat. Older games hold one couple's as `square`. */
  secretDraft: Partial<Record<Seat | 'square', number>>;
  step: Ballroom['phase'];
  pause: 'round' | 'dance' | 'gallery' | 'alone' | 'battle' | 'move' | 'duel' | 'judges' | 'end';
}
