import type { Component } from 'svelte';
import type { GameTypes } from '../engine/game';
import type { SetupPlan } from '../engine/setup';
import type { SetupProps } from './game-ui';

/** A named set of choices that is one tap at setup. */
export interface WayToPlay<Choices extends object = object> {
  /** It is remembered, so it never changes. */
  id: string;
  /** A tap sets these, and leaving the way unsets them. `undefined` is the schema's default. */
  choices: Partial<Choices>;
  words(): { name: string; text: string };
  /** The square of the game's `art.svg` that the card shows. */
  picture: [left: number, top: number, side: number];
  /** For a way that is not much use until its options are seen. */
  opensOptions?: boolean;
}

/** An option and its value, as they are named beside Start. Some values speak for themselves. */
export type NamedChoice = { label: string; value: string | boolean } | { value: string };

/** Null for a choice that has no effect just now, or whose effect another one names. */
export type NamedChoices<Choices> = Record<keyof Choices, NamedChoice | null>;

/** A setup plan with its words. It is a game's `ui.setup`. */
export interface SetupUi<
  T extends GameTypes = GameTypes,
  Choices extends object = object,
> extends SetupPlan<T, Choices> {
  /** Two or three. The first is the party, and plays as the schema's defaults do. */
  ways?: WayToPlay<Choices>[];
  /** What each choice comes to at this table. Those that read otherwise by default are shown. */
  nameChoices?(choices: Choices, players: T['player'][]): NamedChoices<Choices>;
  /** The little that stays in view, where `ui.Setup` is under "More options". */
  Basics?: Component<SetupProps<T, Choices>>;
  /** Choices that hold what someone typed, which going back to the defaults must not lose. */
  keeps?: (keyof Choices)[];
  /** True while something in the options is half written, which then start open. */
  isUnfinished?(choices: Choices): boolean;
}
