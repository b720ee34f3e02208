import type { CatalogEntry } from '../../engine/catalog-entry';
import type messages from './messages/en.json';

declare module '../../language/ids' {
  interface Catalogs {
    scoresheet: typeof messages;
  }
}

export const meta: CatalogEntry = {
  id: 'scoresheet',
  order: 5,
  seats: { min: 1, max: 60, noun: 'player' },
  isKit: true,
  loadRules: () => import('.'),
};
