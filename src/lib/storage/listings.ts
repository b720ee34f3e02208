import type { Collection } from 'dexie';
import * as v from 'valibot';
import type { Player } from '../engine/game';
import { type Listing, listingSchema } from '../runner/saved';
import { type Database, type GameRow, withDatabase } from './database';

export interface Listings {
  games: Listing[];
  damagedIds: string[];
  hasMore: boolean;
}

function withStatus(
  db: Database,
  status: GameRow['status'],
  since = '',
  until = '\uffff',
): Collection<GameRow, string> {
  return db.games.where('[status+updatedAt]').between([status, since], [status, until], true, true);
}

function parseRows(rows: GameRow[]): Omit<Listings, 'hasMore'> {
  const parsed = rows.map((row) => v.safeParse(listingSchema, row));
  return {
    games: parsed.flatMap((result) => (result.success ? [result.output] : [])),
    damagedIds: rows.filter((_, index) => !parsed[index].success).map(({ id }) => id),
  };
}

// Lists come from `load`: `liveQuery` would hide a closed database, which they must report.

/** The latest games of one status. It reads `limit` rows, however many are stored. */
export async function listGames(status: GameRow['status'], limit: number): Promise<Listings> {
  const rows = await withDatabase((db) =>
    withStatus(db, status)
      .reverse()
      .limit(limit + 1)
      .toArray(),
  );
  return { ...parseRows(rows.slice(0, limit)), hasMore: rows.length > limit };
}

export async function finishedSince(since = '', until?: string): Promise<Listing[]> {
  return parseRows(await withDatabase((db) => withStatus(db, 'finished', since, until).toArray()))
    .games;
}

/** When each game finished, from the index alone. */
export async function finishTimes(db: Database): Promise<Pick<Listing, 'id' | 'updatedAt'>[]> {
  const times: Pick<Listing, 'id' | 'updatedAt'>[] = [];
  await withStatus(db, 'finished').eachKey((key, { primaryKey: id }) =>
    times.push({ id, updatedAt: (key as string[])[1] }),
  );
  return times.filter(({ updatedAt }) => Number.isFinite(Date.parse(updatedAt)));
}

/** Who has played a game to its end. Without storage, nobody has. */
export async function earlierTables(game: string): Promise<Player[][]> {
  const finished = await finishedSince().catch(() => []);
  return finished.filter((listing) => listing.game === game).map(({ players }) => players);
}

/** The games with a title of their own, oldest first. It reads every row. Without storage there are none. */
export async function titledGames(): Promise<Listing[]> {
  const rows = await withDatabase((db) => db.games.toArray()).catch(() => []);
  return parseRows(rows.filter(({ summary }) => summary?.series)).games.sort((a, b) =>
    a.updatedAt.localeCompare(b.updatedAt),
  );
}

/** Rows so damaged that the index has lost them, which no list would otherwise show. */
export async function unlistedIds(): Promise<string[]> {
  const [all, ...lists] = await withDatabase((db) =>
    db.transaction('r', db.games, () =>
      Promise.all([
        db.games.toCollection().primaryKeys(),
        withStatus(db, 'playing').primaryKeys(),
        withStatus(db, 'finished').primaryKeys(),
      ]),
    ),
  );
  const listed = new Set(lists.flat());
  return all.filter((id) => !listed.has(id));
}
