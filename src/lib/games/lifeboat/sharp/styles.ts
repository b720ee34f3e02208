import { type ColorSet, isSaving, type Piles } from './piles';

/** The colors that a player would like to pick, of those that are there. None means any. */
type Plan = (piles: Piles, own: number, step: number, there: ColorSet) => ColorSet;

/** Saves its own color and loses any other. */
const loyal: Plan = (_, own, step, there) => there & (isSaving(step) ? 1 << own : ~(1 << own));

/** Steers for second place by the boat as it stands. */
const steering: Plan = ({ boat }, own, step, there) => {
  let top = -1;
  let second = -1;
  let bottom = Infinity;
  for (let color = 0; color < boat.length; color++) {
    const count = boat[color];
    if (count > top) {
      second = top;
      top = count;
    } else if (count < top && count > second) second = count;
    if (color !== own && count < bottom) bottom = count;
  }
  const isSave = isSaving(step);
  const mine = boat[own];
  if (isSave ? mine < second : mine === top) return there & (1 << own);
  if (!isSave) return there & rivalsWith(boat, own, mine < second ? second : bottom);
  return there & (rivalsWith(boat, own, top) || rivalsWith(boat, own, second));
};

function rivalsWith(boat: number[], own: number, count: number): ColorSet {
  let set = 0;
  for (let color = 0; color < boat.length; color++)
    if (color !== own && boat[color] === count) set |= 1 << color;
  return set;
}

/** How much of a candy in the water counts as one in the boat. */
const AFLOAT = 0.35;

/** Keeps room on both sides: one rival well ahead, and the next well behind. */
export const careful: Plan = ({ boat, water }, own, step, there) => {
  let leader = 0;
  let chaser = 0;
  let most = -1;
  let next = -1;
  for (let color = 0; color < boat.length; color++) {
    if (color === own) continue;
    const count = boat[color] + water[color] * AFLOAT;
    if (count > most) {
      chaser = leader;
      next = most;
      leader = color;
      most = count;
    } else if (count > next) {
      chaser = color;
      next = count;
    }
  }
  const mine = boat[own] + water[own] * AFLOAT;
  const above = most - mine;
  const below = mine - next;
  const self = there & (1 << own);
  const rest = there & ~(self | (1 << leader) | (1 << chaser));
  if (isSaving(step)) {
    if (self && above > below + 1 && below < 3) return self;
    return there & (1 << leader) || (above > 2 ? self : 0) || rest;
  }
  if (self && below > above + 1 && above < 2) return self;
  return there & (1 << chaser) || rest || there & (1 << (above > below ? leader : own));
};

export interface Style {
  plan: Plan;
  /** How often it keeps to the plan, with the water full and with it empty. */
  early: number;
  late: number;
  /** How common it is taken to be, before anyone has picked. */
  prior: number;
}

export const OWN_STYLE: Style = { plan: careful, early: 0.95, late: 0.95, prior: 0.1 };

/** The ways in which a rival might play. One that hardly keeps to its plan at first is bluffing. */
export const STYLES: Style[] = [
  OWN_STYLE,
  { plan: careful, early: 0.1, late: 0.8, prior: 0.2 },
  { plan: careful, early: 0.5, late: 0.7, prior: 0.1 },
  { plan: steering, early: 0.95, late: 0.95, prior: 0.15 },
  { plan: steering, early: 0.5, late: 0.7, prior: 0.1 },
  { plan: steering, early: 0.1, late: 0.8, prior: 0.1 },
  { plan: loyal, early: 0.9, late: 0.9, prior: 0.1 },
  { plan: loyal, early: 0, late: 0, prior: 0.15 },
];

export function steadiness({ early, late }: Style, waterShare: number): number {
  return late + (early - late) * waterShare;
}
