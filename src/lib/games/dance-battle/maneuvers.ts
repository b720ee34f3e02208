import { range } from '../../engine/lists';

export type Scoring = 'each' | 'both';

export const TABLE_LIMITS = {
  rows: 20,
  dc: { min: 1, max: 60 },
  points: { min: 0, max: 100 },
};

export interface Maneuver {
  /** Parlour's own maneuvers have none here, since the catalogs name them. */
  name?: string;
  dc: number;
  points: number;
}

const USUAL_MANEUVERS: Maneuver[] = range(11).map((index) => ({
  dc: 6 + 2 * index,
  points: index + 1,
}));

/** The rules that say what a dance is worth. */
export interface Tariff {
  scoring: Scoring;
  maneuvers?: Maneuver[];
}

export function maneuversOf({ maneuvers }: Pick<Tariff, 'maneuvers'>): Maneuver[] {
  return maneuvers ?? USUAL_MANEUVERS;
}

export function maneuverAt(dc: number, rules: Tariff): Maneuver | undefined {
  return maneuversOf(rules).find((maneuver) => maneuver.dc === dc);
}

/** What one partner's natural roll adds to the other's total. */
export function swingFrom(natural: number): number {
  if (natural === 1) return -4;
  return natural === 20 ? 4 : 0;
}

export function totalsOf([one, other]: number[], dmb: number): number[] {
  return [one + dmb + swingFrom(other), other + dmb + swingFrom(one)];
}

export function successesOf(values: number[], dmb: number, dc: number): number {
  return totalsOf(values, dmb).filter((total) => total >= dc).length;
}

export function pointsFor(dc: number, successes: number, rules: Tariff): number {
  const points = maneuverAt(dc, rules)?.points ?? 0;
  return points * (rules.scoring === 'each' ? successes : Number(successes === 2));
}

export const ROLL_PAIRS = 400;

const countsByTarget = new Map<number, number[]>();

/** Of the 400 pairs of rolls, how many give no success, one, and two. */
export function successCounts(dmb: number, dc: number): number[] {
  const known = countsByTarget.get(dc - dmb);
  if (known) return known;
  const counts = [0, 0, 0];
  countsByTarget.set(dc - dmb, counts);
  const faces = range(20, 1);
  for (const one of faces)
    for (const other of faces) counts[successesOf([one, other], dmb, dc)] += 1;
  return counts;
}

export interface Prospect {
  points: number;
  chance: number;
}

export function prospects(dmb: number, dc: number, rules: Tariff): Prospect[] {
  return successCounts(dmb, dc).map((count, successes) => ({
    points: pointsFor(dc, successes, rules),
    chance: count / ROLL_PAIRS,
  }));
}
