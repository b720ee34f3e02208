import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import { pickBest, type Random } from '../../engine/random';
import { isShielded, neighbors, stepsFrom } from './floor';
import { legalPushes, legalSteps } from './legal';
import { maneuversOf, type Prospect, prospects, type Tariff } from './maneuvers';
import { remaining } from './round';
import type { Move, View } from './types';

export function expected(outlook: Prospect[], valueOf: (points: number) => number): number {
  return sum(outlook.map(({ points, chance }) => chance * valueOf(points)));
}

/** A couple that is alone may give up this many points on average, for variety. */
const SOLO_NOISE = 0.8;

function averagePoints(dmb: number, dc: number, rules: Tariff): number {
  return expected(prospects(dmb, dc, rules), (points) => points);
}

/** Every DC that `soloDc` may give. */
export function soloDcs(dmb: number, rules: Tariff): number[] {
  const dcs = maneuversOf(rules).map(({ dc }) => dc);
  const averages = dcs.map((dc) => averagePoints(dmb, dc, rules));
  return dcs.filter((_, row) => averages[row] + SOLO_NOISE > Math.max(...averages));
}

/** The maneuver with the most points on average, for a couple with nothing at stake. */
export function soloDc(view: View, seat: Seat, random: Random): number {
  const { dmb } = view.couples[seat];
  const average = ({ dc }: { dc: number }): number => averagePoints(dmb, dc, view.rules);
  return pickBest(random, maneuversOf(view.rules), average, SOLO_NOISE).dc;
}

/** A rival's score if it has danced, else a mix of the easier maneuvers that it might try. */
function rivalOutlook(view: View, seat: Seat): Prospect[] {
  const { points, dmb } = view.couples[seat];
  if (points !== null) return [{ points, chance: 1 }];
  const likely = maneuversOf(view.rules).filter((_, index) => index % 2 === 0 && index < 10);
  return likely
    .flatMap(({ dc }) => prospects(dmb, dc, view.rules))
    .map((prospect) => ({ ...prospect, chance: prospect.chance / likely.length }));
}

function battleDc(view: View, seat: Seat, random: Random): number {
  const rivals = view.heats[0].seats
    .filter((other) => other !== seat)
    .map((other) => rivalOutlook(view, other));
  const allRivals = (test: (points: number) => boolean): number =>
    rivals.reduce(
      (chance, outlook) => chance * expected(outlook, (points) => Number(test(points))),
      1,
    );
  // In a last duel a tie only puts the question off; anywhere else it is as good as safe.
  const tieCost = remaining(view).length === 2 ? 0.5 : 0.1;
  const safety = (own: number): number => {
    const loses = allRivals((points) => points > own);
    return 1 - loses - tieCost * (allRivals((points) => points >= own) - loses);
  };
  const { dmb } = view.couples[seat];
  return pickBest(
    random,
    maneuversOf(view.rules),
    ({ dc }) => expected(prospects(dmb, dc, view.rules), safety),
    0.02,
  ).dc;
}

/** How many shielded squares a couple could step to after this round. */
function shelterNear(view: View, squares: number[], round: number): number {
  return squares.filter((square) => isShielded(view.rules.shields, square, round + 1)).length;
}

function stepValue(view: View, seat: Seat, square: number): number {
  const round = view.round + 1;
  const nextShelter = Math.min(1, shelterNear(view, neighbors(square, round + 1), round)) * 0.1;
  if (isShielded(view.rules.shields, square, round)) return 1 + nextShelter;
  const chanceAlone = remaining(view)
    .filter((other) => other !== seat)
    .map((other) => legalSteps(view, other))
    .reduce((chance, steps) => chance * (steps.includes(square) ? 1 - 1 / steps.length : 1), 1);
  return 0.55 + 0.4 * chanceAlone + nextShelter;
}

export function decide(view: View, player: Seat, random: Random): Move {
  if (view.phase === 'step') {
    const square = pickBest(
      random,
      legalSteps(view, player),
      (one) => stepValue(view, player, one),
      0.06,
    );
    return { type: 'step', player, square };
  }
  if (view.phase === 'push') {
    const exposure = (square: number): number =>
      -shelterNear(view, stepsFrom(square, view.heats[0].square, view.round), view.round);
    return { type: 'push', player, square: pickBest(random, legalPushes(view), exposure, 0.5) };
  }
  const choose = view.heats[0].seats.length > 1 ? battleDc : soloDc;
  return { type: 'maneuver', player, dc: choose(view, player, random) };
}
