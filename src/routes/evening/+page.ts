import { loadEvening } from '$lib/storage/evenings';
import { tryStorage } from '$lib/storage/problems';
import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';

/** `?id=` names an evening. `?game=` names a game, whose evening is shown with what that game gave. */
export const load: PageLoad = async ({ depends, url }) => {
  depends('parlour:evening');
  const gameId = url.searchParams.get('game');
  const [{ value: evening, problem }, roster] = await Promise.all([
    tryStorage(loadEvening(gameId ?? url.searchParams.get('id'))),
    listRoster().catch(() => []),
  ]);
  return { evening, problem, roster, gameId };
};
