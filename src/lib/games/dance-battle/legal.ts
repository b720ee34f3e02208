import type { Seat } from '../../engine/game';
import { neighbors, stepsFrom } from './floor';
import { maneuversOf } from './maneuvers';
import type { Ballroom, Move } from './types';

export function legalSteps({ couples, round }: Ballroom, seat: Seat): number[] {
  const { square, pushedFrom } = couples[seat];
  return stepsFrom(square, pushedFrom, round);
}

export function legalPushes({ heats, round }: Ballroom): number[] {
  return neighbors(heats[0].square, round);
}

export function mayEnd({ phase }: Ballroom): boolean {
  return phase !== 'place' && phase !== 'over';
}

export function answers(ballroom: Ballroom, player: Seat): Move[] {
  const { phase: type, pending } = ballroom;
  if (!pending.includes(player)) return [];
  switch (type) {
    case 'maneuver':
      return maneuversOf(ballroom.rules).map(({ dc }) => ({ type, player, dc }));
    case 'push':
      return legalPushes(ballroom).map((square) => ({ type, player, square }));
    case 'step':
      return legalSteps(ballroom, player).map((square) => ({ type, player, square }));
    default:
      return [];
  }
}

export function legalMoves(ballroom: Ballroom, player: Seat): Move[] {
  return mayEnd(ballroom) ? [...answers(ballroom, player), { type: 'end' }] : [];
}
