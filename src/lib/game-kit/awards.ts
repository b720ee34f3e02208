import type { Snapshot } from '../engine/director';
import type { GameTypes, Logged, Seat } from '../engine/game';
import { seatsWith } from '../engine/lists';
import { playersIn } from '../engine/pairs';
import { formerHolderAt } from '../players/holders';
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

/** True if whoever has the seat now, or had come back to it, was playing it at that move. */
export function heldSeatAt(
  { players, formerHolders }: Pick<Snapshot, 'players' | 'formerHolders'>,
  seat: Seat,
  at: number,
): boolean {
  const [then, now] = [formerHolderAt(formerHolders, seat, at), players[seat]];
  if (!then) return true;
  // A couple is still itself with one partner away.
  const [fewer, more] = [then, now]
    .map((holder) => playersIn(holder).map(({ name }) => name))
    .sort((a, b) => a.length - b.length);
  return !then.computer === !now.computer && fewer.every((name) => more.includes(name));
}

/** The events that an award may count: nobody wins one for what another did in their seat. */
export function ownDeeds<T extends GameTypes>(
  snapshot: Snapshot<T>,
  doerOf: (event: T['event']) => Seat | null,
): Logged<T['event']>[] {
  return snapshot.events.filter((event) => {
    const seat = doerOf(event);
    return seat !== null && heldSeatAt(snapshot, seat, event.at);
  });
}
