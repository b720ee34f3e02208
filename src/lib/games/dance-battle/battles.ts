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

/** The battle that has just been settled, until something else is seen to happen. */
export function latestBattle(events: Logged<Event>[]): Battle | null {
  const at = events.at(-1)?.at;
  for (let index = events.length - 1; index >= 0 && events[index].at === at; index--)
    if (isSettlement(events[index])) return battleAt(events, index);
  return null;
}
