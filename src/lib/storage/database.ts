// Never on demand: a failed `import()` stays failed until a reload, which would lose the game in play.
import { Dexie, type PromiseExtended, type Table } from 'dexie';
import { reload } from '../device/app/reload.svelte';
import type { Tagged } from '../engine/game';
import { FORMAT_VERSION } from '../engine/record';
import type { EveningMark } from '../players/evening-marks';
import type { Regular } from '../players/roster';
import type { SavedGame } from '../runner/saved';
import { problemOf, StorageError } from './problems';

const DATABASE_NAME = 'parlour';
/** Add one for any other change that earlier code would misread: to a store, a row or the list of games. */
const OTHER_CHANGES = 0;
/** Rows are records, so a new format locks earlier code out by itself. */
const SCHEMA_VERSION = FORMAT_VERSION + OTHER_CHANGES;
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

/** Dexie's versions count in tens, and it adds one when it puts back a missing store. */
function isNewer(version: number | null): boolean {
  return (version ?? 0) >= (SCHEMA_VERSION + 1) * 10;
}

function refuseNewer(version: number): void {
  if (!isNewer(version)) return;
  reload.reason = 'outdated';
  throw new StorageError('outdated');
}

/** Looks without changing anything. It gives 0 at any trouble, which is Dexie's to mend or to name. */
function storedVersion(): Promise<number> {
  return new Promise<number>((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME);
    request.onupgradeneeded = () => request.transaction!.abort();
    request.onsuccess = () => {
      request.result.close();
      resolve(request.result.version);
    };
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  }).catch(() => 0);
}

export class Database extends Dexie {
  declare games: Table<GameRow, string>;
  declare pages: Table<MovePage, [string, number]>;
  declare roster: Table<Regular, string>;
  declare evenings: Table<EveningMark, string>;
  isBlocked = false;
  /** Shared by reads that start together. */
  opening?: PromiseExtended<Dexie>;

  constructor() {
    super(DATABASE_NAME, {
      chromeTransactionDurability: 'strict',
      autoOpen: false,
      cache: 'disabled',
    });
    this.version(SCHEMA_VERSION).stores({
      games: 'id, [status+updatedAt]',
      pages: '[gameId+page]',
      roster: 'id',
      evenings: 'id',
    });
    this.on('blocked', () => void (this.isBlocked = true));
    this.on('versionchange', ({ newVersion }) => {
      if (isNewer(newVersion)) reload.reason = 'outdated';
      this.close();
    });
  }

  /**
   * Dexie would open a newer release's database, and put back any store that it had dropped.
   * The check is here because Dexie also reopens by itself, on finding its connection closed.
   */
  override open(): PromiseExtended<Dexie> {
    return (this.opening ??= Dexie.Promise.resolve(storedVersion())
      .then(refuseNewer)
      .then(() => super.open())
      .finally(() => (this.opening = undefined)));
  }
}

let database: Database | undefined;

async function attempt<Result>(
  db: Database,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (!db.isOpen()) await db.open();
  db.isBlocked = false;
  // An upgrade may have come between the look and the opening.
  refuseNewer(db.backendDB().version);
  return work(db);
}

/** Runs `work`, reopening once after a lost connection, so `work` must be safe to repeat. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  const db = (database ??= new Database());
  const retried = attempt(db, work).catch((error: unknown) => {
    db.close();
    if (problemOf(error) !== 'lost') throw error;
    return attempt(db, work);
  });
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const hung = new Promise<never>((_, reject) => {
    timeout = setTimeout(() => {
      db.close();
      db.opening = undefined;
      reject(new StorageError(db.isBlocked ? 'blocked' : 'lost'));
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
