import type { Component } from 'svelte';
import * as v from 'valibot';
import type { Grid } from '../components/scores/grid';
import type { SoundName } from '../device/audio/sounds';
import type { Noun } from '../engine/catalog-entry';
import type { Action, Snapshot } from '../engine/director';
import type { GameTypes, Outcome, Seat } from '../engine/game';
import type { Random } from '../engine/random';
import type { Preferences } from '../engine/record';
import type { Arrangement } from '../engine/setup';
import type { Typed } from '../runner/corrections';
import type { Cue } from '../runner/match';
import type { Length } from '../runner/pace';
import type { SetupUi } from './setup-ui';

/** What the host says. All but the `note` is both shown large and spoken, in this order. */
export interface Caption {
  /** What has just happened. */
  news?: string;
  /** What happens now. */
  title: string;
  text?: string;
  /** Small print, for whoever is tapping. */
  note?: string;
  /** Who must act on it, where that is not just the seat whose turn it is. They get it in their language too. */
  callsOn?: Seat[] | 'everyone';
  /** Goes with the news. */
  sound?: SoundName;
  /** How long the scene takes to show it, so that the voice does not give a roll away. */
  afterMs?: number;
  /** How much longer than its reading time a beat lasts. */
  lingerMs?: number;
}

/** All that the whole table knows. */
export interface PublicTable<T extends GameTypes = GameTypes> {
  readonly snapshot: Snapshot<T>;
  readonly cue: Cue<T>;
  readonly names: string[];
  readonly preferences: Preferences;
  readonly isSolo: boolean;
  readonly noun: Noun;
  /** The latest moves whose values were typed in. */
  readonly typed: Typed<T['move']>[];
}

/** What a game's table screen can see and do. */
export interface Play<T extends GameTypes = GameTypes> extends PublicTable<T> {
  readonly caption: Caption;
  submit(action: Action<T>): void;
  /** Changes the draft as it stands once earlier taps are in, where `submit` would drop a quick tap. */
  editDraft(change: (latest: Snapshot<T>) => Action<T> | null): void;
  /** For an action that means the same on any screen, so is never dropped. It ends once saved. */
  enqueue(action: Action<T>): Promise<void>;
  roll(): void;
  resume(): void;
  /** Goes on from a pause, whose seat backs `target` to win. */
  back(target: Seat): void;
  /** Ends a beat early. Undo does not stop there. */
  moveOn(): void;
  /** Offers to correct one of them. `part` picks among the values of a move that has several. */
  correct(at: number, part?: number): void;
  skipComputers(): void;
  peek(seat: Seat): void;
  setPreferences(change: Partial<Preferences>): void;
}

export interface SceneProps<T extends GameTypes> {
  snapshot: Snapshot<T>;
  names: string[];
}

/** `snapshot` is as `seat` sees it. */
export interface SecretProps<T extends GameTypes> extends SceneProps<T> {
  seat: Seat;
  submit(action: Action<T>): void;
}

export interface ChooseProps<T extends GameTypes> extends SecretProps<T> {
  /** The seats to choose for: `seat` alone, or all that the game master runs. */
  seats?: Seat[];
  /** What this player has picked so far. It outlasts the cover and a reload. */
  draft: T['secretDraft'] | null;
  ondraft(draft: T['secretDraft']): void;
}

export interface ShowProps<T extends GameTypes> extends SecretProps<T> {
  /** The one secret that a move told, or null for all of the player's secrets. */
  about: number | null;
}

/** One step of the opening or of the reveal. */
export interface StepProps<T extends GameTypes> extends SceneProps<T> {
  step: number;
}

export interface SetupProps<T extends GameTypes, Choices> {
  players: T['player'][];
  choices: Choices;
  /** How long the game would take with other choices, once that is worked out. */
  lengthWith(change: Partial<Choices>): Length | null;
  /** The titles that earlier games were given, the latest first. */
  titles?: { title: string; rules: Partial<T['rules']> }[];
  onchoose(change: Partial<Choices>): void;
  onchangeplayer(seat: Seat, change: Partial<T['player']>): void;
}

export interface OptionsProps<T extends GameTypes> {
  options: T['options'];
  /** How many will be in the next round. */
  playing: number;
  onchange(options: T['options']): void;
}

export interface LineupProps<T extends GameTypes> extends SceneProps<T> {
  enqueue: Play<T>['enqueue'];
  /** Opens a player's name and token. */
  onedit(seat: Seat): void;
}

export interface RulesProps<T extends GameTypes> {
  /** The game being set up or played. With none, the rules cover every option. */
  game?: Arrangement<T>;
}

export interface Award {
  title: string;
  seats: Seat[];
  reason: string;
}

export interface Report {
  /** Why the winners won. */
  verdict: string;
  /** Every line of every score, one row per seat, with their `order` of finishing. */
  lines: Grid;
  /** `values` is by point in time, then by seat; null once a player is out. */
  standings?: {
    title: string;
    labels: string[];
    values: (number | null)[][];
    /** By seat, in place of the tokens' colors. */
    colors?: string[];
  };
  awards: Award[];
  /** True for a game whose play the app did not see, which has nothing to replay. */
  hasNoReplay?: boolean;
}

