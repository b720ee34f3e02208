import * as v from 'valibot';
import { readLocal, writeLocal } from '../device/local';
import type { Noun } from '../engine/catalog-entry';
import type { GameModule } from '../engine/director';
import type { Game } from '../engine/game';
import {
  lenient,
  isObject,
  playerSchema,
  type Preferences,
  preferencesSchema,
} from '../engine/record';
import { indexSchema } from '../engine/schema';
import { catalog, type CatalogEntry } from '../games/catalog';
import { asGuestList } from '../players/guest-list';
import { spareComputerNames } from '../players/names';
import type { Regular } from '../players/roster';
import { reseated, type SeatEntry } from '../players/seating';

/** A setup page as it was left, whether or not its game was started. */
export interface SetupForm {
  entries: SeatEntry[];
  /** In a game of couples, the list of people that a party has in their place. */
  guests: SeatEntry[];
  /** What is in the field for adding a player. */
  typed: string;
  choices: object;
  preferences: Preferences;
}

const entrySchema = v.object({
  ...playerSchema.entries,
  name: v.string(),
  isEdited: lenient(v.boolean()),
  isRename: lenient(v.boolean()),
  pickedLanguage: lenient(v.string()),
  pair: lenient(v.object({ number: indexSchema, isPicked: lenient(v.boolean()) })),
});

/** Games share one table of players. Whole couples are remembered apart, with their abilities. */
function keysOf({ id, seats }: CatalogEntry): Record<keyof SetupForm, string> {
  return {
    entries: `last-${seats.noun}s`,
    guests: 'last-players',
    typed: `typed-${seats.noun}`,
    choices: `choices-${id}`,
    preferences: `table-${id}`,
  };
}

function readEntries(key: string, game?: Game): SeatEntry[] | null {
  const stored = readLocal(key);
  if (!Array.isArray(stored)) return null;
  return stored.flatMap((row) => {
    const entry = v.safeParse(entrySchema, row);
    const abilities = v.safeParse(game?.playerSchema ?? v.object({}), row);
    return entry.success ? [{ ...entry.output, ...(abilities.success && abilities.output) }] : [];
  });
}

/** A computer player that another kind of game named gets a name of this game's kind. */
function withComputersOf(noun: Noun, entries: SeatEntry[]): SeatEntry[] {
  const foreign = spareComputerNames(noun === 'couple' ? 'player' : 'couple', []);
  const spare = spareComputerNames(
    noun,
    entries.map(({ name }) => name),
  );
  return entries.map((entry) =>
    entry.computer && foreign.includes(entry.name)
      ? { ...entry, name: spare.shift() ?? entry.name }
      : entry,
  );
}

function readObject(key: string): object {
  const stored = readLocal(key);
  return isObject(stored) ? stored : {};
}

export function rememberedSetup(
  entry: CatalogEntry,
  { game, director }: GameModule,
  choicesSchema: v.GenericSchema<unknown, object>,
  roster: Regular[],
): SetupForm {
  const keys = keysOf(entry);
  const { noun } = entry.seats;
  const asToday = (list: SeatEntry[]): SeatEntry[] =>
    withComputersOf(noun, reseated(list, roster)).filter(
      ({ computer }) => !computer || director.computers,
    );
  const entries = asToday(readEntries(keys.entries, game) ?? []);
  return {
    entries,
    guests: noun === 'couple' ? asToday(readEntries(keys.guests) ?? asGuestList(entries)) : [],
    typed: v.parse(v.fallback(v.string(), ''), readLocal(keys.typed)),
    choices: v.parse(choicesSchema, readObject(keys.choices)),
    preferences: v.parse(preferencesSchema, readObject(keys.preferences)),
  };
}

export function rememberSetup(entry: CatalogEntry, change: Partial<SetupForm>): void {
  const keys = keysOf(entry);
  for (const [part, value] of Object.entries(change))
    writeLocal(keys[part as keyof SetupForm], value);
}

export function rememberChoices(entry: CatalogEntry, change: object): void {
  rememberSetup(entry, { choices: { ...readObject(keysOf(entry).choices), ...change } });
}

const BACKED_UP_KEYS = catalog
  .map(keysOf)
  .flatMap(({ entries, choices, preferences }) => [entries, choices, preferences]);

export function storedSetups(): Record<string, unknown> {
  return Object.fromEntries(
    BACKED_UP_KEYS.map((key) => [key, readLocal(key)]).filter(([, value]) => value !== null),
  );
}

/** The values need no check here: they get one whenever a setup page reads them. */
export function restoreSetups(setups: Record<string, unknown>): void {
  for (const key of BACKED_UP_KEYS) if (key in setups) writeLocal(key, setups[key]);
}
