import type { Seat } from '../../engine/game';
import { seatsWith } from '../../engine/lists';
import { winningCount } from './candies';
import type { Rules, View } from './types';

/** How a counted boat is decided. */
export interface Decision {
  /** By seat: the candies of each player's color in the boat. */
  scores: number[];
  /** Everyone with the winning count. */
  seconds: Seat[];
  /** By seat: how many of their own color each ate. Null unless the tie-break was called on. */
  ownEaten: number[] | null;
  /** As many as `seconds` where the tie-break parted nobody. */
  winners: Seat[];
}

/** With real candies the app does not see who ate what. */
export function hasTieBreak({ tieBreak, realCandies }: Rules): boolean {
  return Boolean(tieBreak) && !realCandies;
}

/** Needs every owner, so only the all-seeing view gives a true answer. */
export function decisionOf({ rules, owners, boat, meals }: View): Decision {
  const scores = owners.map((color) => (color ? boat[color] : 0));
  const seconds = seatsWith(scores, winningCount(scores));
  if (seconds.length === 1 || !hasTieBreak(rules))
    return { scores, seconds, ownEaten: null, winners: seconds };
  const ownEaten = owners.map((own, seat) => meals[seat].filter((color) => color === own).length);
  const most = Math.max(...seconds.map((seat) => ownEaten[seat]));
  return { scores, seconds, ownEaten, winners: seconds.filter((seat) => ownEaten[seat] === most) };
}
