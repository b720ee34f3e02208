import { goto, invalidate } from '$app/navigation';
import type { Evening, EveningStanding } from '$lib/players/evenings';

export interface ScoredEvening {
  evening: Evening;
  standings: EveningStanding[];
}

export type Status = 'playing' | 'finished';

export const GAMES = 'parlour:games';

const FIRST_ROWS = 10;
const MORE_ROWS = 30;

/** A list's length is in the address, as in `?finished=40`, where `load` can read it. */
export function rowsShown(url: URL, status: Status): number {
  return Math.max(FIRST_ROWS, parseInt(url.searchParams.get(status) ?? '') || 0);
}

export function showOlder(status: Status): Promise<void> {
  const url = new URL(location.href);
  url.searchParams.set(status, String(rowsShown(url, status) + MORE_ROWS));
  return goto(url, { replaceState: true, keepFocus: true, noScroll: true });
}

export function reloadGames(): Promise<void> {
  return invalidate(GAMES);
}
