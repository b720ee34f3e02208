import type { Dexie } from 'dexie';
import { newId } from '../device/entropy';
import { marksToImport } from '../players/evening-marks';
import { joinRosters } from '../players/join-rosters';
import { present } from '../players/roster';
import type { IncomingGame, ReadFile } from '../records/file';
import { noteSaved, noteStored } from './copy-notes';
import { type Database, type GameRow, withDatabase } from './database';
import { readStoredMarks } from './evenings';
import { readGame, type StoredGame, writeGame } from './games';
import { finishTimes } from './listings';
import { readRoster, writeRoster } from './roster';
import { canonical, caughtUp, isSameGame, setupOf, withPinsOf } from './same-game';

export interface MergedGame {
  id: string;
  /** `advanced`: the same game, with more in it. `forked`: it went another way, and both are kept. */
  result: 'added' | 'advanced' | 'known' | 'forked';
}

export interface MergeResult {
  games: MergedGame[];
  addedPlayerCount: number;
  /** True if the device had no games and no players before. */
  wasEmpty: boolean;
}

const IMPORT_PATIENCE_MS = 120_000;

/** FNV-1a. A collision only costs a comparison, since ids are never trusted alone. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 0).toString(36);
}

/** A transaction ends as soon as it waits for anything else, unless Dexie is told. */
function keepingOpen<Result>(db: Database, work: Promise<Result>): Promise<Result> {
  return (db.constructor as typeof Dexie).waitFor(work);
}

async function mergeGame(
  db: Database,
  { saved, hasId }: IncomingGame,
  twins: string[],
): Promise<MergedGame> {
  // A game with no id, or whose id is taken, gets one from its content: a second import finds it.
  const contentId = (attempt: number): string =>
    `copy-${hash(setupOf(saved.record) + canonical(saved.record.moves))}-${attempt}`;
  for (const id of hasId ? [] : twins) {
    const stored = await readGame(db, id);
    if (stored && isSameGame(stored, saved)) return { id, result: 'known' };
  }
  let original: StoredGame | null = null;
  for (let attempt = hasId ? 0 : 1; ; attempt++) {
    const id = attempt === 0 ? saved.record.id : contentId(attempt);
    const stored = await readGame(db, id);
    if (stored && !isSameGame(stored, saved)) {
      if (attempt === 0) original = stored;
      continue;
    }
    const added = original ? withPinsOf(original, saved) : saved;
    const game = stored ? await keepingOpen(db, caughtUp(stored, saved)) : added;
    if (!game) return { id, result: 'known' };
    // Parlour gives every game an id, so a file without one restores nothing.
    const noted = hasId ? noteSaved(game, 'restored') : game;
    await writeGame(db, { ...noted, record: { ...noted.record, id } }, newId());
    if (stored) return { id, result: 'advanced' };
    if (original) await noteStored(db, saved.record.id, 'copied');
    return { id, result: original ? 'forked' : 'added' };
  }
}

function twinKey(row: Pick<GameRow, 'game' | 'players' | 'rules'>, moveCount: number): string {
  return `${moveCount} ${setupOf(row)}`;
}

/** Stores everything or nothing. It never overwrites a different game, or doubles the same one. */
export function mergeIn({ games, roster, evenings = [] }: ReadFile): Promise<MergeResult> {
  return withDatabase(
    (db) =>
      db.transaction('rw', db.games, db.pages, db.roster, db.evenings, async () => {
        const own = await readRoster(db);
        const wasEmpty = own.length === 0 && (await db.games.count()) === 0;
        const ownTimes = evenings.length > 0 ? await finishTimes(db) : [];
        const twins = new Map<string, string[]>();
        for (const row of games.every(({ hasId }) => hasId) ? [] : await db.games.toArray()) {
          const key = twinKey(row, row.moveCount);
          twins.set(key, [...(twins.get(key) ?? []), row.id]);
        }
        const merged: MergedGame[] = [];
        for (const game of games) {
          const { record } = game.saved;
          merged.push(
            await mergeGame(db, game, twins.get(twinKey(record, record.moves.length)) ?? []),
          );
        }
        if (evenings.length > 0) {
          const here = { marks: await readStoredMarks(db), games: ownTimes };
          await db.evenings.bulkPut(marksToImport(here, evenings, await finishTimes(db)));
        }
        const joined = joinRosters(own, roster);
        await writeRoster(db, own, joined);
        const ownIds = new Set(present(own).map(({ id }) => id));
        const addedPlayerCount = present(joined).filter(({ id }) => !ownIds.has(id)).length;
        return { games: merged, addedPlayerCount, wasEmpty };
      }),
    IMPORT_PATIENCE_MS,
  );
}
