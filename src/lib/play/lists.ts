import type { Listing } from '../engine/saved';
import { listGames } from '../storage/listings';
import { unsavedListings } from './unsaved';

/** The game to offer on the home page. Storage trouble only means that there is none. */
export async function latestInProgress(): Promise<Listing | undefined> {
  const unsaved = unsavedListings().findLast(({ summary }) => !summary.outcome);
  return unsaved ?? (await listGames('playing', 3).catch(() => null))?.games[0];
}
