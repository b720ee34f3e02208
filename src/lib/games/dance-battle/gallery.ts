import type { Snapshot } from '../../engine/director';
import type { Backing, Logged, Seat } from '../../engine/game';
import type { DanceBattle, Event } from './types';

export function sentOffBy(event: Event): Seat[] {
  return event.type === 'eliminated' || (event.type === 'judged' && !event.isSharedWin)
    ? event.seats
    : [];
}

/** What a couple last said from the gallery. One whose exit was undone has said nothing since. */
export function backingOf(
  { events, backings }: Pick<Snapshot<DanceBattle>, 'events' | 'backings'>,
  seat: Seat,
): Backing | undefined {
  const backing = backings.findLast((one) => one.seat === seat);
  const isExit = (event: Logged<Event>): boolean => sentOffBy(event).includes(seat);
  const exit = backing && events.find(isExit);
  return exit && backing.at > exit.at ? backing : undefined;
}
