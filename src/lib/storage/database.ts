import { Dexie, type Table } from 'dexie';
import type { Tagged } from '../engine/game';
import type { SavedGame } from '../engine/saved';
import { StorageTrouble, troubleOf } from './trouble';

const SCHEMA_VERSION = 1;
/** A dropped connection can hang instead of failing, and the table must not wait on it. */
const PATIENCE_MS = 5000;

/** A record without its moves, plus what only this device needs. */
export type GameRow = Omit<SavedGame['record'], 'moves'> &
  Omit<SavedGame, 'record'> & {
    status: 'playing' | 'finished';
    moveCount: number;
    revision: string;
  };

/** Moves are stored in pages, so that saving one costs the same however long the game is. */
export interface MovePage {
  gameId: string;
  page: number;
  moves: Tagged[];
}

export interface Regular {
  id: string;
  name: string;
  token: number;
}

export type Database = Dexie & {
  games: Table<GameRow, string>;
  pages: Table<MovePage, [string, number]>;
  roster: Table<Regular, string>;
};

const db = new Dexie('parlour', {
  chromeTransactionDurability: 'strict',
  autoOpen: false,
  cache: 'disabled',
}) as Database;
db.version(SCHEMA_VERSION).stores({
  games: 'id, [status+updatedAt]',
  pages: '[gameId+page]',
  roster: 'id',
});

let isBlocked = false;
db.on('blocked', () => {
  isBlocked = true;
});
db.on('versionchange', () => db.close());

async function attempt<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  if (!db.isOpen()) await db.open();
  isBlocked = false;
  // Dexie would let this code write to a newer release's database. Its versions count in tens.
  if (db.backendDB().version >= (SCHEMA_VERSION + 1) * 10) throw new StorageTrouble('outdated');
  return work(db);
}

/** Runs `work`, reopening once after a lost connection, so `work` must be safe to repeat. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  const retried = attempt(work).catch((error: unknown) => {
    db.close();
    if (troubleOf(error) !== 'lost') throw error;
    return attempt(work);
  });
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const hung = new Promise<never>((_, reject) => {
    timeout = setTimeout(() => {
      db.close();
      reject(new StorageTrouble(isBlocked ? 'blocked' : 'lost'));
    }, patienceMs);
  });
  return Promise.race([retried, hung]).finally(() => clearTimeout(timeout));
}

export function deleteEverything(): Promise<void> {
  return withDatabase(({ tables }) =>
    db.transaction(
      'rw',
      tables,
      async () => void (await Promise.all(tables.map((table) => table.clear()))),
    ),
  );
}
