import type { GameModule } from '../engine/director';

export interface CatalogEntry {
  id: string;
  title: string;
  tagline: string;
  seats: { min: number; max: number; noun: 'player' | 'couple' };
  /** Part of the table kit: saved like a game, but with no rules page or computer players. */
  isKit?: boolean;
  loadRules(): Promise<{ default: GameModule }>;
}

export const catalog: CatalogEntry[] = [
  {
    id: 'sweethearts',
    title: 'Sweethearts',
    tagline: 'Dance with your secret crush, and don’t get found out.',
    seats: { min: 4, max: 16, noun: 'player' },
    loadRules: () => import('./sweethearts'),
  },
  {
    id: 'lifeboat',
    title: 'Lifeboat',
    tagline: 'Save some candies, eat the rest, and come in second.',
    seats: { min: 3, max: 5, noun: 'player' },
    loadRules: () => import('./lifeboat'),
  },
  {
    id: 'dance-battle',
    title: 'Dance Battle',
    tagline: 'Out-dance your rivals on a shrinking ballroom floor.',
    seats: { min: 2, max: 16, noun: 'couple' },
    loadRules: () => import('./dance-battle'),
  },
  {
    id: 'scoresheet',
    title: 'Scoresheet',
    tagline: 'Points for any game on the table.',
    seats: { min: 1, max: 60, noun: 'player' },
    isKit: true,
    loadRules: () => import('./scoresheet'),
  },
];

export const partyGames: CatalogEntry[] = catalog.filter((entry) => !entry.isKit);

export function findGame(id: unknown): CatalogEntry | undefined {
  return catalog.find((entry) => entry.id === id);
}
