import type { GameUi } from './game-ui';

// Apart from the catalog, so that the home page does not pay for every game's styles.
const loaders = import.meta.glob<GameUi>('../games/*/ui/index.ts', { import: 'default' });

export function loadUi(gameId: string): Promise<GameUi> {
  return loaders[`../games/${gameId}/ui/index.ts`]();
}
