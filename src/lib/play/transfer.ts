import * as v from 'valibot';
import { newId } from '../device/entropy';
import { decodeJson, MAX_FILE_BYTES } from '../engine/decode';
import {
  describeFault,
  FORMAT_VERSION,
  isFault,
  isObject,
  versionFault,
  type Fault,
} from '../engine/record';
import type { SavedGame } from '../engine/saved';
import { describeIssue } from '../engine/schema';
import { readRecord } from '../games/reader';
import { allGameIds, loadGame } from '../storage/games';
import type { Incoming } from '../storage/merge';
import { listRoster, regularSchema } from '../storage/roster';
import { resumeMatch, toSaved } from './match';
import { unsaved } from './unsaved';

export const BACKUP_FORMAT = 'parlour-backup';

export interface ReadFile extends Incoming {
  isBackup: boolean;
}

async function readGame(raw: unknown): Promise<{ saved: SavedGame; hasId: boolean } | Fault> {
  const read = await readRecord(raw);
  if (isFault(read)) return read;
  const now = new Date().toISOString();
  const { id, createdAt = now, updatedAt = createdAt } = read.record;
  // The list sorts these as text, so they all need one time zone.
  const stamp = { id: id ?? newId(), createdAt, updatedAt: new Date(updatedAt).toISOString() };
  return { saved: toSaved(resumeMatch(read), stamp), hasId: id !== undefined };
}

async function readBackup(raw: Record<string, unknown>): Promise<ReadFile | Fault> {
  const wrongVersion = versionFault(raw.version);
  if (wrongVersion) return wrongVersion;
  if (!Array.isArray(raw.games))
    return { error: 'The backup’s "games" is missing or is not a list.' };
  const parsed = v.safeParse(v.object({ roster: v.optional(v.array(regularSchema), []) }), raw, {
    abortEarly: true,
  });
  if (!parsed.success) return { error: `In the backup, ${describeIssue(parsed.issues[0])}.` };
  const games: ReadFile['games'] = [];
  for (const [index, candidate] of raw.games.entries()) {
    const game = await readGame(candidate);
    if (isFault(game))
      return { error: `Game ${index + 1} of the backup is refused. ${describeFault(game)}` };
    games.push(game);
  }
  return { isBackup: true, games, roster: parsed.output.roster };
}

/** Checks a whole file, one game or a backup, before anything is stored. */
export async function readFile(bytes: Uint8Array): Promise<ReadFile | Fault> {
  const decoded = decodeJson(bytes);
  if (isFault(decoded)) return decoded;
  const { json } = decoded;
  if (isObject(json) && json.format === BACKUP_FORMAT) return readBackup(json);
  const game = await readGame(json);
  return isFault(game) ? game : { isBackup: false, games: [game], roster: [] };
}

/** A game's latest record, even one that is damaged or that could not be saved. */
export async function storedRecord(
  id: string,
): Promise<{ record: object; damage: string | null } | null> {
  const kept = unsaved.get(id);
  return kept ? { record: kept.keeper.saved(kept.match).record, damage: null } : loadGame(id);
}

export interface Backup {
  /** More than one only when a single file would be too large to import. */
  files: string[];
  damagedCount: number;
}

/** Damaged games go in a list of their own, so that they cannot stop the rest being imported. */
export async function makeBackup(maxBytes = MAX_FILE_BYTES * 0.9): Promise<Backup> {
  const roster = await listRoster();

  const parts = [{ games: [] as unknown[], damaged: [] as unknown[], bytes: 0 }];
  for (const id of new Set([...(await allGameIds()), ...unsaved.keys()])) {
    const stored = await storedRecord(id);
    if (!stored) continue;
    const bytes = new TextEncoder().encode(JSON.stringify(stored.record)).length;
    if (parts[0].bytes > 0 && parts[0].bytes + bytes > maxBytes)
      parts.unshift({ games: [], damaged: [], bytes: 0 });
    const isDamaged = stored.damage !== null || isFault(await readRecord(stored.record));
    parts[0][isDamaged ? 'damaged' : 'games'].push(stored.record);
    parts[0].bytes += bytes;
  }
  return {
    files: parts
      .reverse()
      .map(({ games, damaged }) =>
        JSON.stringify({ format: BACKUP_FORMAT, version: FORMAT_VERSION, roster, games, damaged }),
      ),
    damagedCount: parts.flatMap(({ damaged }) => damaged).length,
  };
}
