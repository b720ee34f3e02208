import type { CatalogEntry } from '../engine/catalog-entry';
import * as entries from './entries';

export type { CatalogEntry };

export const catalog: CatalogEntry[] = Object.values(entries).sort((a, b) => a.order - b.order);

export const partyGames: CatalogEntry[] = catalog.filter((entry) => !entry.isKit);

export function findGame(id: unknown): CatalogEntry | undefined {
  return catalog.find((entry) => entry.id === id);
}
