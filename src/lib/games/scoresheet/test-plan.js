import { pick } from '../../engine/random';
import { game } from './rules';

export const shortRules = {};

export const canonical = (move) => (move.type === 'points' ? { ...move, points: null } : move);

/** Left to itself, random play finishes the sheet at once. */
export function steer({ moves, state }, _, random) {
  const player = random(3);
  const legal = (...types) =>
    [...game.legalMoves(state, player)].filter(({ type }) => types.includes(type));
  if (moves.length >= 12) return { moves: [pick(random, legal('finish', 'tiebreak'))] };
  return moves.length % 3 === 2
    ? { moves: [pick(random, legal('retire', 'return', 'reorder'))] }
    : { moves: [{ type: 'points', player, round: 1 + random(3), points: random(2) }] };
}
