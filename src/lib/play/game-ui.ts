import type { Component } from 'svelte';
import type { Action, Moment } from '../engine/director';
import type { GameTypes, Outcome, Seat } from '../engine/game';
import type { TableSettings } from '../engine/record';
import type { Grid } from '../table/grid';
import type { Cue } from './match';

export type HandOff = Extract<Cue, { kind: 'show' | 'secret' }> | { kind: 'peek'; seat: Seat };

/** What a game's table screen can see and do. */
export interface Play<T extends GameTypes = GameTypes> {
  readonly moment: Moment<T>;
  readonly cue: Cue;
  readonly names: string[];
  readonly table: TableSettings;
  readonly isSolo: boolean;
  act(action: Action<T>): void;
  roll(): void;
  resume(): void;
  /** Ends a pause that ran out by itself, so that undo does not stop there. */
  resumeUnasked(): void;
  skipComputers(): void;
  peek(seat: Seat): void;
  setTable(change: Partial<TableSettings>): void;
}

export interface SceneProps<T extends GameTypes> {
  moment: Moment<T>;
  names: string[];
}

/** `moment` is as `seat` sees it. */
export interface SecretProps<T extends GameTypes> extends SceneProps<T> {
  seat: Seat;
  act(action: Action<T>): void;
}

export interface ShowProps<T extends GameTypes> extends SecretProps<T> {
  /** The one secret that a move told, or null for all of the player's secrets. */
  about: number | null;
}

export interface RevealProps<T extends GameTypes> extends SceneProps<T> {
  stage: number;
}

export interface SetupProps<T extends GameTypes> {
  players: T['player'][];
  rules: Partial<T['rules']>;
  options: Partial<T['options']>;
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
  standings: { title: string; labels: string[]; values: (number | null)[][] };
  awards: Award[];
}

/** One stage of the ending. `next` labels the button that leads on from it. */
export interface RevealStage {
  title: string;
  text: string;
  next: string;
}

/** Everything that a game shows. The runner does the rest. */
export interface GameUi<T extends GameTypes = GameTypes> {
  Setup: Component<SetupProps<T>, object, 'players' | 'rules' | 'options'>;
  Table: Component<{ play: Play<T> }>;
  /** The table without its controls, for the replay. It shows any secret in its view. */
  Scene: Component<SceneProps<T>>;
  Rules?: Component;
  secrets?: {
    Choose?: Component<SecretProps<T>>;
    Show: Component<ShowProps<T>>;
    /** What a hand-off is for. It shows on the cover, so it comes from the table's view. */
    purpose(moment: Moment<T>, kind: 'show' | 'secret'): string;
  };
  ending?: {
    Reveal: Component<RevealProps<T>>;
    stages(moment: Moment<T>, names: string[]): RevealStage[];
  };
  /** By `waiting.step`; `show` for a telling; `call-pause` for a pause keyed `call 3`. */
  hints: Record<string, string>;
  hasDice?: boolean;
  trial?: { seats: number; rules: Partial<T['rules']>; options?: T['options'] };
  /** A line for the log and for screen readers. */
  describe(event: T['event'], names: string[]): string | null;
  /** True for an event that belongs in the full log, but not in the short one beside the table. */
  isMinor?(event: T['event']): boolean;
  /** The public facts so far. */
  sheets(moment: Moment<T>, names: string[]): Grid[];
  report(moment: Moment<T>, names: string[], outcome: Outcome): Report;
}

/** Hides a game's own types from the runner, which only ever hands them back to that game. */
export function defineUi<T extends GameTypes>(ui: GameUi<T>): GameUi {
  return ui as unknown as GameUi;
}
