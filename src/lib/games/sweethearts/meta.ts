import type { CatalogEntry } from '../../engine/catalog-entry';
import type ending from './messages/ending/en.json';
import type gym from './messages/gym/en.json';
import type play from './messages/play/en.json';
import type rules from './messages/rules/en.json';

declare module '../../language/ids' {
  interface Catalogs {
    sweethearts: typeof ending & typeof gym & typeof play & typeof rules;
  }
}

export const meta: CatalogEntry = {
  id: 'sweethearts',
  order: 1,
  seats: { min: 4, max: 16, noun: 'player' },
  party: { ideal: 6, minutes: [4, 9, 10, 15, 15, 15, 15, 15, 15, 20, 15, 15, 15, 20, 10, 15] },
  hasSecrets: true,
  hasRules: true,
  hasTrial: true,
  loadRules: () => import('.'),
};
