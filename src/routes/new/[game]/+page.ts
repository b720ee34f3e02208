import { error } from '@sveltejs/kit';
import { catalog, findGame } from '$lib/games/catalog';
import { loadUi } from '$lib/games/load-ui';
import { titlesOf } from '$lib/players/series';
import { earlierTables, titledGames } from '$lib/storage/listings';
import { listRoster } from '$lib/storage/roster';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => catalog.map(({ id }) => ({ game: id }));

export const load: PageLoad = async ({ params }) => {
  const entry = findGame(params.game) ?? error(404);
  const [ui, module, roster, earlier, titled] = await Promise.all([
    loadUi(entry.id),
    entry.loadRules(),
    listRoster().catch(() => []),
    earlierTables(entry.id),
    entry.isKit ? titledGames() : [],
  ]);
  return { entry, ui, module: module.default, roster, earlier, titles: titlesOf(titled) };
};
