import type { GenericSchema } from 'valibot';
import type { GameTypes } from './game';

export interface Arrangement<T extends GameTypes> {
  players: T['player'][];
  rules: T['rules'];
  options: T['options'];
}

export type PastedEntries<Entry, Choices> =
  { entries: Entry[]; choices?: Partial<Choices> } | { problem: string } | null;

/** How the choices on a game's setup page become a game. */
export interface SetupPlan<T extends GameTypes = GameTypes, Choices extends object = object> {
  /** Reads remembered choices. It gives any object its defaults, and never fails on one. */
  choicesSchema: GenericSchema<unknown, Choices>;
  /** The page also calls this while the table is too small or too large. */
  arrange(choices: Choices, players: T['player'][]): Arrangement<T>;
  /** For a trial, or a rematch of an older game: the rules that it gets where its own are silent. */
  defaultRules?(rules: Partial<T['rules']>, players: T['player'][]): Partial<T['rules']>;
  /** The rules that a rematch takes from how its game went, given the table's last view of it. */
  rematchRules?(view: T['view']): Partial<T['rules']>;
  /** False while something typed cannot be used. The game's own options say what. */
  isReady?(choices: Choices): boolean;
  /** For a game of couples whose setup can list guests, two of whom then share a seat. */
  pairing?: {
    /** False while the page lists whole couples. `couples` is that list. */
    listsGuests(choices: Choices, couples: T['player'][]): boolean;
    /** Whether `arrange` pairs every guest, or only those whom the table has paired. */
    pairsAll(choices: Choices, guests: T['player'][]): boolean;
    /** The change of choices that gives each of those an answer. */
    toListGuests(isOn: boolean): Partial<Choices>;
    toPairAll(isOn: boolean): Partial<Choices>;
  };
  /** Reads pasted players who come with more than names. Null for an ordinary list of names. */
  readEntries?(text: string): PastedEntries<T['player'], Choices>;
}
