import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { neighbors, stepsFrom } from './floor';
import { maneuversOf } from './maneuvers';
import { type Ballroom, BONUS, type Move } from './types';

export function legalSteps({ couples, round }: Ballroom, seat: Seat): number[] {
  const { square, pushedFrom } = couples[seat];
  return stepsFrom(square, pushedFrom, round);
}

export function legalPushes({ heats, round }: Ballroom): number[] {
  return neighbors(heats[0].square, round);
}

export function isUnderWay({ phase }: Ballroom): boolean {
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

function bonusChanges({ couples }: Ballroom, player: Seat): Move[] {
  if (couples[player].outInRound !== null) return [];
  return range(BONUS.max - BONUS.min + 1, BONUS.min).map((bonus) => ({
    type: 'bonus',
    player,
    bonus,
  }));
}

export function legalMoves(ballroom: Ballroom, player: Seat): Move[] {
  return isUnderWay(ballroom)
    ? [...answers(ballroom, player), ...bonusChanges(ballroom, player), { type: 'end' }]
    : [];
}