/** Part of a game's story, in plain sentences with no markup. One with no lines is left out. */
export interface StoryPart {
  heading?: string;
  lines: string[];
}

/** One step of the ending. `next` labels the button that leads on from it. */
export interface RevealStep extends Caption {
  next: string;
}

/** One number of a typed move. */
export interface TypedValue<T extends GameTypes = GameTypes> {
  label: string;
  value: number;
  highest: number;
  withValue(value: number): T['move'];
}

/** A move that the director's `isEntry` picks out, with its index and the table as it is now. */
export interface Entry<T extends GameTypes = GameTypes> extends SceneProps<T>, Typed<T['move']> {}

/** By step or pause, and `show` for a disclosure. */
export type Hints<T extends GameTypes> = Partial<
  Record<T['step'] | `${T['pause']}-pause` | 'show', string>
>;

/** Everything that a game shows. Only the first three are required, and the runner does the rest. */
export interface GameUi<T extends GameTypes = GameTypes, Choices extends object = object> {
  Table: Component<{ play: Play<T> }>;
  /** A line for the log and for screen readers. */
  describe(event: T['event'], names: string[], options: T['options']): string | null;
  report(snapshot: Snapshot<T>, names: string[], outcome: Outcome): Report;

  setup: SetupUi<T, Choices>;
  Setup?: Component<SetupProps<T, Choices>>;
  Rules?: Component<RulesProps<T>>;
  /** "Try it": a short game against computer players, or with none, the opening at such a table. */
  trial?: { seats: number; rules: Partial<T['rules']>; options?: T['options'] };
  /** The host's line at the table. A game that has none is not hosted. */
  caption?(table: PublicTable<T>): Caption;
  /** Teaches the room in a minute at most. `snapshot` is the table's view of the new game. */
  opening?: {
    Opening: Component<StepProps<T>>;
    lines(snapshot: Snapshot<T>, names: string[]): Caption[];
  };
  hints(rules: T['rules']): Hints<T>;
  /** The public facts so far. */
  sheets(snapshot: Snapshot<T>, names: string[]): Grid[];
  /** True for an event that the log shows faintly. */
  isMinor?(event: T['event']): boolean;
  /** The game's own options that can change during play. */
  Options?: Component<OptionsProps<T>>;
  /** Lists the players under More, where the game has moves that rearrange them. */
  Lineup?: Component<LineupProps<T>>;
  /** Puts the kit's dice and timer on the toolbar, and CSV under More. */
  hasKitTools?: boolean;

  /** Goes with the director's `secrets`. */
  secrets?: {
    Choose?: Component<ChooseProps<T>>;
    Show: Component<ShowProps<T>>;
    /** What a hand-off is for. It shows on the cover, so it comes from the table's view. */
    purpose(snapshot: Snapshot<T>, kind: 'show' | 'secret', about?: number | null): string;
  };
  /** Goes with the director's `earlyEnd`: exactly what "Finish now" would do from here. */
  describeEarlyEnd?(table: PublicTable<T>): string;
  /** Goes with the director's `standInSupply`: what chance needs from this device. `language` is the table's. */
  supply?(snapshot: Snapshot<T>, random: Random, language: string): Promise<T['supply']>;
  /** Offers real dice: for people's rolls, or also for computer players' own. */
  realDice?: 'for-people' | 'for-all';
  /** Lets numbers that were typed in be corrected. */
  typedValues?: {
    of(move: T['move'], names: string[]): TypedValue<T>[];
    /** For values that do not fit a pad from 1 to their `highest`. */
    Pad?: Component<{ label: string; onpick(value: number): void }>;
  };
  /** Goes with the director's `isEntry`. */
  entries?: {
    /** What was asked, and what the table answered. */
    describe(entry: Entry<T>): { label: string; text: string };
    Editor: Component<Entry<T> & { onpick(move: T['move']): void }>;
  };
  ending?: {
    Reveal: Component<StepProps<T>>;
    revealSteps(snapshot: Snapshot<T>, names: string[]): RevealStep[];
  };
  replay?: {
    /** The table without its controls. It shows any secret in its view. */
    Scene: Component<SceneProps<T>>;
    /** Where a line differs from the log's. `view` shows every secret. */
    describe?(
      event: T['event'],
      names: string[],
      view: T['view'],
      options: T['options'],
    ): string | null;
  };
  /** What mattered, in order, with every secret showing. The title, players and winner are added. */
  story?(snapshot: Snapshot<T>, names: string[], outcome: Outcome): StoryPart[];
}

const DEFAULTS = {
  setup: {
    choicesSchema: v.object({}),
    arrange: (_, players) => ({ players, rules: {}, options: {} }),
  },
  hints: () => ({}),
  sheets: () => [],
} satisfies Partial<GameUi>;

export function hasSheets(ui: GameUi): boolean {
  return ui.sheets !== DEFAULTS.sheets;
}

/** Hides a game's own types from the runner, which only ever hands them back to that game. */
export function defineUi<T extends GameTypes, Choices extends object = object>(
  ui: Omit<GameUi<T, Choices>, keyof typeof DEFAULTS> & Partial<GameUi<T, Choices>>,
): GameUi {
  return { ...DEFAULTS, ...ui } as unknown as GameUi;
}
