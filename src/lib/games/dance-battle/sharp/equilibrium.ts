// Sharp couples that each take the best answer to the table would all take the same square. So for
// the last steps, each works out chances of stepping that answer the other sharp couples' as well.
import type { Seat } from '../../../engine/game';
import { filled, range, sum } from '../../../engine/lists';
import { normalized } from '../../../engine/search';
import { DUEL_ROUND, isShielded, stageIndex } from '../floor';
import { legalSteps } from '../legal';
import { danceOrder, pickingOrder, remaining } from '../round';
import type { Couple, Event, View } from '../types';
import { BattleOdds } from './battle-odds';
import { worthOfPassing } from './standing';
import { STEP_STYLES, StepModel, watchSteps } from './step-model';

/** Every group of them that could meet is weighed, so the work doubles with each. */
const MOST_COUPLES = 6;

/** A step that loses this share of the winning chance is taken e times less often. With less, steps can be foreseen. */
const SLACK = 0.06;
const ITERATIONS = 60;
const DAMPING = 0.15;

/** True for a step onto the floor of four, where one square is as good a start as another. */
export function isSolvable(view: View): boolean {
  return (
    view.phase === 'step' &&
    stageIndex(view.round + 1) === stageIndex(DUEL_ROUND - 1) &&
    remaining(view).length <= MOST_COUPLES
  );
}

/** By seat, the chance of each of its steps, going by its habits. */
function habitsOf(view: View, events: Event[]): (seat: Seat) => number[] {
  const model = new StepModel(view);
  const styleOdds = watchSteps(model, events);
  model.survey(view.round);
  return (seat) => {
    const byStyle = STEP_STYLES.map((style) => {
      const shares: number[] = [];
      model.shares(seat, view.round, style, shares);
      return shares;
    });
    return byStyle[0].map((_, step) =>
      sum(byStyle.map((shares, style) => styleOdds[seat][style] * shares[step])),
    );
  };
}

/**
 * By place in `seats`, and by the others that it meets there, as bits: the factor by which stepping
 * to an exposed square changes a couple's chance of winning.
 */
function meetingWorths(odds: BattleOdds, seats: Seat[]): number[][] {
  const groups = range(2 ** seats.length).map((bits) => {
    const met = seats.filter((_, place) => bits & (1 << place));
    const risks = met.length > 1 ? odds.risks(met) : [0];
    return { met, risks, gain: sum(risks) / (seats.length - 1) };
  });
  return seats.map((seat, place) =>
    groups.map((without, bits) => {
      const { met, risks, gain } = groups[bits | (1 << place)];
      const risk = risks[met.indexOf(seat)];
      return (1 + gain - (risk * seats.length) / (seats.length - 1)) / (1 + without.gain);
    }),
  );
}

/** The chance of each of `self`'s legal steps, where `sharp` seats all reason as it does. */
export function stepChances(view: View, events: Event[], self: Seat, sharp: Seat[]): number[] {
  const { couples, rules, round } = view;
  const picking = pickingOrder(view);
  const arrived = (seat: Seat): Couple => ({ ...couples[seat], entered: picking.indexOf(seat) });
  const seats = remaining(view).sort((a, b) => danceOrder(arrived(a), arrived(b), rules));
  // They must all go by the same odds, or each would plan around steps that the others do not take.
  const odds = new BattleOdds(view, events, sharp[0], sharp);
  const worths = meetingWorths(odds, seats);
  const steps = seats.map((seat) => legalSteps(view, seat));
  // Whoever is on square 1 before the Duel dances first in it, unless points set the order.
  const costsOfFirst = seats.map((seat) =>
    round === DUEL_ROUND - 2 && !rules.leaderLast
      ? sum(seats.map((rival) => (rival < seat ? worthOfPassing(view, odds, seat, rival) : 0)))
      : 0,
  );

  function worthOf(place: number, square: number, chances: number[][]): number {
    const standing = square === 1 ? 1 - costsOfFirst[place] : 1;
    if (isShielded(rules.shields, square, round + 1)) return standing;
    let groups = [1];
    for (const [other, own] of chances.entries()) {
      const comes = other === place ? 0 : (own[steps[other].indexOf(square)] ?? 0);
      groups = groups.map((one) => one * (1 - comes)).concat(groups.map((one) => one * comes));
    }
    return standing * sum(groups.map((chance, bits) => chance * worths[place][bits]));
  }

  const habitOf = habitsOf(view, events);
  let chances = seats.map((seat, place) =>
    sharp.includes(seat) ? normalized(filled(steps[place].length, 1)) : habitOf(seat),
  );
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const before = chances;
    chances = before.map((own, place) => {
      if (!sharp.includes(seats[place])) return own;
      const answer = normalized(
        steps[place].map((square) => Math.exp(worthOf(place, square, before) / SLACK)),
      );
      return own.map((chance, step) => chance + DAMPING * (answer[step] - chance));
    });
  }
  return chances[seats.indexOf(self)];
}
