import { newId } from '../device/entropy';
import { EVENING_GAP_MS, type EveningMark, readMarks, stretchesOf } from '../players/evening-marks';
import { type Evening, eveningsOf } from '../players/evenings';
import { givesPoints } from '../players/placing';
import type { Listing } from '../runner/saved';
import { type Database, withDatabase } from './database';
import { finishedSince } from './listings';
import { withPlaces } from './places';
import { unsaved, unsavedListings } from './unsaved';

export type StoredEvening = Evening<Listing>;

/** The morning after, last night's standings are still one tap from home. */
const LATEST_MS = 24 * 60 * 60 * 1000;
const LAST_TIME = Date.parse('9999-12-31');

function isoOf(time: number): string {
  return new Date(Math.min(time, LAST_TIME)).toISOString();
}

export async function readStoredMarks(db: Database): Promise<EveningMark[]> {
  return readMarks(await db.evenings.toArray());
}

export function listMarks(): Promise<EveningMark[]> {
  return withDatabase(readStoredMarks);
}

/** With the games that could not be saved, in place of what is stored of them. */
export function withUnsaved(stored: Listing[]): Listing[] {
  return [
    ...unsavedListings().filter(({ summary }) => summary.outcome),
    ...stored.filter(({ id }) => !unsaved.has(id)),
  ];
}

/** Reads outwards from a span of time, until a long gap on each side shows that nothing is missing. */
async function readAround(from: number, to: number): Promise<[Listing[], EveningMark[]]> {
  let [low, high] = [from - EVENING_GAP_MS, to + EVENING_GAP_MS];
  const [first, marks] = await Promise.all([finishedSince(isoOf(low), isoOf(high)), listMarks()]);
  for (let stored = first; ;) {
    const near = stretchesOf(withUnsaved(stored), marks).filter(
      (stretch) => stretch.to >= from - EVENING_GAP_MS && stretch.from <= to + EVENING_GAP_MS,
    );
    const lower = Math.min(low, ...near.map((stretch) => stretch.from - EVENING_GAP_MS));
    const higher = Math.max(high, ...near.map((stretch) => stretch.to + EVENING_GAP_MS));
    if (lower === low && higher === high) return [stored, marks];
    const more = await Promise.all([
      lower < low ? finishedSince(isoOf(lower), isoOf(low - 1)) : [],
      higher > high ? finishedSince(isoOf(high + 1), isoOf(higher)) : [],
    ]);
    [stored, low, high] = [[...stored, ...more.flat()], lower, higher];
  }
}

/** The whole of each evening that has a game between two times. Without storage, this tab's games make them. */
async function eveningsBetween(from: number, to: number): Promise<StoredEvening[]> {
  const [stored, marks] = await readAround(from, to).catch((error): [Listing[], EveningMark[]] => {
    if (unsaved.size === 0) throw error;
    return [[], []];
  });
  return eveningsOf(withUnsaved(stored), marks, Date.now()).filter(
    ({ startedAt, lastPlayedAt }) =>
      Date.parse(startedAt) <= to && Date.parse(lastPlayedAt) >= from,
  );
}

async function placed(evening: StoredEvening): Promise<StoredEvening> {
  return { ...evening, games: await Promise.all(evening.games.map(withPlaces)) };
}

/** The whole evenings of these finished games, oldest first. */
export async function eveningsWith(games: Listing[]): Promise<StoredEvening[]> {
  if (games.length === 0) return [];
  const times = games.map(({ updatedAt }) => Date.parse(updatedAt));
  const evenings = await eveningsBetween(Math.min(...times), Math.max(...times));
  return Promise.all(evenings.map(placed));
}

/** The latest evening within this long that has given points, even if it has been ended. */
async function recentEvening(withinMs: number): Promise<StoredEvening | null> {
  const now = Date.now();
  for (const evening of (await eveningsBetween(now - withinMs, now)).reverse()) {
    const whole = await placed(evening);
    if (whole.games.some(givesPoints)) return whole;
  }
  return null;
}

/** The evening that has given points and not ended, or null. It reads no other evening, and never rejects. */
export async function runningEvening(): Promise<StoredEvening | null> {
  const evening = await recentEvening(EVENING_GAP_MS).catch(() => null);
  return evening?.hasEnded ? null : evening;
}

/** The evening with this id, or with this finished game in it. With no id, the latest of the last day. */
export async function loadEvening(id?: string | null): Promise<StoredEvening | null> {
  if (!id) return recentEvening(LATEST_MS);
  const row = unsaved.get(id)?.saved.record ?? (await withDatabase((db) => db.games.get(id)));
  const at = Date.parse(row?.updatedAt ?? '');
  if (Number.isNaN(at)) return null;
  const evening = (await eveningsBetween(at, at)).find(({ games }) =>
    games.some((game) => game.id === id),
  );
  return evening ? placed(evening) : null;
}

/** Later than the evening's other marks, even one from a device whose clock is ahead. */
function changedAt({ marks }: Evening): string {
  return isoOf(Math.max(Date.now(), ...marks.map((mark) => Date.parse(mark.changedAt) + 1)));
}

async function putMarks(marks: EveningMark[]): Promise<void> {
  await withDatabase((db) =>
    db.transaction('rw', db.evenings, () =>
      Promise.all(marks.map((mark) => db.evenings.put(mark))),
    ),
  );
}

/** An empty name takes the name away. */
export function nameEvening(evening: Evening, name: string): Promise<void> {
  const { marks, startedAt: from, lastPlayedAt: to } = evening;
  const id = marks.find(({ kind }) => kind === 'name')?.id ?? newId();
  return putMarks([{ id, kind: 'name', name, from, to, changedAt: changedAt(evening) }]);
}

/** The next game to finish starts a new evening. */
export async function endEvening(evening: Evening): Promise<void> {
  // Another tab may have finished a game, or ended the evening, since it was read.
  const latest = (await loadEvening(evening.id)) ?? evening;
  if (latest.hasEnded) return;
  // After its marks too, which may lie at games that have since been deleted.
  const at = [latest.lastPlayedAt, ...latest.marks.map(({ from }) => from)].sort().at(-1)!;
  await putMarks([
    { id: newId(), kind: 'end', isEnded: true, from: at, to: at, changedAt: changedAt(latest) },
  ]);
}

/** Takes back its end. Games that have been played since join it. */
export function resumeEvening(evening: Evening): Promise<void> {
  return putMarks(
    evening.marks.flatMap((mark) =>
      mark.kind === 'end' ? { ...mark, isEnded: false, changedAt: changedAt(evening) } : [],
    ),
  );
}
