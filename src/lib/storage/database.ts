import type { Dexie, Table } from 'dexie';
import type { Tagged } from '../engine/game';
import type { Regular } from '../players/roster';
import type { SavedGame } from '../runner/saved';
import { problemOf, StorageError } from './problems';

export const DATABASE_NAME = 'parlour';
const SCHEMA_VERSION = 1;
/** Dexie's versions count in tens. */
export const STORED_VERSION = SCHEMA_VERSION * 10;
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

export type Database = Dexie & {
  games: Table<GameRow, string>;
  pages: Table<MovePage, [string, number]>;
  roster: Table<Regular, string>;
};

let loaded: Database | undefined;
let isBlocked = false;

export function isDexieLoaded(): boolean {
  return loaded !== undefined;
}

function describeDatabase(Base: typeof Dexie): Database {
  const db = new Base(DATABASE_NAME, {
    chromeTransactionDurability: 'strict',
    autoOpen: false,
    cache: 'disabled',
  }) as Database;
  db.version(SCHEMA_VERSION).stores({
    games: 'id, [status+updatedAt]',
    pages: '[gameId+page]',
    roster: 'id',
  });
  db.on('blocked', () => {
    isBlocked = true;
  });
  db.on('versionchange', () => db.close());
  return db;
}

/** Dexie loads on demand, so that no page waits for it to show. */
export async function loadDexie(): Promise<Database> {
  if (loaded) return loaded;
  const library = await import('dexie');
  return (loaded ??= describeDatabase(library.Dexie));
}

async function attempt<Result>(
  db: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (!db.isOpen()) await db.open();
  isBlocked = false;
  // Dexie would let this code write to a newer release's database.
  if (db.backendDB().version >= STORED_VERSION + 10) throw new StorageError('outdated');
  return work(db);
}

/** Runs `work`, reopening once after a lost connection, so `work` must be safe to repeat. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  const db = loaded ?? (await loadDexie());
  const retried = attempt(db, work).catch((error: unknown) => {
    db.close();
    if (problemOf(error) !== 'lost') throw error;
    return attempt(db, work);
  });
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const hung = new Promise<never>((_, reject) => {
    timeout = setTimeout(() => {
      db.close();
      reject(new StorageError(isBlocked ? 'blocked' : 'lost'));
    }, patienceMs);
  });
  return Promise.race([retried, hung]).finally(() => clearTimeout(timeout));
}

export function deleteEverything(): Promise<void> {
  return withDatabase((db) =>
    db.transaction(
      'rw',
      db.tables,
      async () => void (await Promise.all(db.tables.map((table) => table.clear()))),
    ),
  );
}
