import type { Collection } from 'dexie';
import * as v from 'valibot';
import { listingSchema, type Listing } from '../engine/saved';
import { withDatabase, type Database, type GameRow } from './database';

const INDEX = '[status+updatedAt]';

export interface Listings {
  games: Listing[];
  damagedIds: string[];
  hasMore: boolean;
}

function withStatus(
  db: Database,
  status: GameRow['status'],
  since = '',
): Collection<GameRow, string> {
  return db.games.where(INDEX).between([status, since], [status, '\uffff']);
}

function sift(rows: GameRow[]): Omit<Listings, 'hasMore'> {
  const parsed = rows.map((row) => v.safeParse(listingSchema, row));
  return {
    games: parsed.flatMap((result) => (result.success ? [result.output] : [])),
    damagedIds: rows.filter((_, index) => !parsed[index].success).map(({ id }) => id),
  };
}

/** The latest games of one status. It reads `limit` rows, however many are stored. */
export async function listGames(status: GameRow['status'], limit: number): Promise<Listings> {
  const rows = await withDatabase((db) =>
    withStatus(db, status)
      .reverse()
      .limit(limit + 1)
      .toArray(),
  );
  return { ...sift(rows.slice(0, limit)), hasMore: rows.length > limit };
}

export async function finishedSince(since = ''): Promise<Listing[]> {
  return sift(await withDatabase((db) => withStatus(db, 'finished', since).toArray())).games;
}

/** Rows so damaged that the index has lost them, which no list would otherwise show. */
export function unlistedIds(): Promise<string[]> {
  return withDatabase((db) =>
    db.transaction('r', db.games, async () => {
      const [all, playing, finished] = await Promise.all([
        db.games.toCollection().primaryKeys(),
        withStatus(db, 'playing').primaryKeys(),
        withStatus(db, 'finished').primaryKeys(),
      ]);
      const listed = new Set([...playing, ...finished]);
      return all.filter((id) => !listed.has(id));
    }),
  );
}
