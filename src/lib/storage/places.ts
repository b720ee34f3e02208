import { isFault } from '../engine/faults';
import { readRecord } from '../records/reader';
import { resumeMatch } from '../runner/match';
import { placesOf } from '../runner/places';
import type { Listing } from '../runner/saved';
import { withDatabase } from './database';
import { loadGame } from './games';
import { unsaved } from './unsaved';

/** Keeps them with the game, unless it has been saved again meanwhile. */
function keepPlaces({ id, summary: { places } }: Listing, revision: string): Promise<number> {
  return withDatabase((db) =>
    db.games
      .where(':id')
      .equals(id)
      .and((row) => String(row.revision) === revision)
      .modify((row) => void (row.summary.places = places)),
  );
}

/** A finished game with its places, which take one replay to find. A damaged game stays without. */
export async function withPlaces(listing: Listing): Promise<Listing> {
  const { id, summary } = listing;
  if (summary.places || !summary.outcome) return listing;
  const kept = unsaved.get(id)?.saved;
  const stored = kept ? null : await loadGame(id);
  const read = await readRecord(stored?.isDamaged ? null : (kept ?? stored)?.record);
  if (isFault(read)) return listing;
  const outcome = read.module.game.outcome(read.position.state);
  if (outcome?.scores.length !== summary.outcome.scores.length) return listing;
  const places = placesOf(resumeMatch(read), outcome);
  const placed = { ...listing, summary: { ...summary, places } };
  // It only saves the next reader a replay.
  if (stored) await keepPlaces(placed, stored.revision).catch(() => 0);
  return placed;
}
