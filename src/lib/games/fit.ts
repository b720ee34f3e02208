// How well each game suits the number of guests who are here.
import type { CatalogEntry } from '../engine/catalog-entry';

/** From the best to the worst. */
const KINDS = ['all', 'computers', 'over', 'short'] as const;

export interface Fit {
  /** Everyone plays, computer players fill the table, some sit out, or there are too few. */
  kind: (typeof KINDS)[number];
  /** How many guests play, or how many more are needed. */
  count: number;
  minutes: number | null;
}

export function fitOf({ seats, party }: CatalogEntry, guests: number): Fit {
  const count = Math.min(guests, party!.minutes.length);
  const minutes = party!.minutes[count - 1];
  if (!minutes) return { kind: 'short', count: seats.min - guests, minutes };
  return {
    kind: count < guests ? 'over' : count < seats.min ? 'computers' : 'all',
    count,
    minutes,
  };
}

/** The shortest and the longest that it takes with no computer players. */
export function minutesRange({ seats, party }: CatalogEntry): { least: number; most: number } {
  const minutes = party!.minutes.slice(seats.min - 1) as number[];
  return { least: Math.min(...minutes), most: Math.max(...minutes) };
}

/** Games that seat everyone come first, and among those the one whose ideal table is nearest. */
export function bestFirst(games: CatalogEntry[], guests: number): CatalogEntry[] {
  if (guests === 0) return games;
  const kind = (game: CatalogEntry): number => KINDS.indexOf(fitOf(game, guests).kind);
  // As a ratio: two guests too many matter more at a table of four than at one of twelve.
  const distance = ({ party }: CatalogEntry): number => Math.abs(Math.log(guests / party!.ideal));
  return [...games].sort((a, b) => kind(a) - kind(b) || distance(a) - distance(b));
}
