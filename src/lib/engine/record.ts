import * as v from 'valibot';
import { type Fault, fault } from './faults';
import type { Guest, Player, Tagged } from './game';
import { NOTE_KINDS } from './notes';
import { expecting, indexSchema, requiring, wholeNumber } from './schema';

export const GAME_FORMAT = 'parlour-game';
export const FORMAT_VERSION = 3;
export const READABLE_VERSIONS = [1, 2, 3];
export const MAX_MOVES = 200_000;
/** Past the limit, a game still has this many moves in which to reach its end. */
export const CLOSING_MOVES = 1000;
export const MAX_STORED_NAME_LENGTH = 400;
export const MAX_TIMER_SECONDS = 3600;

/** The app's own fields never cost a record its moves: a bad one falls back to its default. */
export function lenient<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const languageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i));
export const dateSchema = v.pipe(
  v.string(),
  v.check((text) => Number.isFinite(Date.parse(text))),
);

/** Marks and joiners are not counted: stored games have short names with hundreds of them. */
export const nameSchema = v.pipe(
  expecting({ code: 'not-text' }, (value): value is string => typeof value === 'string'),
  v.trim(),
  requiring({ code: 'blank' }, (name: string) => name !== ''),
  requiring(
    { code: 'too-long', values: { most: MAX_STORED_NAME_LENGTH } },
    (name: string) => name.replace(/[\p{M}\p{Cf}]/gu, '').length <= MAX_STORED_NAME_LENGTH,
  ),
);

const guestSchema = v.object({
  name: nameSchema,
  id: lenient(idSchema),
  token: lenient(indexSchema),
  language: lenient(languageSchema),
});

const guestsSchema = v.optional(
  lenient<v.GenericSchema<unknown, [Guest, Guest]>>(v.strictTuple([guestSchema, guestSchema])),
);

export const playerSchema = v.object({
  ...guestSchema.entries,
  guests: guestsSchema,
  computer: lenient(v.boolean()),
  level: lenient(v.picklist(['gentle', 'sharp'])),
  leavers: lenient(indexSchema),
});

export const preferencesSchema = v.object({
  /** 0 turns the timer off. */
  timerSeconds: v.fallback(wholeNumber(0, MAX_TIMER_SECONDS), 0),
  realDice: v.fallback(v.boolean(), false),
  /** With `realDice`, the table rolls for computer players too. */
  rollsForComputers: lenient(v.boolean()),
  pins: v.fallback(v.boolean(), false),
  options: v.fallback(v.looseObject({}), {}),
  /** When the table last changed any of these, so that an import can tell whose are newer. */
  changedAt: v.optional(lenient(dateSchema)),
});

/** A line of the public log that is no move. `at` counts the moves made before it. */
export const noteSchema = v.object({
  at: indexSchema,
  kind: v.picklist(NOTE_KINDS),
  /** Absent where it is about the whole table. */
  seat: v.optional(indexSchema),
  /** The seat that it backed to win. */
  target: v.optional(lenient(indexSchema)),
  /** Which of the seat's two guests it is about. */
  guest: v.optional(lenient(wholeNumber(0, 1))),
  /** The name that the seat had before. */
  formerName: v.optional(lenient(nameSchema)),
  /** Who had the seat before it changed hands. */
  former: v.optional(
    lenient(
      v.partial(
        v.object({ id: idSchema, token: indexSchema, master: v.boolean(), guests: guestsSchema }),
      ),
    ),
  ),
  /** A correction's wrong number, its right one and its move's index, or how many wrong PINs were tried. */
  numbers: v.optional(lenient(v.array(v.number()))),
});

export const disclosureSchema = v.object({ seat: indexSchema, about: v.nullable(indexSchema) });

export const extrasSchema = v.object({
  id: lenient(idSchema),
  createdAt: lenient(dateSchema),
  updatedAt: lenient(dateSchema),
  table: lenient(preferencesSchema),
  notes: lenient(v.array(noteSchema)),
  unseen: lenient(v.array(disclosureSchema)),
});

export type Preferences = Omit<v.InferOutput<typeof preferencesSchema>, 'options'> & {
  options: object;
};
export type Note = v.InferOutput<typeof noteSchema>;

export interface GameRecord extends Omit<v.InferOutput<typeof extrasSchema>, 'table'> {
  format: typeof GAME_FORMAT;
  version: number;
  game: string;
  players: Player[];
  rules: object;
  moves: Tagged[];
  table?: Preferences;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function versionFault(version: unknown): Fault | null {
  if (READABLE_VERSIONS.includes(version as number)) return null;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return fault('newer-version', { version });
  }
  return fault('bad-version', { version: FORMAT_VERSION });
}
