import type { GenericSchema } from 'valibot';
import type { Game, GameTypes, Seat, Waiting } from './game';
import type { Random } from './random';

/** What one tap, or one turn of a computer player, adds to a game. */
export interface Action<T extends GameTypes = GameTypes> {
  moves?: T['move'][];
  /** Public work in progress that is not a move yet. It stays until it is replaced. */
  draft?: T['draft'];
}

/** A game as one viewer sees it. There is no state here, so no secret of anyone else. */
export interface Moment<T extends GameTypes = GameTypes> {
  players: T['player'][];
  view: T['view'];
  events: T['event'][];
  waiting: Waiting;
  options: T['options'];
  draft: T['draft'] | null;
}

/** How a game is run on one shared device. None of it changes what is legal. */
export interface Director<T extends GameTypes = GameTypes> {
  optionsSchema(seats: number): GenericSchema<unknown, T['options']>;
  /** The round that the timer times, or null outside the rounds. */
  round(view: T['view']): number | null;
  /** Keys of the stops at which the table looks before play goes on, in order. */
  pauses?(moment: Moment<T>): string[];
  /** True when a secret step is played aloud, with no hand-off. */
  isAloud?(moment: Moment<T>): boolean;
  /** Whose turn it is, where that is not the first of `waiting.seats`. */
  turn?(moment: Moment<T>): Seat | null;
  /** What happens with no tap: `chance`, or an action that nobody has a say in. */
  automatic?(moment: Moment<T>, random: Random): Action<T> | 'chance' | null;
  /** True when one tap on the dice should roll again. */
  rollsOn?(before: Waiting, after: Waiting): boolean;
  /** True when the ending reveals nothing, so that undo may reach back into the game. */
  canReopen?: boolean;
  /** Everything that the player in turn may do. */
  choices(moment: Moment<T>, seat: Seat): Action<T>[];
  computer?(moment: Moment<T>, seat: Seat, random: Random): Action<T>;
}

/** All of a game that runs without a screen. */
export interface GameModule<T extends GameTypes = GameTypes> {
  game: Game<T>;
  director: Director<T>;
  /** Words a refusal, without quoting a secret. */
  explain(refusal: T['refusal'], names: string[]): string;
  /** Where the game stands, such as "Round 3 of 12". */
  progress(view: T['view']): string;
}

export function asActions<T extends GameTypes>(moves: T['move'][]): Action<T>[] {
  return moves.map((move) => ({ moves: [move] }));
}
