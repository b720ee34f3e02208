import { sum } from '../../../engine/lists';
import {
  type Maneuver,
  maneuversOf,
  pointsFor,
  prospects,
  successCounts,
  ROLL_PAIRS,
  type Tariff,
} from '../maneuvers';

export const DARING = ['safe', 'bold', 'wild'] as const;

/** One of the three maneuvers that a party is offered. */
export interface Offer extends Maneuver {
  daring: (typeof DARING)[number];
  /** Of beating the score to beat, or of scoring at all where there is none. */
  chance: number;
  /** The points if both partners succeed. */
  most: number;
}

/** How often each partner should succeed, for each kind to feel like its name. */
const AIMS = { safe: 0.8, bold: 0.55, wild: 0.25 };

/** And how much less often than with the kind before it, at least. */
const STEP = 0.2;

export function chanceToBeat(score: number, dmb: number, dc: number, rules: Tariff): number {
  return sum(prospects(dmb, dc, rules).map(({ points, chance }) => (points > score ? chance : 0)));
}

/** Safe is the best chance of beating the score. Each of the others risks more, to score more. */
export function offersFor(dmb: number, toBeat: number | null, rules: Tariff): Offer[] {
  const rows = maneuversOf(rules)
    .map((maneuver) => {
      const [, one, both] = successCounts(dmb, maneuver.dc);
      return {
        ...maneuver,
        chance: chanceToBeat(toBeat ?? 0, dmb, maneuver.dc, rules),
        most: pointsFor(maneuver.dc, 2, rules),
        ease: (both + one / 2) / ROLL_PAIRS,
      };
    })
    .sort((a, b) => a.dc - b.dc);
  type Row = (typeof rows)[number];
  const best = (among: Row[], value: (row: Row) => number): Row | undefined =>
    among.reduce<Row | undefined>(
      (top, row) => (top && value(top) > value(row) ? top : row),
      undefined,
    );
  const near = (aim: number) => (row: Row) => -Math.abs(row.ease - aim);
  const harder = (than?: Row): Row[] => (than ? rows.filter(({ dc }) => dc > than.dc) : []);

  // Where no score can be beaten, the most points may still tie it.
  const safe = best(
    rows,
    toBeat === null ? near(AIMS.safe) : (row) => row.chance || row.most - 1e3,
  );
  const bold = best(harder(safe).slice(0, -1), near(Math.min(AIMS.bold, safe!.ease - STEP)));
  const wild = best(harder(bold), near(Math.min(AIMS.wild, (bold?.ease ?? 0) - STEP)));
  const chosen = bold && wild ? [safe!, bold, wild] : rows.slice(-DARING.length);
  return chosen.map(({ ease: _ease, ...row }, index) => ({ ...row, daring: DARING[index] }));
}
