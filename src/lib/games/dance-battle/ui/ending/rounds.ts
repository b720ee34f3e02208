import type { Logged } from '../../../../engine/game';
import { byRound, ofType } from '../../../../engine/lists';
import type { Event } from '../../types';

export interface Round {
  /** As the host called it. A short dance does not begin at 1. */
  round: number;
  events: Logged<Event>[];
}

export function roundsCalled(all: Logged<Event>[]): Round[] {
  return byRound(all).map((events) => ({ round: ofType(events, 'round')[0].round, events }));
}

/** A round that an early end cut off before its first dance does not count. */
export function roundsDanced(all: Logged<Event>[]): Round[] {
  return roundsCalled(all).filter(({ events }) => events.some(({ type }) => type === 'danced'));
}
