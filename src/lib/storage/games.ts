import type { Collection } from 'dexie';
import type { SavedGame } from '../engine/saved';
import { withDatabase, type Database, type MovePage } from './database';

const PAGE_SIZE = 100;

/** A game as it came off the disk: nothing in it is checked yet. */
export interface StoredGame {
  record: Record<string, unknown> & { moves: unknown[] };
  progress: unknown;
  revision: string;
  damage: string | null;
}

export interface Write {
  revision: string;
  /** The moves before this index are on disk already. */
  firstChanged: number;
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
  const damage = moves.length === moveCount ? null : 'Some of its moves are missing from storage.';
  return { record: { ...fields, moves }, progress, revision: String(revision), damage };
}

/** Call inside a transaction. */
export async function writeGame(
  db: Database,
  saved: SavedGame,
  revision: string,
  firstChanged = 0,
): Promise<void> {
  const { moves, ...fields } = saved.record;
  const { progress, summary } = saved;
  const status = summary.outcome ? 'finished' : 'playing';
  const pageCount = Math.ceil(moves.length / PAGE_SIZE);
  const pages: MovePage[] = [];
  for (let page = Math.floor(firstChanged / PAGE_SIZE); page < pageCount; page++) {
    pages.push({
      gameId: fields.id,
      page,
      moves: moves.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    });
  }
  await Promise.all([
    db.games.put({ ...fields, progress, summary, status, moveCount: moves.length, revision }),
    db.pages.bulkPut(pages),
    pagesOf(db, fields.id, pageCount).delete(),
  ]);
}

export function loadGame(id: string): Promise<StoredGame | null> {
  return withDatabase((db) => db.transaction('r', db.games, db.pages, () => readGame(db, id)));
}

export function saveGame(saved: SavedGame, write: Write): Promise<'saved' | 'changed' | 'deleted'> {
  return withDatabase((db) =>
    db.transaction('rw', db.games, db.pages, async () => {
      const row = await db.games.get(saved.record.id);
      if (!write.mayReplace(row && String(row.revision))) return row ? 'changed' : 'deleted';
      await writeGame(db, saved, write.revision, write.firstChanged);
      return 'saved';
    }),
  );
}

export function deleteGame(id: string): Promise<void> {
  return withDatabase((db) =>
    db.transaction('rw', db.games, db.pages, async () => {
      await Promise.all([db.games.delete(id), pagesOf(db, id).delete()]);
    }),
  );
}

export function allGameIds(): Promise<string[]> {
  return withDatabase((db) => db.games.toCollection().primaryKeys());
}
