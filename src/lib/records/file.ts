import * as v from 'valibot';
import { newId } from '../device/entropy';
import { type Fault, fault, isFault, reasonOf } from '../engine/faults';
import { isObject, versionFault } from '../engine/record';
import { reasonOfIssue } from '../engine/schema';
import { resumeMatch, toSaved } from '../runner/match';
import { placesOf } from '../runner/places';
import type { SavedGame } from '../runner/saved';
import { BACKUP_FORMAT, type Belongings, belongingsSchema } from './backup';
import { decodeJson } from './decode';
import { readRecord } from './reader';

export interface IncomingGame {
  saved: SavedGame;
  hasId: boolean;
}

export interface ReadFile extends Belongings {
  isBackup: boolean;
  games: IncomingGame[];
  /** Games that the backup could not check, and that turn out to be damaged. */
  skippedCount: number;
}

async function readGame(raw: unknown): Promise<IncomingGame | Fault> {
  const read = await readRecord(raw);
  if (isFault(read)) return read;
  const now = new Date().toISOString();
  const { id, createdAt = now, updatedAt = createdAt } = read.record;
  // The list sorts these as text, so they all need one time zone.
  const stamp = { id: id ?? newId(), createdAt, updatedAt: new Date(updatedAt).toISOString() };
  const match = resumeMatch(read);
  const saved = toSaved(match, stamp);
  if (saved.summary.outcome) saved.summary.places = placesOf(match, saved.summary.outcome);
  return { saved, hasId: id !== undefined };
}

async function readBackup(raw: Record<string, unknown>): Promise<ReadFile | Fault> {
  const wrongVersion = versionFault(raw.version);
  if (wrongVersion) return wrongVersion;
  if (!Array.isArray(raw.games)) return fault('no-games');
  const parsed = v.safeParse(belongingsSchema, raw, { abortEarly: true });
  if (!parsed.success) return fault('bad-backup', { flaw: reasonOfIssue(parsed.issues[0]) });
  const games: IncomingGame[] = [];
  const unchecked = Array.isArray(raw.unchecked) ? raw.unchecked : [];
  for (const [index, candidate] of raw.games.entries()) {
    const game = await readGame(candidate);
    if (!isFault(game)) games.push(game);
    else if (!unchecked.includes(candidate?.id))
      return fault('bad-game-in-backup', { number: index + 1, cause: reasonOf(game) });
  }
  return { isBackup: true, games, skippedCount: raw.games.length - games.length, ...parsed.output };
}

/** Checks a whole file, one game or a backup, before anything is stored. */
export async function readFile(bytes: Uint8Array): Promise<ReadFile | Fault> {
  const decoded = decodeJson(bytes);
  if (isFault(decoded)) return decoded;
  const { json } = decoded;
  if (isObject(json) && json.format === BACKUP_FORMAT) return readBackup(json);
  const game = await readGame(json);
  return isFault(game) ? game : { isBackup: false, games: [game], skippedCount: 0, roster: [] };
}
