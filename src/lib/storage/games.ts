import type { Collection } from 'dexie';
import { readLocal, writeLocal } from '../device/local';
import type { SavedGame } from '../runner/saved';
import { type Database, type MovePage, withDatabase } from './database';

const PAGE_SIZE = 100;
const REMEMBERED_DELETIONS = 50;

/** A game as it came off the disk: nothing in it is checked yet. */
export interface StoredGame {
  record: Record<string, unknown> & { moves: unknown[] };
  progress: unknown;
  revision: string;
  /** True when some of its moves are missing. */
  isDamaged: boolean;
}

export interface Write {
  revision: string;
  /** The moves before this index are on disk already. */
  firstChanged: number;
  patienceMs?: number;
  mayReplace(storedRevision: string | undefined): boolean;
}

function pagesOf(db: Database, id: string, from = 0): Collection<MovePage> {
  return db.pages.where('[gameId+page]').between([id, from], [id, Infinity]);
}

/** Call inside a transaction. */
export async function readGame(db: Database, id: string): Promise<StoredGame | null> {
  const [row, pages] = await Promise.all([db.games.get(id), pagesOf(db, id).toArray()]);
  if (!row) return null;
  const { progress, revision, moveCount, summary: _summary, status: _status, ...fields } = row;
  const moves = pages.flatMap((page) => page.moves ?? []);
  const isDamaged = moves.length !== moveCount;
  return { record: { ...fields, moves }, progress, revision: String(revision), isDamaged };
}

/**
 * Call inside a transaction. It leaves alone the pages before the one with `firstChanged` in it.
 * `storedCount` is how many moves are on disk, if that is known.
 */
export async function writeGame(
  db: Database,
  saved: SavedGame,
  revision: string,
  firstChanged = 0,
  storedCount = Infinity,
): Promise<void> {
  const { moves, ...fields } = saved.record;
  const { progress, summary } = saved;
  const pageCount = Math.ceil(moves.length / PAGE_SIZE);
  const pages: MovePage[] = [];
  const isSame = firstChanged === moves.length && storedCount === moves.length;
  for (let page = Math.floor(firstChanged / PAGE_SIZE); !isSame && page < pageCount; page++) {
    pages.push({
      gameId: fields.id,
      page,
      moves: moves.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    });
  }
  const status = summary.outcome ? 'finished' : 'playing';
  await Promise.all([
    db.games.put({ ...fields, progress, summary, status, moveCount: moves.length, revision }),
    // Not `bulkPut`, whose error hides a cause such as a full disk.
    ...pages.map((page) => db.pages.put(page)),
    storedCount <= moves.length || pagesOf(db, fields.id, pageCount).delete(),
  ]);
}

export function loadGame(id: string): Promise<StoredGame | null> {
  return withDatabase((db) => db.transaction('r', db.games, db.pages, () => readGame(db, id)));
}

export function saveGame(saved: SavedGame, write: Write): Promise<'saved' | 'changed' | 'gone'> {
  return withDatabase(
    (db) =>
      db.transaction('rw', db.games, db.pages, async () => {
        const stored = await db.games.get(saved.record.id);
        if (!write.mayReplace(stored && String(stored.revision)))
          return stored ? 'changed' : 'gone';
        // With no move known to be on disk, the row's count is not trusted either.
        const storedCount = write.firstChanged > 0 ? stored?.moveCount : undefined;
        await writeGame(db, saved, write.revision, write.firstChanged, storedCount);
        return 'saved';
      }),
    write.patienceMs,
  );
}

function recentlyDeleted(): unknown[] {
  return [readLocal('deleted') ?? []].flat();
}

/** Tells a game that someone deleted from one that went when storage was cleared. */
export function wasDeleted(id: string): boolean {
  return recentlyDeleted().includes(id);
}

export function deleteGame(id: string): Promise<void> {
  return withDatabase((db) =>
    db.transaction('rw', db.games, db.pages, async () => {
      if (!wasDeleted(id))
        writeLocal('deleted', [id, ...recentlyDeleted()].slice(0, REMEMBERED_DELETIONS));
      await Promise.all([db.games.delete(id), pagesOf(db, id).delete()]);
    }),
  );
}

export function allGameIds(): Promise<string[]> {
  return withDatabase((db) => db.games.toCollection().primaryKeys());
}
