import type { GameModule } from './director';

/** Who fills a seat. A couple's name may be singular or plural, so no message agrees with it. */
export type Noun = 'player' | 'couple';

/** What is known of a game before any of it is loaded. */
export interface CatalogEntry {
  id: string;
  /** Its place on the home page. */
  order: number;

  seats: { min: number; max: number; noun: Noun };
  /** What home needs to suggest it. Every game has this but the kit's. */
  party?: {
    /** The number of guests at which it is best. */
    ideal: number;
    /** Setup's estimate for one guest, two and so on up to the most. Null where they are too few to play. */
    minutes: (number | null)[];
  };
  /** In a game of couples: whether seats bear their guests' own names. An older game's options do not say. */
  isHeldByGuests?(options: object): boolean | undefined;
  /** Says, before its rules are loaded, that its director has `secrets`. */
  hasSecrets?: boolean;
  /** Say, before its screens are loaded, that they have `Rules` and a `trial`. */
  hasRules?: boolean;
  hasTrial?: boolean;
  /** It keeps the score of some other game, so it is listed with the kit and has no known length. */
  isKit?: boolean;
  loadRules(): Promise<{ default: GameModule }>;
}
