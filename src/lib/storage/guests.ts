// The guest list: whoever is here tonight, and the last table's computer players.
import * as v from 'valibot';
import { GUESTS } from '../device/guests-here';
import { readLocal, writeLocal } from '../device/local';
import type { Game } from '../engine/game';
import { lenient, playerSchema } from '../engine/record';
import { indexSchema } from '../engine/schema';
import type { Regular } from '../players/roster';
import { reseated, type SeatEntry } from '../players/seating';

/** A game master's couples, with their abilities. They are nobody's guests. */
export const COUPLES = 'last-couples';

const flag = lenient(v.boolean());

const entrySchema = v.object({
  ...playerSchema.entries,
  name: v.string(),
  isEdited: flag,
  isRename: flag,
  pickedLanguage: lenient(v.string()),
  pickedToken: lenient(indexSchema),
  pair: lenient(v.object({ number: indexSchema, isPicked: flag })),
  tonight: lenient(
    v.object({
      satOut: lenient(v.number()),
      isWatching: flag,
      isWalkIn: flag,
      pick: lenient(v.object({ game: v.string(), plays: v.boolean() })),
    }),
  ),
});

/** Null if no list was ever stored. With a `game`, each line keeps what that game knows of a player. */
export function readList(key: string, game?: Game): SeatEntry[] | null {
  const stored = readLocal(key);
  if (!Array.isArray(stored)) return null;
  return stored.flatMap((row) => {
    const entry = v.safeParse(entrySchema, row);
    const abilities = v.safeParse(game?.playerSchema ?? v.object({}), row);
    return entry.success ? [{ ...entry.output, ...(abilities.success && abilities.output) }] : [];
  });
}

export function readGuests(): SeatEntry[] {
  return readList(GUESTS) ?? [];
}

/** Works on the list as it is stored, so that a page left open cannot undo another tab's edit. */
export function changeGuests(change: (list: SeatEntry[]) => SeatEntry[]): void {
  const before = readGuests();
  const after = change(before);
  if (JSON.stringify(after) !== JSON.stringify(before)) writeLocal(GUESTS, after);
}

/** Regulars who were renamed, merged or removed are so on the list too. */
export function followRoster(roster: Regular[]): void {
  changeGuests((list) => reseated(list, roster));
}
