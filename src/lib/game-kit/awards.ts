import { seatsWith } from '../engine/lists';
import type { Award } from './game-ui';

/** An award for the highest value, unless that is zero or most of the table shares it. */
export function awardForMost(
  title: string,
  bySeat: number[],
  reason: (most: number) => string,
): Award[] {
  const most = Math.max(...bySeat);
  const seats = seatsWith(bySeat, most);
  return most > 0 && seats.length <= Math.ceil(bySeat.length / 2)
    ? [{ title, seats, reason: reason(most) }]
    : [];
}
