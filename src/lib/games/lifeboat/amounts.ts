import { BOARDERS, DROWNED, RESCUED } from './types';

/** How many candies a round starts with and moves. None of it depends on anyone's choices. */
export interface Amounts {
  boat: number;
  water: number;
  rescued: number;
  drowned: number;
}

/** Rescues come first when the water runs short. */
export function quotasFor(water: number, seats: number): Pick<Amounts, 'rescued' | 'drowned'> {
  const rescued = Math.min(water, RESCUED * seats);
  return { rescued, drowned: Math.min(water - rescued, DROWNED * seats) };
}

/** `round` counts from 1. One past the last gives the boat before the last picks. */
export function amountsOf(draw: number, seats: number, round: number): Amounts {
  let [boat, water] = [BOARDERS * seats, (draw - BOARDERS) * seats];
  for (let played = 1; played < round; played++) {
    const { rescued, drowned } = quotasFor(water, seats);
    // Each player eats a loafer, and one more to misfortune.
    boat += rescued - 2 * seats;
    water -= rescued + drowned;
  }
  return { boat, water, ...quotasFor(water, seats) };
}

/** About what a single-serving bag holds. */
export const CANDIES_A_BAG = 60;

/** A bag's colors are never quite even, so the colors in play may be short of their share. */
const SPARE = 1.2;

/** The bags that leave enough for the water once the colors not in play are set aside. */
export function bagsFor(draw: number, seats: number, colorsInBag: number): number {
  const candies = colorsInBag > seats ? draw * colorsInBag * SPARE : draw * seats;
  return Math.ceil(candies / CANDIES_A_BAG);
}
