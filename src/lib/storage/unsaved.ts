import { SvelteMap } from 'svelte/reactivity';
import type { Listing, SavedGame } from '../runner/saved';
import type { StorageProblem } from './problems';

/** What a tab needs to tell its own writes of a game from another tab's. */
export interface Claim {
  /** Begins every revision that this tab writes. */
  writer: string;
  /** The revision that this tab read or last wrote, or null for a game that it may create. */
  base: string | null;
}

interface UnsavedGame {
  saved: SavedGame;
  problem: StorageProblem;
  claim: Claim;
}

/** By id, the games whose latest state is not on disk. They last until the page closes. */
export const unsaved = new SvelteMap<string, UnsavedGame>();

export function unsavedListings(): Listing[] {
  return [...unsaved.values()].map(({ saved: { record, summary } }) => ({
    ...record,
    summary,
    isUnsaved: true,
  }));
}
