import * as v from 'valibot';
import type { Player } from '../engine/game';
import { type Listing, listingSchema } from '../runner/saved';
import type { GameRow } from './database';
import { readStores, resultOf } from './reading';

const INDEX = '[status+updatedAt]';

export interface Listings {
  games: Listing[];
  damagedIds: string[];
  hasMore: boolean;
}

function withStatus(status: GameRow['status'], since = ''): IDBKeyRange {
  return IDBKeyRange.bound([status, since], [status, '\uffff']);
}

function readIndex<Result>(read: (index: IDBIndex) => Promise<Result>): Promise<Result> {
  return readStores(['games'], (transaction) =>
    read(transaction.objectStore('games').index(INDEX)),
  );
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
  const rows = await readIndex(async (index) => {
    const request = index.openCursor(withStatus(status), 'prev');
    const read: GameRow[] = [];
    for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
      if (read.push(cursor.value) > limit) break;
      cursor.continue();
    }
    return read;
  });
  return { ...sift(rows.slice(0, limit)), hasMore: rows.length > limit };
}

export async function finishedSince(since = ''): Promise<Listing[]> {
  return sift(await readIndex((index) => resultOf(index.getAll(withStatus('finished', since)))))
    .games;
}

/** Who has played a game to its end. Without storage, nobody has. */
export async function earlierTables(game: string): Promise<Player[][]> {
  const finished = await finishedSince().catch(() => []);
  return finished.filter((listing) => listing.game === game).map(({ players }) => players);
}

/** The games with a title of their own, oldest first. It reads every row. Without storage there are none. */
export async function titledGames(): Promise<Listing[]> {
  const rows = await readIndex<GameRow[]>((index) => resultOf(index.objectStore.getAll())).catch(
    () => [],
  );
  return sift(rows.filter(({ summary }) => summary?.series)).games.sort((a, b) =>
    a.updatedAt.localeCompare(b.updatedAt),
  );
}

/** Rows so damaged that the index has lost them, which no list would otherwise show. */
export function unlistedIds(): Promise<string[]> {
  return readIndex(async (index) => {
    const [all, playing, finished] = await Promise.all([
      resultOf(index.objectStore.getAllKeys()),
      resultOf(index.getAllKeys(withStatus('playing'))),
      resultOf(index.getAllKeys(withStatus('finished'))),
    ]);
    const listed = new Set([...playing, ...finished]);
    return all.filter((id) => !listed.has(id)) as string[];
  });
}
