import * as v from 'valibot';
import { type Regular, regularSchema } from '../players/roster';
import { type Database, withDatabase } from './database';
import { followRoster } from './guests';

export async function readRoster(db: Database): Promise<Regular[]> {
  return (await db.roster.toArray())
    .map((row) => v.safeParse(regularSchema, row))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Call inside the transaction that read `before`. */
export async function writeRoster(
  db: Database,
  before: Regular[],
  after: Regular[],
): Promise<void> {
  const keptIds = new Set(after.map(({ id }) => id));
  await db.roster.bulkDelete(before.map(({ id }) => id).filter((id) => !keptIds.has(id)));
  await db.roster.bulkPut(after.filter((regular) => !before.includes(regular)));
}

/** Removed regulars are included. */
export function listRoster(): Promise<Regular[]> {
  return withDatabase(readRoster);
}

/** Works on the roster as it is stored, so that a page left open cannot undo another tab's edit. */
export async function changeRoster(change: (roster: Regular[]) => Regular[]): Promise<void> {
  const roster = await withDatabase((db) =>
    db.transaction('rw', db.roster, async () => {
      const before = await readRoster(db);
      const after = change(before);
      await writeRoster(db, before, after);
      return after;
    }),
  );
  followRoster(roster);
}
