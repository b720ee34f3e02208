// Two copies of one game: whether they are the same, and what this device keeps of each.
import * as v from 'valibot';
import { isFault } from '../engine/faults';
import { range } from '../engine/lists';
import { traitsOf } from '../engine/notes';
import { extrasSchema, type Note } from '../engine/record';
import { digestOf } from '../runner/corrections';
import { toSaved, withProgress } from '../runner/match';
import { FRESH_PROGRESS, type Progress, progressSchema } from '../runner/progress';
import type { SavedGame } from '../runner/saved';
import type { GameRow } from './database';
import type { StoredGame } from './games';
import { restoreMatch } from './restore';

type AnyRecord = StoredGame['record'] | SavedGame['record'];

/** JSON that does not depend on the order of keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function setupOf({
  game,
  players,
  rules,
}: StoredGame['record'] | Pick<GameRow, 'game' | 'players' | 'rules'>): string {
  return canonical([game, Array.isArray(players) && players.map((player) => player?.name), rules]);
}

function notesOf(record: AnyRecord): Note[] {
  return v.parse(extrasSchema.entries.notes, record.notes) ?? [];
}

/** The names that a game began with. */
function startOf(record: AnyRecord): string {
  const { game, players, rules } = record;
  if (!Array.isArray(players)) return '';
  const notes = notesOf(record);
  const firstName = (seat: number): unknown =>
    notes.find((note) => note.seat === seat && note.formerName)?.formerName ?? players[seat]?.name;
  return canonical([
    game,
    players.flatMap((player, seat) => (player?.late ? [] : [firstName(seat)])),
    rules,
  ]);
}

