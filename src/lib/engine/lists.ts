import type { Seat, Tagged } from './game';

export function range(length: number, from = 0): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

export function filled<Item>(length: number, item: Item): Item[] {
  return new Array<Item>(length).fill(item);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = [...items];
  copy[index] = item;
  return copy;
}

export function seatsWhere<Item>(
  bySeat: readonly Item[],
  test: (item: Item, seat: Seat) => boolean,
): Seat[] {
  return range(bySeat.length).filter((seat) => test(bySeat[seat], seat));
}

export function seatsWith<Item>(bySeat: readonly Item[], value: Item): Seat[] {
  return seatsWhere(bySeat, (item) => item === value);
}

/** Seats from the highest value to the lowest, equals in seat order. */
export function ranking(bySeat: readonly number[]): Seat[] {
  return range(bySeat.length).sort((a, b) => bySeat[b] - bySeat[a]);
}

export function ofType<Item extends Tagged, Type extends Item['type']>(
  items: readonly Item[],
  type: Type,
): Extract<Item, { type: Type }>[] {
  return items.filter((item): item is Extract<Item, { type: Type }> => item.type === type);
}

/** Groups events by round, leaving out what came before the first `round` event. */
export function byRound<Event extends Tagged>(events: readonly Event[]): Event[][] {
  const rounds: Event[][] = [];
  for (const event of events) {
    if (event.type === 'round') rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

/** True for a game that was ended early, before any event of these types. */
export function endedBefore<Event extends Tagged>(
  events: readonly Event[],
  types: Event['type'][],
): boolean {
  return (
    events.find(({ type }) => type === 'ended-early' || types.includes(type))?.type ===
    'ended-early'
  );
}

/** The events from the latest one of a type to the end; none if it never happened. */
export function since<Event extends Tagged>(
  events: readonly Event[],
  type: Event['type'],
): Event[] {
  const start = events.findLastIndex((event) => event.type === type);
  return start < 0 ? [] : events.slice(start);
}
