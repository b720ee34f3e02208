import { newId } from '../device/entropy';
import type { SavedGame } from '../engine/saved';
import { nameKey } from '../table/names';
import { withDatabase, type Database, type GameRow, type Regular } from './database';
import { readGame, writeGame, type StoredGame } from './games';

export interface Incoming {
  games: { saved: SavedGame; hasId: boolean }[];
  roster: Regular[];
}

export interface Merged {
  id: string;
  /** `advanced`: the file holds the same game, played further. */
  result: 'added' | 'advanced' | 'known';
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

/** FNV-1a. A collision only costs a comparison, since ids are never trusted alone. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 0).toString(36);
}

function relate(stored: StoredGame, { record }: SavedGame): Merged['result'] | 'different' {
  const shared = Math.min(stored.record.moves.length, record.moves.length);
  const isSame =
    !stored.damage &&
    setupOf(stored.record) === setupOf(record) &&
    canonical(stored.record.moves.slice(0, shared)) === canonical(record.moves.slice(0, shared));
  if (!isSame) return 'different';
  return record.moves.length > shared ? 'advanced' : 'known';
}

async function mergeGame(
  db: Database,
  { saved, hasId }: Incoming['games'][number],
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
    return { id, result };
  }
}

async function mergeRoster(db: Database, roster: Regular[]): Promise<void> {
  const known = new Set(
    (await db.roster.toArray()).flatMap(({ id, name }) => [id, nameKey(String(name))]),
  );
  for (const regular of roster) {
    if (known.has(regular.id) || known.has(nameKey(regular.name))) continue;
    known.add(regular.id).add(nameKey(regular.name));
    await db.roster.add(regular);
  }
}

function twinKey(row: Pick<GameRow, 'game' | 'players' | 'rules'>, moveCount: number): string {
  return `${moveCount} ${setupOf(row)}`;
}

/** Stores everything or nothing. It never overwrites a different game, or doubles the same one. */
export function mergeIn({ games, roster }: Incoming): Promise<Merged[]> {
  return withDatabase(
    (db) =>
      db.transaction('rw', db.games, db.pages, db.roster, async () => {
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
        await mergeRoster(db, roster);
        return merged;
      }),
    IMPORT_PATIENCE_MS,
  );
}
