import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { eveningsOf, resultsOf, standingsAfter } from '../src/lib/players/evenings';
import { readFile } from '../src/lib/records/file';
import { applyAction } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { Autosave } from '../src/lib/storage/autosave';
import { makeBackup } from '../src/lib/storage/backup';
import { deleteEverything, withDatabase } from '../src/lib/storage/database';
import {
  endEvening,
  eveningsWith,
  listMarks,
  loadEvening,
  nameEvening,
  resumeEvening,
  runningEvening,
} from '../src/lib/storage/evenings';
import { deleteGame } from '../src/lib/storage/games';
import { finishedSince } from '../src/lib/storage/listings';
import { mergeIn } from '../src/lib/storage/merge';
import { openGame } from '../src/lib/storage/open-game';
import { unsaved } from '../src/lib/storage/unsaved';
import { restoreDatabase } from './fixtures/v1/restore.js';
import { bytesOf, matchOf, SEEDED } from './support.js';

const START = Date.parse('2026-05-01T20:00:00Z');
const at = (hours) => vi.setSystemTime(START + hours * 3_600_000);
const score = (match, player, points) =>
  applyAction(match, { moves: [{ type: 'points', player, round: 1, points }] });
const finish = (match) => applyAction(match, { moves: [{ type: 'finish' }] });

async function play(id, hours, scores = [3, 2, 1]) {
  at(hours);
  const match = scores.reduce(
    (so, one, seat) => score(so, seat, one),
    matchOf('scoresheet', scores.length),
  );
  await new Autosave({ id }).save(finish(match));
}

const idsOf = (evening) => evening.games.map(({ id }) => id).join('');
const history = async () =>
  (await eveningsWith(await finishedSince())).map((one) => `${one.name} ${idsOf(one)}`.trim());
const pointsIn = ({ games }) =>
  standingsAfter(resultsOf(games, [])).map(({ name, points }) => `${name} ${points}`);
const backUp = async () => JSON.parse((await makeBackup()).files[0]);
const restore = async (backup) => mergeIn(await readFile(bytesOf(backup)));

beforeEach(deleteEverything);
beforeEach(() => void vi.stubGlobal('localStorage', { getItem() {}, setItem() {} }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  unsaved.clear();
});

test('an evening starts with its first game, runs past midnight and ends after a long gap', async () => {
  await play('p', -1, [4]);
  expect(await runningEvening()).toBeNull();
  for (const [id, hours] of Object.entries({ a: 0, b: 5, c: 11 })) await play(id, hours);
  expect(pointsIn(await runningEvening())).toEqual(['P0 360', 'P1 180', 'P2 0']);
  at(17.1);
  expect(await runningEvening()).toBeNull();
  await play('d', 17.1);
  expect(await history()).toEqual(['pabc', 'd']);
});

test('a game after the end starts a new evening, and taking the end back joins them', async () => {
  await play('a', 0);
  const evening = await runningEvening();
  await endEvening(evening);
  await endEvening(evening);
  expect([await runningEvening(), (await listMarks()).length]).toEqual([null, 1]);
  expect(await loadEvening()).toMatchObject({ hasEnded: true, canResume: true });
  await play('b', 1);
  const ended = await backUp();
  expect(await history()).toEqual(['a', 'b']);
  await resumeEvening(await loadEvening('a'));
  await restore(ended);
  expect(idsOf(await runningEvening())).toBe('ab');
  await endEvening(await runningEvening());
  at(8);
  expect(await loadEvening('a')).toMatchObject({ hasEnded: true, canResume: false });
});

test('a name outlasts deleting any game and looking at another', async () => {
  await play('a', 0);
  await nameEvening(await runningEvening(), 'Party');
  await play('b', 2);
  await play('c', 4);
  await play('d', 48);
  const { match, store } = await openGame('b');
  await store.save(match);
  await deleteGame('a');
  expect(await history()).toEqual(['Party bc', 'd']);
  await nameEvening(await loadEvening('c'), '');
  expect(await history()).toEqual(['bc', 'd']);
});

test('a corrected result changes the points', async () => {
  await play('a', 0);
  expect(pointsIn(await runningEvening())[0]).toBe('P0 120');
  const { match, store } = await openGame('a');
  await store.save(undo(match));
  expect(await runningEvening()).toBeNull();
  await store.save(finish(score(undo(match), 2, 9)));
  expect(pointsIn(await runningEvening())).toEqual(['P2 120', 'P0 60', 'P1 0']);
});

test('a corrected game keeps its evening across reloads, unless it gains a round on another day', async () => {
  await play('a', 0);
  await play('b', 1);
  await endEvening(await runningEvening());
  const reopen = async (id, hours, round) => {
    const add = (match) =>
      applyAction(match, { moves: [{ type: 'points', player: 2, round, points: hours }] });
    for (const [index, step] of [undo, add, finish].entries()) {
      at(hours + index);
      const { match, store } = await openGame(id);
      await store.save(step(match));
    }
    return history();
  };
  expect(await reopen('b', 2, 2)).toEqual(['ab']);
  expect(await reopen('b', 20, 2)).toEqual(['ab']);
  expect(await reopen('a', 30, 1)).toEqual(['ab']);
  expect(await reopen('b', 40, 3)).toEqual(['a', 'b']);
});

