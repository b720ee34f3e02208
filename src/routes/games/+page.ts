import { afterPaint } from '$lib/device/motion';
import { resultsOf, standingsAfter } from '$lib/players/evenings';
import { seriesTables } from '$lib/players/series';
import type { Listing } from '$lib/runner/saved';
import { eveningsWith, listMarks, withUnsaved } from '$lib/storage/evenings';
import { listGames, titledGames, unlistedIds } from '$lib/storage/listings';
import { tryStorage } from '$lib/storage/problems';
import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';
import { GAMES, rowsShown, type ScoredEvening } from './lists';

async function scoredEvenings(games: Listing[]): Promise<ScoredEvening[]> {
  const [evenings, roster] = await Promise.all([eveningsWith(games), listRoster().catch(() => [])]);
  return evenings.map((evening) => ({
    evening,
    standings: standingsAfter(resultsOf(evening.games, roster)),
  }));
}

export const load: PageLoad = async ({ depends, url }) => {
  depends(GAMES);
  const [playing, finished, marks] = await Promise.all([
    tryStorage(listGames('playing', rowsShown(url, 'playing'))),
    tryStorage(listGames('finished', rowsShown(url, 'finished'))),
    // The two lists report storage problems.
    listMarks().catch(() => []),
  ]);
  // These may read every game, so they start once the lists are on the screen, and are not awaited.
  const later = afterPaint();
  const search = tryStorage(later.then(unlistedIds));
  const byTitle = later.then(async () =>
    seriesTables(await titledGames(), await listRoster().catch(() => [])),
  );
  const champions = later
    .then(() => scoredEvenings(withUnsaved(finished.value?.games ?? [])))
    .catch(() => []);
  return { playing, finished, evenings: { marks, search: champions }, search, byTitle };
};
