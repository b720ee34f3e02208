import { error } from '@sveltejs/kit';
import { catalog, findGame } from '$lib/games/catalog';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => catalog.map(({ id }) => ({ game: id }));

export const load: PageLoad = async ({ params }) => {
  const entry = findGame(params.game) ?? error(404);
  const [ui, module, roster] = await Promise.all([
    entry.loadUi(),
    entry.loadRules(),
    import('$lib/storage/roster').then(({ listRoster }) => listRoster()).catch(() => []),
  ]);
  return { entry, ui: ui.default, module: module.default, roster };
};
