import * as v from 'valibot';
import { GUESTS } from '../device/guests-here';
import { readLocal, writeLocal } from '../device/local';
import { isObject, type Preferences, preferencesSchema } from '../engine/record';
import { catalog, type CatalogEntry } from '../games/catalog';
import { COUPLES } from './guests';

/** A setup page as it was left, whether or not its game was started. */
export interface SetupForm {
  /** What is in the field for adding a player. */
  typed: string;
  choices: object;
  preferences: Preferences;
}

function keysOf({ id, seats }: CatalogEntry): Record<keyof SetupForm, string> {
  return {
    typed: `typed-${seats.noun}`,
    choices: `choices-${id}`,
    preferences: `table-${id}`,
  };
}

function readObject(key: string): object {
  const stored = readLocal(key);
  return isObject(stored) ? stored : {};
}

export function rememberedSetup(
  entry: CatalogEntry,
  choicesSchema: v.GenericSchema<unknown, object>,
): SetupForm {
  const keys = keysOf(entry);
  return {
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

const BACKED_UP_KEYS = [
  GUESTS,
  COUPLES,
  ...catalog.map(keysOf).flatMap(({ choices, preferences }) => [choices, preferences]),
];

export function storedSetups(): Record<string, unknown> {
  return Object.fromEntries(
    BACKED_UP_KEYS.map((key) => [key, readLocal(key)]).filter(([, value]) => value !== null),
  );
}

/** The values need no check here: they get one whenever a setup page reads them. */
export function restoreSetups(setups: Record<string, unknown>): void {
  for (const key of BACKED_UP_KEYS) if (key in setups) writeLocal(key, setups[key]);
}
