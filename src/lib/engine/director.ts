import * as v from 'valibot';
import type {
  Backing,
  Disclosure,
  FormerHolder,
  Game,
  GameTypes,
  Logged,
  Player,
  Seat,
  Waiting,
} from './game';
import type { Random } from './random';
import type { Preferences } from './record';

/** What one tap, or one turn of a computer player, adds to a game. */
export interface Action<T extends GameTypes = GameTypes> {
  moves?: T['move'][];
  /** True for a value that someone read off fingers or a real die, which can be corrected later. */
  isTyped?: boolean;
  /** Public work in progress that is not a move yet. It stays until it is replaced. */
  draft?: T['draft'];
  /** Secrets that its moves chose for players, who must now be shown them. */
  disclosed?: Disclosure[];
}

/** A game as one viewer sees it. There is no state here, so no secret of anyone else. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  players: T['player'][];
  /** Oldest first. */
  formerHolders: FormerHolder[];
  /** Oldest first. */
  backings: Backing[];
  view: T['view'];
  events: Logged<T['event']>[];
  waiting: Waiting<T>;
  options: T['options'];
  draft: T['draft'] | null;
}

/** The host goes on by itself once its line has been taken in, after a count of three, or as the talk clock runs out. */
export type Beat = 'beat' | 'count' | 'clock';

/** A stop at which the table looks before play goes on. */
export interface Pause<T extends GameTypes = GameTypes> {
  type: T['pause'];
  /** Tells it from the game's other pauses of its type. */
  id?: number | string;
  /** The last move's events, from the first of this type on, are not shown until the pause is over. */
  withholds?: T['event']['type'];
  /** The round whose end it shows, though the rules may have gone on. The table is still in that round. */
  looksBackOn?: number;
  /** How the host ends it. Leave out where someone may want to act, and it waits for a tap. */
  endsBy?: Beat;
  /** How long the room gets to perform or argue, on top of the beat. */
  talkSeconds?: number;
  /** It shows only computer players' play, so "Skip ahead" passes it. */
  isSkippable?: boolean;
  /** It comes before the covers of the secrets that are waiting to be shown. */
  precedesSecrets?: boolean;
  /** The seat that it is about. */
  seat?: Seat;
}

/** Hand-offs behind a cover, PINs and "My secrets". Undo then stops at the ending, which reveals all. */
export interface Secrets<T extends GameTypes> {
  /** True once a seat has something to be shown, even if that is that it was told nothing. */
  has(view: T['view'], seat: Seat): boolean;
  /** True when a secret step is played aloud, with no hand-off. */
  isAloud?(snapshot: Snapshot<T>): boolean;
}

/** How the host deals with the rules' `chance`. */
export interface Dice<T extends GameTypes> {
  /** True when one tap should roll again. */
  rollsOn?(before: Waiting<T>, after: Waiting<T>): boolean;
  /** True when the table decides what chance usually does, so that the host must wait. */
  isSetByHand?(snapshot: Snapshot<T>): boolean;
}

/** For a move that several players build, a tap at a time. */
export interface Drafts<T extends GameTypes> {
  /** Whose tap is next, in place of the first of `waiting.seats`. */
  turn(snapshot: Snapshot<T>): Seat | null;
  /** What the table has seen of a draft: the first of the events that its move will have. */
  events(view: T['view'], draft: T['draft']): T['event'][];
}

/** "Finish now" and "Make this the last round". */
export interface EarlyEnd<T extends GameTypes> {
  /** It must emit `ended-early`. */
  move: T['move'];
  /** True when a round's play is over, though `round` has not moved on yet. */
  isRoundPlayed?(view: T['view']): boolean;
  /** What the host plays of a half-done step, one action at a time. Null once the game may stop. */
  playOut?(snapshot: Snapshot<T>, random: Random): Action<T> | null;
}

export interface LateGuests<T extends GameTypes> {
  /** How many of the players have a seat so far. */
  seated(state: T['state']): number;
  /** The move that seats the next one. It is made as soon as the rules accept it. */
  join(seat: Seat): T['move'];
  /** The round in which a guest asked for now would first play, if one is left. */
  nextRound(view: T['view']): number | null;
  /** True where the rules always accept that move, so that nobody waits. */
  joinAtOnce?: boolean;
  /** True for a player who has left by a move of the game's own. */
  isAway?(view: T['view'], seat: Seat): boolean;
}

/** Leaving and coming back, with no computer players. Each move is made as soon as the rules accept it. */
export interface Absences<T extends GameTypes> {
  isAway(view: T['view'], seat: Seat): boolean;
  leave(seat: Seat): T['move'];
  comeBack(seat: Seat): T['move'];
}

/** Computer players, who also take over from anyone who leaves. They see only their own seat's view. */
export interface Computers<T extends GameTypes> {
  /** It must answer at once, since setup's estimate plays whole games with it. */
  gentle(snapshot: Snapshot<T>, seat: Seat, random: Random): Action<T>;
  /** The default export of the game's `sharp/index.ts`, which is where the worker finds it. */
  sharp?(snapshot: Snapshot<T>, seat: Seat, random: Random): Action<T>;
  /** True where `sharp` answers at once, and so needs no worker. */
  isQuick?(snapshot: Snapshot<T>, seat: Seat): boolean;
}

