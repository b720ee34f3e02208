// Picks the best moments of a dance. It knows no words.
import type { Logged, Seat } from '../../../../engine/game';
import { ofType, sum } from '../../../../engine/lists';
import { type Dance, isSettlement, type Settlement } from '../../battles';
import { ROLL_PAIRS, successCounts, successesOf } from '../../maneuvers';
import type { Event } from '../../types';
import { roundsCalled } from './rounds';

type Deed =
  | { kind: 'twenties' | 'ones' | 'twenty' | 'fall' }
  /** `odds` is N, for about one chance in N of doing so well. */
  | { kind: 'longshot'; odds: number }
  | { kind: 'comeback'; rival: Dance }
  | { kind: 'shove'; loser: Seat; square: number }
  | { kind: 'knockout'; losers: Seat[]; least: number }
  | { kind: 'escape'; seats: Seat[] };

export type Highlight = Deed & {
  round: number;
  /** The dance that it is about, whose couple is its star. */
  dance: Logged<Dance>;
  /** Every dance of that round on that square, in order. */
  heat: Logged<Dance>[];
  /** How well it tells. Only the order matters. */
  appeal: number;
};

type Find = Deed & Pick<Highlight, 'dance' | 'appeal'>;

const MOST_HIGHLIGHTS = 3;
const LEAST_ODDS = 4;

/** The chance of at least as many successes as a dance had. */
function chanceOf({ values, dmb, dc }: Dance): number {
  return sum(successCounts(dmb, dc).slice(successesOf(values, dmb, dc))) / ROLL_PAIRS;
}

function inDance(dance: Logged<Dance>, earlier: Dance[]): Find[] {
  const { values, points, inBattle } = dance;
  const finds: Find[] = [];
  if (values.every((value) => value === 20) && points > 0)
    return [{ kind: 'twenties', dance, appeal: 12 }];
  if (values.every((value) => value === 1) && points === 0)
    return [{ kind: 'ones', dance, appeal: 11 }];
  if (points === 0) return finds;
  if (values.includes(20)) finds.push({ kind: 'twenty', dance, appeal: inBattle ? 4.5 : 1 });
  if (!inBattle) return finds;

  const odds = 1 / chanceOf(dance);
  if (odds >= LEAST_ODDS)
    finds.push({ kind: 'longshot', odds: Math.round(odds), dance, appeal: 3 + Math.log2(odds) });
  // A high score is one that both partners earned.
  const [rival] = [...earlier].sort((a, b) => b.points - a.points);
  const isHigh = rival?.points > 0 && successesOf(rival.values, rival.dmb, rival.dc) === 2;
  if (isHigh && points > rival.points)
    finds.push({ kind: 'comeback', rival, dance, appeal: 4 - Math.log2(chanceOf(rival)) * 1.5 });
  return finds;
}

function inSettlement(settlement: Settlement, heat: Logged<Dance>[]): Find[] {
  const [best] = [...heat].sort((a, b) => b.points - a.points);
  if (settlement.type === 'pushed') {
    const { loser, square } = settlement;
    return [{ kind: 'shove', loser, square, dance: best, appeal: 4.8 }];
  }
  const { seats, points } = settlement;
  const lowest = heat.filter(({ player }) => seats.includes(player));
  if (settlement.type === 'tied')
    return [{ kind: 'escape', seats, dance: lowest.at(-1)!, appeal: points > 0 ? 3.5 : 2.5 }];
  const margin = (best.points - points) / best.points;
  return [
    { kind: 'knockout', losers: seats, least: points, dance: best, appeal: 2 + 2 * margin },
    ...lowest
      .filter(({ values, dmb, dc }) => successesOf(values, dmb, dc) === 0)
      .map((dance): Find => {
        const surprise = -Math.log2(successCounts(dance.dmb, dance.dc)[0] / ROLL_PAIRS);
        return {
          kind: 'fall',
          dance,
          appeal: (dance.values.includes(1) ? 6 : 3) + Math.min(surprise, 4),
        };
      }),
  ];
}

/** Everything that could be told, in the order of play. */
export function highlightsIn(all: Logged<Event>[]): Highlight[] {
  return roundsCalled(all).flatMap(({ round, events }) => {
    const dances = ofType(events, 'danced');
    // A tie that brings the judges has saved nobody.
    const isJudged = events.some(({ type }) => type === 'judged');
    let heat: Logged<Dance>[] = [];
    return events.flatMap((event) => {
      let finds: Find[] = [];
      if (event.type === 'danced') {
        heat = dances.filter(({ square }) => square === event.square);
        finds = inDance(event, heat.slice(0, heat.indexOf(event)));
      } else if (isSettlement(event) && !isJudged) finds = inSettlement(event, heat);
      return finds.map((find) => ({ ...find, round, heat }));
    });
  });
}

/**
 * Up to three, in the order of play. No two are of one kind or about one roll. Each is about a new
 * couple, and then from a new battle, as long as there is such a one left.
 */
export function bestHighlights(events: Logged<Event>[]): Highlight[] {
  const chosen: Highlight[] = [];
  const repeats = ({ dance, heat }: Highlight): number =>
    2 * chosen.filter((one) => one.dance.player === dance.player).length +
    Number(chosen.some((one) => one.heat[0] === heat[0]));
  let left = highlightsIn(events);
  while (chosen.length < MOST_HIGHLIGHTS && left.length > 0) {
    const [best] = left.sort(
      (a, b) => repeats(a) - repeats(b) || b.appeal - a.appeal || b.dance.at - a.dance.at,
    );
    chosen.push(best);
    left = left.filter(({ kind, dance }) => kind !== best.kind && dance !== best.dance);
  }
  return chosen.sort((a, b) => a.dance.at - b.dance.at);
}