/** The notes in `notes` that `others` lacks. Undo moves a note back, so its place is no part of it. */
function notesOnlyIn(notes: Note[], others: Note[]): Note[] {
  const keyOf = (note: Note): string => canonical({ ...note, at: 0 });
  const unmatched = others.map(keyOf);
  return notes.filter((note) => {
    const index = unmatched.indexOf(keyOf(note));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

function hasNewPlayers(record: AnyRecord, other: AnyRecord): boolean {
  return (
    canonical(record.players) !== canonical(other.players) &&
    notesOnlyIn(notesOf(record), notesOf(other)).some((note) => traitsOf(note).changes)
  );
}

/** The indexes of the moves that both records have, and that are not the same in both. */
function differences(record: AnyRecord, other: AnyRecord): number[] {
  return range(Math.min(record.moves.length, other.moves.length)).filter(
    (at) => canonical(record.moves[at]) !== canonical(other.moves[at]),
  );
}

/** Each value that differs between two moves, as it was and as it is. */
function changesBetween(was: unknown, now: unknown): [unknown, unknown][] {
  if (!was || !now || typeof was !== 'object' || typeof now !== 'object')
    return was === now ? [] : [[was, now]];
  const [before, after] = [was, now].map((part) => new Map(Object.entries(part)));
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    changesBetween(before.get(key), after.get(key)),
  );
}

/** The corrections that led from one value to the other, perhaps by way of more mistakes. */
function correctionsBetween([was, now]: [unknown, unknown], notes: Note[]): Note[] | undefined {
  const ways = new Map<unknown, Note[]>([[was, []]]);
  for (const note of notes) {
    const [wrong, right] = note.numbers ?? [];
    const way = ways.get(wrong);
    if (way && !ways.has(right)) ways.set(right, [...way, note]);
  }
  return ways.get(now);
}

/** True if each value that `record` changed has corrections of its own that say so. */
function isAccountedFor(record: AnyRecord, other: AnyRecord, corrections: Note[]): boolean {
  const unused = new Set(corrections);
  const changesAt = (at: number): [unknown, unknown][] =>
    corrections.some(({ kind, numbers }) => kind === 'corrected-entry' && numbers?.[2] === at)
      ? [[digestOf(other.moves[at]), digestOf(record.moves[at])]]
      : changesBetween(other.moves[at], record.moves[at]);
  return differences(record, other).every((at) =>
    changesAt(at).every((change) => {
      // Format version 2 does not say which move was corrected.
      const candidates = [...unused].filter(
        (note) => note.at > at && (note.numbers?.[2] ?? at) === at,
      );
      const way = correctionsBetween(change, candidates);
      for (const note of way ?? []) unused.delete(note);
      return way !== undefined;
    }),
  );
}

function isCorrection({ kind }: Note): boolean {
  return kind === 'corrected' || kind === 'corrected-entry';
}

/** True if `record` is `other` with typed values put right, and perhaps played further. */
function isCorrectionOf(record: AnyRecord, other: AnyRecord): boolean {
  const corrections = notesOnlyIn(notesOf(record), notesOf(other)).filter(isCorrection);
  return (
    corrections.length > 0 &&
    record.moves.length >= other.moves.length &&
    isAccountedFor(record, other, corrections) &&
    !notesOnlyIn(notesOf(other), notesOf(record)).some(isCorrection)
  );
}

/** With the same id, it is the same game whoever has been renamed, has left or has come late. */
export function isSameGame({ record: own, isDamaged }: StoredGame, { record }: SavedGame): boolean {
  const isSameSetup =
    own.id === record.id ? startOf(own) === startOf(record) : setupOf(own) === setupOf(record);
  const hasGoneOnHere = own.moves.length > record.moves.length || hasNewPlayers(own, record);
  return (
    !isDamaged &&
    isSameSetup &&
    !(hasGoneOnHere && hasNewPlayers(record, own)) &&
    (differences(own, record).length === 0 ||
      (own.id === record.id && (isCorrectionOf(own, record) || isCorrectionOf(record, own))))
  );
}

function progressOf({ progress }: StoredGame): Progress {
  return v.parse(v.fallback(progressSchema, FRESH_PROGRESS), progress);
}

/** `game` behind the PINs of this device's copy, and behind any wait that wrong ones have begun. */
export function withPinsOf(stored: StoredGame, game: SavedGame): SavedGame {
  const { record, progress } = game;
  const { pins, wrongPins } = progressOf(stored);
  const hasPins = v.parse(extrasSchema.entries.table, stored.record.table)?.pins;
  const table = record.table && { ...record.table, pins: hasPins || record.table.pins };
  return { ...game, record: { ...record, table }, progress: { ...progress, pins, wrongPins } };
}

/** True if the file's table options, such as a sheet's title, were set after this device's. */
function hasNewerTable(own: AnyRecord, { table, updatedAt }: SavedGame['record']): boolean {
  const ours = v.parse(extrasSchema, own);
  const isLater = (one?: string, other?: string): boolean =>
    one !== undefined && (other === undefined || Date.parse(one) > Date.parse(other));
  if (canonical(ours.table) === canonical(table)) return false;
  // Format version 2 does not say when a table was changed.
  return table?.changedAt || ours.table?.changedAt
    ? isLater(table?.changedAt, ours.table?.changedAt)
    : isLater(updatedAt, ours.updatedAt);
}

/**
 * This device's copy with whatever the file adds: moves, players, table options or notes. It loses
 * no note and no PIN. Null if the file adds nothing.
 */
export async function caughtUp(stored: StoredGame, file: SavedGame): Promise<SavedGame | null> {
  const [own, theirs] = [stored.record, file.record];
  const hasMoves = theirs.moves.length > own.moves.length || isCorrectionOf(theirs, own);
  // A scoresheet's new player has a move, and no note.
  const hasPlayers = hasNewPlayers(theirs, own) || (hasMoves && !hasNewPlayers(own, theirs));
  const hasTable = hasNewerTable(own, theirs);
  const newNotes = notesOnlyIn(notesOf(theirs), notesOf(own));
  if (!hasMoves && !hasPlayers && !hasTable && newNotes.length === 0) return null;

  const isAhead = hasMoves || hasPlayers;
  const from = (isTheirs: boolean): AnyRecord => (isTheirs ? theirs : own);
  const record = {
    ...from(hasMoves),
    players: from(hasPlayers).players,
    unseen: from(hasPlayers).unseen,
    table: from(hasTable).table,
    notes: [...notesOf(own), ...newNotes],
  };
  const restored = await restoreMatch({ record, progress: isAhead ? null : stored.progress });
  if (isFault(restored)) return null;
  const { opened, notesSeen, notesAnnounced } = progressOf(stored);
  const { createdAt = theirs.createdAt, updatedAt = theirs.updatedAt } = v.parse(
    extrasSchema,
    record,
  );
  const match = withProgress(restored.match, { opened, notesSeen, notesAnnounced });
  return withPinsOf(stored, toSaved(match, { id: theirs.id, createdAt, updatedAt }));
}
