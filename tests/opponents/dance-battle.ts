import type { Seat } from '../../src/lib/engine/game';
import { sum } from '../../src/lib/engine/lists';
import { pickBest, type Random } from '../../src/lib/engine/random';
import { decide } from '../../src/lib/games/dance-battle/bot';
import { isShielded } from '../../src/lib/games/dance-battle/floor';
import { legalSteps } from '../../src/lib/games/dance-battle/legal';
import { maneuversOf } from '../../src/lib/games/dance-battle/maneuvers';
import { remaining } from '../../src/lib/games/dance-battle/round';
import { pickManeuver } from '../../src/lib/games/dance-battle/sharp';
import type { DanceBattle, Event, MoveOf, View } from '../../src/lib/games/dance-battle/types';
import type { Plan } from './plan.ts';

type PickDc = (view: View, player: Seat, random: Random, events: Event[]) => number;
type Liking = (square: number, view: View, player: Seat) => number;

/** It steps to the square that it likes best. Ties and pushes are left to chance. */
function planOf(pickDc: PickDc, liking: Liking): Plan<DanceBattle> {
  return ({ view, events }, player, random) => {
    if (view.phase === 'maneuver')
      return { moves: [{ type: 'maneuver', player, dc: pickDc(view, player, random, events) }] };
    if (view.phase !== 'step') return;
    const steps = legalSteps(view, player);
    const square = pickBest(random, steps, (one) => liking(one, view, player), 0.001);
    return { moves: [{ type: 'step', player, square }] };
  };
}

/** The easiest maneuver that beats the lowest score with two successes. */
const justEnough: PickDc = (view) => {
  const scores = view.heats[0].seats.flatMap((seat) => view.couples[seat].points ?? []);
  const target = scores.length > 0 ? Math.min(...scores) : 6;
  return maneuversOf(view.rules).find(({ points }) => 2 * points > target)?.dc ?? 26;
};

const byTheOdds: PickDc = (view, player, random) =>
  (decide(view, player, random) as MoveOf<'maneuver'>).dc;

/** No simple plan, but the most that a good eye for the odds could add to one. */
const asSharp: PickDc = (view, player, random, events) =>
  (pickManeuver(view, events, player, random) as MoveOf<'maneuver'>).dc;

const cover: Liking = (square, { rules, round }) =>
  Number(isShielded(rules.shields, square, round + 1));

/** How many rivals would come to a square if they stepped at random. */
const crowd: Liking = (square, view, player) =>
  sum(
    remaining(view)
      .filter((seat) => seat !== player)
      .map((seat) => legalSteps(view, seat))
      .map((steps) => Number(steps.includes(square)) / steps.length),
  );

export default {
  plain: planOf(
    () => 14,
    (square) => Number(square === 6),
  ),
  cautious: planOf(justEnough, cover),
  wallflower: planOf(
    (view, player) => (view.heats[0].seats.at(-1) === player ? 16 : 12),
    (square) => square,
  ),
  shy: planOf(byTheOdds, (...step) => -crowd(...step)),
  hunter: planOf(byTheOdds, crowd),
  dodger: planOf(
    asSharp,
    (square, ...rest) =>
      10 * cover(square, ...rest) - crowd(square, ...rest) + (square === 1 ? 0.2 : 0),
  ),
};
