import * as v from 'valibot';
import type { Game, Player, Waiting } from '../../engine/game';
import { filled, range, replaced, seatsWith, sum } from '../../engine/lists';
import { seatRefusal, turnRefusal, type TurnRefusal } from '../../engine/refusals';
import { flagSchema, indexSchema, wholeNumber } from '../../engine/schema';

export const MAX_ROUNDS = 999;
export const MAX_POINTS = 999_999_999;

const rulesSchema = v.object({ lowestWins: flagSchema });

const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('points'),
    player: indexSchema,
    round: wholeNumber(1, MAX_ROUNDS),
    points: v.nullable(
      v.pipe(
        v.number('a number'),
        v.check((points) => Math.abs(points) <= MAX_POINTS, 'under a billion'),
      ),
    ),
  }),
  v.object({ type: v.literal('finish') }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

export interface Sheet {
  seats: number;
  lowestWins: boolean;
  rounds: (number | null)[][];
  isFinished: boolean;
}

export interface Scoresheet {
  player: Player;
  rules: v.InferOutput<typeof rulesSchema>;
  state: Sheet;
  move: Move;
  view: Sheet;
  event: Move;
  refusal: TurnRefusal;
  options: object;
  draft: never;
}

/** Rounds away the binary dust of sums such as 0.1 + 0.2, which would break ties. */
export function tidy(points: number): number {
  return Math.round(points * 1000) / 1000 + 0;
}

export function totals({ seats, rounds }: Sheet): number[] {
  return range(seats).map((seat) => tidy(sum(rounds.map((round) => round[seat] ?? 0))));
}

export function leaders(sheet: Sheet): number[] {
  const scores = totals(sheet);
  return seatsWith(scores, sheet.lowestWins ? Math.min(...scores) : Math.max(...scores));
}

function waiting({ seats, isFinished }: Sheet): Waiting {
  return isFinished
    ? { kind: 'over', step: 'over', seats: [] }
    : { kind: 'open', step: 'points', seats: range(seats) };
}

export const game: Game<Scoresheet> = {
  rulesSchema,
  moveSchema,
  start: ({ length: seats }, { lowestWins }) => ({
    seats,
    lowestWins,
    rounds: [],
    isFinished: false,
  }),
  waiting,
  apply(sheet, move) {
    const refusal =
      seatRefusal(sheet.seats, 'player' in move ? [move.player] : []) ??
      turnRefusal(waiting(sheet), move, 'points');
    if (refusal) return { refusal };
    if (move.type === 'finish') return { state: { ...sheet, isFinished: true }, events: [move] };
    const rounds = [...sheet.rounds];
    while (rounds.length < move.round) rounds.push(filled(sheet.seats, null));
    rounds[move.round - 1] = replaced(rounds[move.round - 1], move.player, move.points);
    return { state: { ...sheet, rounds }, events: [move] };
  },
  view: (sheet) => sheet,
  outcome: (sheet) =>
    sheet.isFinished ? { scores: totals(sheet), winners: leaders(sheet) } : null,
};