/** For play with no screen, in tests and in setup's estimate. */
export interface Simulation<T extends GameTypes> {
  /** What one tap can do, where that is not simply each legal move. */
  choices(snapshot: Snapshot<T>, seat: Seat): Action<T>[] | null;
  /** The seconds spent with real pieces before the next tap. */
  secondsByHand?(view: T['view']): number;
}

/** What a game opts into, to be run on one shared device. None of it changes what is legal. */
export interface Director<T extends GameTypes = GameTypes> {
  /** The table's own options, which are no part of the rules. */
  optionsSchema?(seats: number): v.GenericSchema<unknown, T['options']>;
  /** The round that the timer times, or null outside the rounds. */
  round?(view: T['view']): number | null;
  /** The seconds for an argument that is in hand, at most one a round. A round timer takes its place. */
  talkClock?(snapshot: Snapshot<T>, pause?: Pause<T>): number | null;
  /** Offers no round timer, since only the argument is timed. */
  hasNoRoundTimer?: boolean;
  /** In order. */
  pauses?(snapshot: Snapshot<T>, table: Preferences): Pause<T>[];
  /** What happens with no tap: `chance`, or an action that nobody has a say in. */
  automatic?(
    snapshot: Snapshot<T>,
    random: Random,
    table: Preferences,
  ): Action<T> | 'chance' | null;
  /** Makes `automatic` chance wait for `ui.supply`. Play with no screen gets this in its place. */
  standInSupply?(snapshot: Snapshot<T>, random: Random): T['supply'];
  secrets?: Secrets<T>;
  dice?: Dice<T>;
  drafts?: Drafts<T>;
  earlyEnd?: EarlyEnd<T>;
  lateGuests?: LateGuests<T>;
  absences?: Absences<T>;
  /** Gives up the round in hand, where the rules let a player leave or the game end only between rounds. */
  scrap?: T['move'];
  computers?: Computers<T>;
  simulation?: Simulation<T>;
  /** A last move that was read off real pieces stays correctable from the result. */
  typedValues?: { isResult(move: T['move']): boolean };
  /** True for what the table told the app, which it can correct at any time. No later move may depend on it. */
  isEntry?(move: T['move']): boolean;
  /** One person may run several seats, whose secret choices then share one screen. */
  gameMaster?: boolean;
}

/** Where a game stands, such as round 3 of 12. Its message is `<game>.listing.round.<type>`. */
export interface RoundLabel {
  type: string;
  values?: Record<string, string | number>;
}

/** A title of the table's own. Games that share one have their wins and scores compared. */
export interface Series {
  title: string;
  isLowestBest: boolean;
  /** Those who played only part of the game, whose scores compare with no others. */
  partial: Seat[];
}

/** How a finished game places its seats, for the evening's points. */
export interface Placing<T extends GameTypes> {
  /** Orders those who did not win, highest first. Each number settles ties in the last. The default is the score. */
  merit?(view: T['view'], seat: Seat, score: number): number[];
  /** True for a game that was ended before anything had happened. It gives no points. */
  isUnplayed?(view: T['view'], events: Logged<T['event']>[]): boolean;
  /** The move that put a seat out. Whoever played it then keeps its place, even if they go home. */
  settledAt?(events: Logged<T['event']>[], seat: Seat): number | undefined;
  /** True where the seats are not the evening's guests. Such a game gives no points. */
  isApart?(table: { view: T['view']; options: T['options']; players: Player[] }): boolean;
  /** Set where "second" or "third" means something else at the table than these places. */
  hasOwnRanking?: boolean;
  /** How many rounds it has had, for a game that can be reopened and given more. */
  rounds?(view: T['view']): number;
}

/** All of a game that runs without a screen. */
export interface GameModule<T extends GameTypes = GameTypes> {
  game: Game<T>;
  director: Director<T>;
  /** `pause` is the one that the table has yet to go on from. The replay has none. */
  roundLabel(view: T['view'], pause?: Pause<T>): RoundLabel;
  series?(view: T['view'], options: T['options']): Series | undefined;
  placing?: Placing<T>;
}

/** Fills in what a plain game leaves out: house rules, and everything in its director. */
export function defineGame<T extends GameTypes>({
  game,
  director = {},
  ...rest
}: Omit<GameModule<T>, 'game' | 'director'> & {
  game: Omit<Game<T>, 'rulesSchema'> & Partial<Game<T>>;
  director?: Director<T>;
}): GameModule {
  // Shared code only ever hands a game's own types back to that game.
  return { ...rest, game: { rulesSchema: v.object({}), ...game }, director } as GameModule;
}

export function asActions<T extends GameTypes>(moves: Iterable<T['move']>): Action<T>[] {
  return Array.from(moves, (move) => ({ moves: [move] }));
}
