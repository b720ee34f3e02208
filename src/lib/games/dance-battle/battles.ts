import type { Logged, Seat } from '../../engine/game';
import { ofType } from '../../engine/lists';
import type { Event } from './types';

export type Dance = Extract<Event, { type: 'danced' }>;
export type Settlement = Extract<Event, { type: 'tied' | 'eliminated' | 'pushed' }>;

export interface Battle {
  square: number;
  /** In dance order. */
  dances: Dance[];
  seats: Seat[];
  settlement: Logged<Settlement>;
}

export function isSettlement(event: Logged<Event>): event is Logged<Settlement> {
  return event.type === 'tied' || event.type === 'eliminated' || event.type === 'pushed';
}

/** The battle that the event at `index` settled. */
export function battleAt(events: Logged<Event>[], index: number): Battle | null {
  const settlement = events[index];
  if (!settlement || !isSettlement(settlement)) return null;
  let start = index;
  while (events[start].type !== 'round') start -= 1;
  const inRound = ofType(events.slice(start, index), 'danced');
  const { square } = inRound[inRound.length - 1];
  const dances = inRound.filter((dance) => dance.square === square);
  return { square, dances, seats: dances.map(({ player }) => player), settlement };
}

/** The call that begins one round's events. */
export function roundOf(inRound: Event[]): Extract<Event, { type: 'round' }> {
  return ofType(inRound, 'round')[0];
}

/** The latest move on the floor. A change of bonus is none, so it interrupts nothing. */
export interface Latest {
  /** The events of the round in which it was made, from that round's call on. */
  inRound: Logged<Event>[];
  /** The last of those, which it caused. */
  fresh: Logged<Event>[];
  /** The next round's call, where the move also began that round. */
  next?: Logged<Event>;
}

export function latestIn(events: Logged<Event>[]): Latest {
  const last = events.findLastIndex(({ type }) => type !== 'bonus');
  const { at, type } = events[last] ?? {};
  const next = type === 'round' && events[last - 1]?.at === at ? events[last] : undefined;
  const end = next ? last : last + 1;
  const start = events.findLastIndex((event, index) => index < end && event.type === 'round');
  const inRound = events.slice(Math.max(start, 0), end);
  return { inRound, fresh: inRound.filter((event) => event.at === at), next };
}
