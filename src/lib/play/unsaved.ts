import { FORMAT_VERSION } from '../engine/record';
import type { Listing } from '../engine/saved';
import type { Kept } from './keeper';

/** By id, the games whose latest state is not on disk. They last until the page closes. */
export const unsaved = new Map<string, Kept>();

export function unsavedListings(): Listing[] {
  return [...unsaved.values()].map(({ keeper, match }) => {
    const { record, summary } = keeper.saved(match);
    return {
      ...record,
      version: FORMAT_VERSION,
      summary: { ...summary, label: `${summary.label}, not saved` },
    };
  });
}
