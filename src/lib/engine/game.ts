import type { GenericSchema } from 'valibot';
import type { Random } from './random';

/** An index into a game's players. */
export type Seat = number;

/** One player, the whole table, or `all`, who sees every secret once the game is over. */
export type Viewer = Seat | 'table' | 'all';

export interface Player {
  name: string;
  /** The roster entry that this seat was filled from. */
  id?: string;
  token?: number;
  computer?: boolean;
}

export interface Tagged {
  type: string;
}

/** The types that one game fills in. Shared code treats them as opaque. */
export interface GameTypes {
  player: Player;
  rules: object;
  state: unknown;
  move: Tagged;
  view: unknown;
  event: Tagged;
  refusal: object;
  options: object;
  draft: unknown;
}

/** `seats` is in the order of asking, and empty when the step belongs to the whole table. */
export interface Waiting {
  kind: 'open' | 'secret' | 'chance' | 'over';
  step: string;
  seats: Seat[];
}

/** A secret that a move told to one player. The game gives `about` its meaning. */
export interface Telling {
  seat: Seat;
  about: number;
}

export interface Accepted<T extends GameTypes> {
  state: T['state'];
  /** What the whole table may know about the move. */
  events: T['event'][];
  told?: Telling[];
  /** True when the move was the last of several secret choices, which now show. */
  reveals?: boolean;
}

export type Applied<T extends GameTypes> = Accepted<T> | { refusal: T['refusal'] };

export interface Outcome {
  scores: number[];
  winners: Seat[];
}

/** The rules of one game: pure functions over states that never mutate. */
export interface Game<T extends GameTypes = GameTypes> {
  /** The fields that a player has besides those of `Player`. */
  playerSchema?: GenericSchema<unknown, object>;
  rulesSchema: GenericSchema<unknown, T['rules']>;
  moveSchema: GenericSchema<unknown, T['move']>;
  start(players: T['player'][], rules: T['rules']): T['state'];
  waiting(state: T['state']): Waiting;
  apply(state: T['state'], move: T['move']): Applied<T>;
  /** The move that chance makes, while `waiting` says `chance`. */
  chance?(state: T['state'], random: Random): T['move'];
  view(state: T['state'], viewer: Viewer): T['view'];
  outcome(state: T['state']): Outcome | null;
}
