import type { GameModule } from './director';

/** Who fills a seat. A couple is plural in every message. */
export type Noun = 'player' | 'couple';

/** What is known of a game before any of it is loaded. */
export interface CatalogEntry {
  id: string;
  /** Its place on the home page. */
  order: number;

  seats: { min: number; max: number; noun: Noun };
  /** True where a game master can run several seats, whose secret choices then share one screen. */
  hasMaster?: boolean;
  /** Part of the table kit: saved like a game, but with no rules page or computer players. */
  isKit?: boolean;
  loadRules(): Promise<{ default: GameModule }>;
}
