import type { Seat } from '../../../engine/game';
import { sum } from '../../../engine/lists';
import { expected } from '../bot';
import { DUEL_ROUND } from '../floor';
import { maneuversOf, type Prospect, prospects } from '../maneuvers';
import { remaining } from '../round';
import type { View } from '../types';
import type { BattleOdds } from './battle-odds';

const meanOf = (dance: Prospect[]): number => expected(dance, (points) => points);

/** What a couple scores in a round when it dances for points. */
export function usualDance({ couples, rules }: View, seat: Seat): Prospect[] {
  return maneuversOf(rules)
    .map(({ dc }) => prospects(couples[seat].dmb, dc, rules))
    .reduce((best, dance) => (meanOf(dance) > meanOf(best) ? dance : best));
}

/** The share of its winning chance that a couple gains by dancing the Duel after a rival, and not before. */
export function worthOfPassing(view: View, odds: BattleOdds, seat: Seat, rival: Seat): number {
  if (view.couples[seat].dmb !== view.couples[rival].dmb) return 0;
  const shareOfFirst = ([first, last]: number[]): number =>
    first + last > 0 ? last / (first + last) : 0.5;
  const edge =
    1 - shareOfFirst(odds.risks([rival, seat])) - shareOfFirst(odds.risks([seat, rival]));
  // That is for a Duel of two. In a larger one, a place means less.
  return (4 * edge) / remaining(view).length;
}

/**
 * With the leader last, points buy a later place in the Duel. This gives the factor, near 1, by
 * which a score now changes the chance of winning it.
 */
export function standingAfter(
  view: View,
  odds: BattleOdds,
  seat: Seat,
): (points: number) => number {
  const { couples, round } = view;
  const dance = usualDance(view, seat);
  const usual = meanOf(dance);
  const variance = expected(dance, (points) => (points - usual) ** 2);
  const dancesToCome = 2 * Math.max(0, DUEL_ROUND - 1 - round) + 1;
  const spread = Math.sqrt(variance * dancesToCome) || 1;
  const rivals = remaining(view)
    .filter((rival) => rival !== seat)
    .map((rival) => {
      const { total, points } = couples[rival];
      const lead = couples[seat].total - total - (points === null ? usual : 0);
      return { lead, worth: worthOfPassing(view, odds, seat, rival) };
    });
  // A logistic curve, close to the normal one: the chance of ending ahead.
  const aheadAfter = (lead: number): number => 1 / (1 + Math.exp((-1.7 * lead) / spread));
  return (points) =>
    1 + sum(rivals.map(({ lead, worth }) => worth * (aheadAfter(lead + points) - 0.5)));
}
