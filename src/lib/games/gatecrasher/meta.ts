import type { CatalogEntry } from '../../engine/catalog-entry';
import type ending from './messages/ending/en.json';
import type play from './messages/play/en.json';
import type rules from './messages/rules/en.json';
import type words from './messages/words/en.json';

declare module '../../language/ids' {
  interface Catalogs {
    gatecrasher: typeof ending & typeof play & typeof rules & typeof words;
  }
}

export const meta: CatalogEntry = {
  id: 'gatecrasher',
  order: 4,
  seats: { min: 3, max: 24, noun: 'player' },
  party: {
    ideal: 8,
    minutes: [
      null,
      null,
      8,
      9,
      10,
      10,
      10,
      10,
      15,
      15,
      15,
      15,
      15,
      20,
      20,
      20,
      25,
      25,
      25,
      25,
      25,
      25,
      30,
      30,
    ],
  },
  hasSecrets: true,
  hasRules: true,
  hasTrial: true,
  loadRules: () => import('.'),
};
