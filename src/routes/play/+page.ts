import type { GameUi } from '$lib/game-kit/game-ui';
import { type CatalogEntry, findGame } from '$lib/games/catalog';
import { loadUi } from '$lib/games/load-ui';
import { type NotOpened, type OpenGame, openGame } from '$lib/storage/open-game';
import type { PageLoad } from './$types';

type Loaded = (OpenGame & { ui: GameUi; entry: CatalogEntry }) | NotOpened;

async function loadAll(id: string): Promise<Loaded> {
  let loadingUi: Promise<GameUi | null> | undefined;
  // The screens load while the rules do, and while the moves are replayed.
  const opened = await openGame(id, (entry) => (loadingUi = loadUi(entry.id).catch(() => null)));
  if ('problem' in opened) return opened;
  const ui = await loadingUi;
  return ui ? { ...opened, ui, entry: findGame(opened.match.game)! } : { problem: 'unloaded' };
}

export const load: PageLoad = async ({ url }) => {
  const id = url.searchParams.get('id') ?? '';
  return { id, game: await loadAll(id) };
};
