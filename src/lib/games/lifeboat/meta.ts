import type { CatalogEntry } from '../../engine/catalog-entry';
import type ending from './messages/ending/en.json';
import type play from './messages/play/en.json';
import type rules from './messages/rules/en.json';

declare module '../../language/ids' {
  interface Catalogs {
    lifeboat: typeof ending & typeof play & typeof rules;
  }
}

export const meta: CatalogEntry = {
  id: 'lifeboat',
  order: 2,
  seats: { min: 3, max: 5, noun: 'player' },
  party: { ideal: 4, minutes: [2, 4, 9, 10, 15] },
  hasSecrets: true,
  hasRules: true,
  hasTrial: true,
  loadRules: () => import('.'),
};