test('the latest evening is found for a day, ended or not', async () => {
  await play('a', 0);
  await endEvening(await runningEvening());
  at(23);
  expect(await loadEvening()).toMatchObject({ id: 'a', hasEnded: true });
  at(25);
  expect(await loadEvening()).toBeNull();
});

test('a backup carries names and ends, and a second import changes nothing', async () => {
  await play('a', 0);
  await nameEvening(await runningEvening(), 'Old name');
  const older = await backUp();
  await nameEvening(await runningEvening(), 'Party');
  await endEvening(await runningEvening());
  await play('b', 1);
  const backup = await backUp();
  await deleteEverything();
  expect(await listMarks()).toEqual([]);
  await restore(older);
  for (const file of [backup, backup, older]) {
    await restore(file);
    expect(await history()).toEqual(['Party a', 'b']);
    expect(await backUp()).toMatchObject({ evenings: backup.evenings });
  }
});

test('a friend’s backup neither renames nor divides an evening here', async () => {
  await play('x', 1);
  at(9);
  await nameEvening(await loadEvening('x'), 'Theirs');
  at(1);
  await endEvening(await runningEvening());
  const theirs = await backUp();
  await deleteEverything();
  await play('a', 0);
  await play('b', 2);
  await nameEvening(await runningEvening(), 'Ours');
  for (const file of [theirs, theirs]) {
    await restore(file);
    expect(await history()).toEqual(['Ours axb']);
  }
});

test('an imported name is cleaned, and a damaged mark costs nothing else', async () => {
  await play('a', 0);
  const time = '2026-05-01T22:00:00+02:00';
  const mark = { id: 'm', kind: 'name', from: time, to: time, changedAt: time };
  const evenings = [null, { ...mark, id: 'n', from: 'soon' }, { ...mark, name: ' A\u202e\n b ' }];
  await restore({ ...(await backUp()), evenings });
  expect(await history()).toEqual(['A b a']);
});

test('a game that could not be saved counts, even with no storage at all', async () => {
  await play('a', 0);
  const refuse = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);
  await play('b', 1, [1, 3, 2]);
  expect(pointsIn(await loadEvening('b'))).toEqual(['P1 180', 'P0 120', 'P2 60']);
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(refuse);
  expect(pointsIn(await loadEvening('b'))).toEqual(['P1 120', 'P2 60', 'P0 0']);
});

test('tonight is found without reading other evenings', async () => {
  for (const day of range(20)) await play(`g${day}`, day * 24);
  const read = vi.fn((row) => row);
  const hook = await withDatabase(async (db) => db.games.hook.reading);
  hook.subscribe(read);
  expect(idsOf(await runningEvening())).toBe('g19');
  hook.unsubscribe(read);
  expect(new Set(read.mock.calls.map(([{ id }]) => id))).toEqual(new Set(['g19']));
});

test('an evening is the same from whichever of its games it is found', async () => {
  const steps = fc.array(fc.record({ wait: fc.constantFrom(0.5, 3, 6, 7), then: fc.nat(5) }), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      await deleteEverything();
      let hours = 0;
      for (const [index, { wait, then }] of all.entries()) {
        await play(`g${index}`, (hours += wait));
        if (then === 0) await endEvening(await runningEvening());
        if (then === 1) await nameEvening(await runningEvening(), `N${index}`);
        if (then === 2) await deleteGame(`g${index - 1}`);
      }
      const whole = eveningsOf(await finishedSince(), await listMarks(), Date.now());
      for (const { games, name, hasEnded, canResume } of whole)
        for (const { id } of games)
          expect(await loadEvening(id)).toMatchObject({
            name,
            hasEnded,
            canResume,
            games: games.map((game) => ({ id: game.id })),
          });
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test.each(['v1', 'v2', 'v3'])(
  'the games that %s stored fall into evenings, with places',
  async (name) => {
    const released = JSON.parse(readFileSync(`tests/fixtures/${name}/database.json`, 'utf8'));
    await withDatabase(async (db) => db.close());
    await restoreDatabase(released);
    const finished = released.stores.games.rows.filter(({ status }) => status === 'finished');
    const games = (await eveningsWith(await finishedSince())).flatMap((evening) => evening.games);
    expect(finished.length).toBeGreaterThan(0);
    for (const { id, updatedAt, summary } of finished) {
      const game = games.find((one) => one.id === id);
      const { bySeat } = game.summary.places;
      expect(game.updatedAt).toBe(updatedAt);
      expect(range(bySeat.length).filter((seat) => bySeat[seat] === 1)).toEqual(
        summary.outcome.winners,
      );
    }
  },
);
