import * as v from 'valibot';
import type { Player, Tagged } from './game';
import { indexSchema, wholeNumber } from './schema';

export const GAME_FORMAT = 'parlour-game';
export const FORMAT_VERSION = 1;
export const MAX_MOVES = 50_000;
export const MAX_TIMER_SECONDS = 3600;

/** The app's own fields never cost a record its moves: a bad one falls back to its default. */
export function extra<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const dateSchema = v.pipe(
  v.string(),
  v.check((text) => Number.isFinite(Date.parse(text))),
);

export const nameSchema = v.pipe(
  v.string('text'),
  v.trim(),
  v.minLength(1, 'at least one character long'),
  v.maxLength(400, 'at most 400 characters long'),
);

export const playerSchema = v.object({
  name: nameSchema,
  id: extra(idSchema),
  token: extra(indexSchema),
  computer: extra(v.boolean()),
});

export const tableSchema = v.object({
  /** 0 turns the timer off. */
  timerSeconds: v.fallback(wholeNumber(0, MAX_TIMER_SECONDS), 0),
  realDice: v.fallback(v.boolean(), false),
  pins: v.fallback(v.boolean(), false),
  options: v.fallback(v.looseObject({}), {}),
});

/** A line of the public log that is no move. `at` counts the moves made before it. */
export const noteSchema = v.object({
  at: indexSchema,
  kind: v.picklist(['looked', 'pin-reset', 'took-back']),
  seat: indexSchema,
});

export const tellingSchema = v.object({ seat: indexSchema, about: indexSchema });

export const extrasSchema = v.object({
  id: extra(idSchema),
  createdAt: extra(dateSchema),
  updatedAt: extra(dateSchema),
  table: extra(tableSchema),
  notes: extra(v.array(noteSchema)),
  unseen: extra(v.array(tellingSchema)),
});

export type TableSettings = Omit<v.InferOutput<typeof tableSchema>, 'options'> & {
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
  table?: TableSettings;
}

/** Why a file or record was refused. `move` is the index of the move at fault. */
export interface Fault {
  error: string;
  move?: number;
}

export function isFault(value: object): value is Fault {
  return 'error' in value;
}

export function describeFault({ error, move }: Fault): string {
  return move === undefined ? error : `Move ${move + 1}: ${error}`;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function versionFault(version: unknown): Fault | null {
  if (version === FORMAT_VERSION) return null;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return {
      error: `This is format version ${version}, from a newer Parlour. Update the app to open it.`,
    };
  }
  return { error: `"version" must be the number ${FORMAT_VERSION}.` };
}
