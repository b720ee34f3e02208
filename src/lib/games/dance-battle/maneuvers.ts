import { range } from '../../engine/lists';

export type Scoring = 'each' | 'both';

export interface Maneuver {
  name: string;
  dc: number;
  points: number;
}

export const MANEUVERS: Maneuver[] = [
  'Box Step',
  'Natural Turn',
  'Forward Progressive',
  'Promenade',
  'Right Turnich Lock',
  'Hesitation Change',
  'Whisk',
  'Double Spin',
  'Ronde and Slip',
  'Fallaway Reverse Turn',
  'Tipple Chasse Pivot',
].map((name, index) => ({ name, dc: 6 + 2 * index, points: index + 1 }));

export function maneuverAt(dc: number): Maneuver {
  return MANEUVERS[(dc - 6) / 2];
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

export function pointsFor(dc: number, successes: number, scoring: Scoring): number {
  return maneuverAt(dc).points * (scoring === 'each' ? successes : Number(successes === 2));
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

export function prospects(dmb: number, dc: number, scoring: Scoring): Prospect[] {
  return successCounts(dmb, dc).map((count, successes) => ({
    points: pointsFor(dc, successes, scoring),
    chance: count / ROLL_PAIRS,
  }));
}
