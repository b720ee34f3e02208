import type { CatalogEntry } from '../../engine/catalog-entry';
import type ending from './messages/ending/en.json';
import type master from './messages/master/en.json';
import type play from './messages/play/en.json';
import type rules from './messages/rules/en.json';
import type setup from './messages/setup/en.json';

declare module '../../language/ids' {
  interface Catalogs {
    'dance-battle': typeof ending & typeof master & typeof play & typeof rules & typeof setup;
  }
}

export const meta: CatalogEntry = {
  id: 'dance-battle',
  order: 3,
  seats: { min: 2, max: 16, noun: 'couple' },
  isHeldByGuests: (options) => ('gameMaster' in options ? !options.gameMaster : undefined),
  party: {
    ideal: 12,
    minutes: [
      2, 3, 5, 8, 10, 15, 8, 8, 10, 10, 15, 15, 15, 15, 15, 15, 15, 15, 25, 25, 30, 30, 30, 30, 40,
      40, 45, 45, 50, 50, 40, 40,
    ],
  },
  hasSecrets: true,
  hasRules: true,
  hasTrial: true,
  loadRules: () => import('.'),
};
