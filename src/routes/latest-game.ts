import { findGame } from '$lib/games/catalog';
import { describeListing, titleOf } from '$lib/games/listing';
import { commaList } from '$lib/language/format';
import { isolate } from '$lib/language/bidi';
import { toldApart } from '$lib/players/told-apart';
import { loadEvening } from '$lib/storage/evenings';
import { listGames } from '$lib/storage/listings';
import { tryStorage } from '$lib/storage/problems';
import { unsavedListings } from '$lib/storage/unsaved';

/** Loaded once home is up, since it needs storage. */
export interface LatestGame {
  id: string;
  game: string;
  title(): string;
  details(): string;
}

/** The game to offer on the home page. Storage trouble only means that there is none. */
export async function latestInProgress(): Promise<LatestGame | undefined> {
  const unsaved = unsavedListings().findLast(({ summary }) => !summary.outcome);
  const latest = unsaved ?? (await tryStorage(listGames('playing', 3))).value?.games[0];
  if (!latest) return;
  const { id, game, players, summary } = latest;
  const names = toldApart(players).map(({ name }) => isolate(name));
  return {
    id,
    game,
    title: () => summary.series?.title ?? (findGame(game) ? titleOf(game) : ''),
    details: () => `${describeListing(latest)} · ${commaList(names)}`,
  };
}

/** True from an evening's first points until a day after its last game. */
export async function hasStandings(): Promise<boolean> {
  return Boolean((await tryStorage(loadEvening())).value);
}
