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
