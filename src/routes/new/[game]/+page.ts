import { error } from '@sveltejs/kit';
import { catalog, findGame } from '$lib/games/catalog';
import { loadUi } from '$lib/games/load-ui';
import { titlesOf } from '$lib/players/series';
import { titledGames } from '$lib/storage/listings';
import { listRoster } from '$lib/storage/roster';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => catalog.map(({ id }) => ({ game: id }));

export const load: PageLoad = async ({ params }) => {
  const entry = findGame(params.game) ?? error(404);
  const rules = entry.loadRules().then((loaded) => loaded.default);
  const [ui, module, roster, titled] = await Promise.all([
    loadUi(entry.id),
    rules,
    listRoster().catch(() => []),
    rules.then(({ series }) => (series ? titledGames() : [])),
  ]);
  return { entry, ui, module, roster, titles: titlesOf(titled) };
};
