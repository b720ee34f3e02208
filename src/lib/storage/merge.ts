import { newId } from '../device/entropy';
import { joinRosters } from '../players/join-rosters';
import { present } from '../players/roster';
import type { IncomingGame, ReadFile } from '../records/file';
import type { SavedGame } from '../runner/saved';
import { type Database, type GameRow, withDatabase } from './database';
import { readGame, type StoredGame, writeGame } from './games';
import { readRoster, writeRoster } from './roster';

export interface Merged {
  id: string;
  /** `advanced`: the same game, played further. `forked`: it went another way, and both are kept. */
  result: 'added' | 'advanced' | 'known' | 'forked';
}

export interface Merger {
  games: Merged[];
  addedPlayerCount: number;
  /** True if the device had no games and no players before. */
  wasEmpty: boolean;
}

const IMPORT_PATIENCE_MS = 120_000;

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

function setupOf({
  game,
  players,
  rules,
}: StoredGame['record'] | Pick<GameRow, 'game' | 'players' | 'rules'>): string {
  return canonical([game, Array.isArray(players) && players.map((player) => player?.name), rules]);
}

/** The names that a game began with. */
function startOf({
  game,
  players,
  rules,
  notes,
}: StoredGame['record'] | SavedGame['record']): string {
  if (!Array.isArray(players)) return '';
  const firstName = (seat: number): unknown =>
    (Array.isArray(notes)
      ? notes.find((note) => note?.seat === seat && note.formerName)?.formerName
      : undefined) ?? players[seat]?.name;
  return canonical([
    game,
    players.flatMap((player, seat) => (player?.late ? [] : [firstName(seat)])),
    rules,
  ]);
}

/** FNV-1a. A collision only costs a comparison, since ids are never trusted alone. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 0).toString(36);
}

/** With the same id, it is the same game whoever has been renamed, has left or has come late. */
function relate(stored: StoredGame, { record }: SavedGame): Merged['result'] | 'different' {
  const own = stored.record;
  const shared = Math.min(own.moves.length, record.moves.length);
  const isSameSetup =
    own.id === record.id ? startOf(own) === startOf(record) : setupOf(own) === setupOf(record);
  const isSame =
    !stored.isDamaged &&
    isSameSetup &&
    canonical(own.moves.slice(0, shared)) === canonical(record.moves.slice(0, shared));
  if (!isSame) return 'different';
  if (record.moves.length !== own.moves.length)
    return record.moves.length > shared ? 'advanced' : 'known';
  // Every change of players adds a note.
  const hasNewerPlayers =
    canonical(own.players) !== canonical(record.players) &&
    (record.notes?.length ?? 0) > (Array.isArray(own.notes) ? own.notes.length : 0);
  return hasNewerPlayers ? 'advanced' : 'known';
}

async function mergeGame(
  db: Database,
  { saved, hasId }: IncomingGame,
  twins: string[],
): Promise<Merged> {
  // A game with no id, or whose id is taken, gets one from its content: a second import finds it.
  const contentId = (attempt: number): string =>
    `copy-${hash(setupOf(saved.record) + canonical(saved.record.moves))}-${attempt}`;
  for (const id of hasId ? [] : twins) {
    const stored = await readGame(db, id);
    if (stored && relate(stored, saved) === 'known') return { id, result: 'known' };
  }
  for (let attempt = hasId ? 0 : 1; ; attempt++) {
    const id = attempt === 0 ? saved.record.id : contentId(attempt);
    const stored = await readGame(db, id);
    const result = stored ? relate(stored, saved) : 'added';
    if (result === 'different') continue;
    if (result !== 'known')
      await writeGame(db, { ...saved, record: { ...saved.record, id } }, newId());
    return { id, result: hasId && attempt > 0 && result === 'added' ? 'forked' : result };
  }
}

function twinKey(row: Pick<GameRow, 'game' | 'players' | 'rules'>, moveCount: number): string {
  return `${moveCount} ${setupOf(row)}`;
}

/** Stores everything or nothing. It never overwrites a different game, or doubles the same one. */
export function mergeIn({ games, roster }: ReadFile): Promise<Merger> {
  return withDatabase(
    (db) =>
      db.transaction('rw', db.games, db.pages, db.roster, async () => {
        const own = await readRoster(db);
        const wasEmpty = own.length === 0 && (await db.games.count()) === 0;
        const twins = new Map<string, string[]>();
        for (const row of games.every(({ hasId }) => hasId) ? [] : await db.games.toArray()) {
          const key = twinKey(row, row.moveCount);
          twins.set(key, [...(twins.get(key) ?? []), row.id]);
        }
        const merged: Merged[] = [];
        for (const game of games) {
          const { record } = game.saved;
          merged.push(
            await mergeGame(db, game, twins.get(twinKey(record, record.moves.length)) ?? []),
          );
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
