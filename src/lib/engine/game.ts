import type { GenericSchema } from 'valibot';
import type { Reason } from './faults';
import type { Random } from './random';

/** An index into a game's players. */
export type Seat = number;

/** One player, the whole table, or `all`, who sees every secret once the game is over. */
export type Viewer = Seat | 'table' | 'all';

/** How well the computer plays a seat. */
export type Level = 'gentle' | 'sharp';

export interface Player {
  name: string;
  /** The roster entry that this seat was filled from. */
  id?: string;
  token?: number;
  /** Of their cover and secret screens, where that is not simply the table's. */
  language?: string;
  computer?: boolean;
  /** Run by the game master, who is one person however many seats they have. */
  master?: boolean;
  /** Of a computer player. Gentle where there is none, as in games from before the levels. */
  level?: Level;
  /** Joins after the start, in a game that takes late guests. */
  late?: boolean;
  /** How many people have left this seat and not come back. */
  leavers?: number;
  /** Of a couple, where its name does not give them. One that is not known is blank. */
  partners?: [string, string];
  /** The two people who share a couple's seat at a party, in the order of their dice. */
  guests?: [Guest, Guest];
}

export type Guest = Pick<Player, 'name' | 'id' | 'token' | 'language'>;

/** A seat that is out of the game has said whom it expects to win. */
export interface Backing {
  seat: Seat;
  target: Seat;
  /** How many moves had been made. Undo may have taken back the one that put the seat out. */
  at: number;
}

/** Who played a seat before whoever has it now. */
export interface FormerHolder extends Pick<
  Player,
  'name' | 'id' | 'token' | 'computer' | 'leavers' | 'guests'
> {
  seat: Seat;
  /** How many moves had been made when the seat changed hands. */
  until: number;
}

export interface Tagged {
  type: string;
}

/** An event with the index of the move that caused it. */
export type Logged<Event extends Tagged = Tagged> = Event & { at: number };

/** Why the rules do not accept a move. A game may add fields, for its message to name. */
export interface Refusal {
  code: string;
  seat?: Seat;
}

/** The types that one game fills in. Shared code treats them as opaque. */
export interface GameTypes {
  player: Player;
  rules: object;
  state: unknown;
  move: Tagged;
  view: unknown;
  /** Shared code knows two types: `round` begins each round, and `ended-early` marks an early end. */
  event: Tagged;
  refusal: Refusal;
  options: object;
  /** What chance needs that the rules do not hold, such as a word from the device. */
  supply?: unknown;
  draft: unknown;
  secretDraft: unknown;
  step: string;
  pause: string;
}

/** `seats` is in the order of asking, and empty when the step belongs to the whole table. */
export interface Waiting<T extends GameTypes = GameTypes> {
  kind: 'open' | 'secret' | 'chance' | 'over';
  step: T['step'];
  seats: Seat[];
}

/** A secret that a move told to one player. The game gives `about` its meaning; null is all of their secrets. */
export interface Disclosure {
  seat: Seat;
  about: number | null;
}

export interface Accepted<T extends GameTypes> {
  state: T['state'];
  /** What the whole table may know about the move. */
  events: T['event'][];
  disclosed?: Disclosure[];
  /** True when the move was the last of several secret choices, which now show. */
  reveals?: boolean;
  /** True when the secrets that are still to be shown are secret no longer, so their covers go. */
  withdraws?: boolean;
  /** True when the latest round was called but will never be played, so its `round` event goes. */
  cancelsRound?: boolean;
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
  /** Why these rules cannot be played by so many, where the schema alone cannot tell. */
  rulesFlaw?(rules: T['rules'], seats: number): Reason | null;
  start(players: T['player'][], rules: T['rules']): T['state'];
  waiting(state: T['state']): Waiting<T>;
  /** Every move that `apply` would accept from a seat, or from the table as a whole. Chance's are left out. */
  legalMoves(view: T['view'], seat: Seat): Iterable<T['move']>;
  apply(state: T['state'], move: T['move']): Applied<T>;
  /** The move that chance makes, while `waiting` says `chance`. */
  chance?(state: T['state'], random: Random, supply?: T['supply']): T['move'];
  /** Names each field that it shows, so that a new field of the state is secret until it is listed. */
  view(state: T['state'], viewer: Viewer): T['view'];
  outcome(state: T['state']): Outcome | null;
}
