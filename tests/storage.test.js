import 'fake-indexeddb/auto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readFile } from '../src/lib/records/file';
import { undo } from '../src/lib/runner/undo';
import { Autosave } from '../src/lib/storage/autosave';
import { deleteEverything, withDatabase } from '../src/lib/storage/database';
import { deleteGame, loadGame } from '../src/lib/storage/games';
import { listGames, unlistedIds } from '../src/lib/storage/listings';
import { openGame } from '../src/lib/storage/open-game';
import { makeBackup } from '../src/lib/storage/backup';
import { unsaved } from '../src/lib/storage/unsaved';
import { matchOf, randomGame } from './support.js';

const steps = randomGame(matchOf('lifeboat', 4), 1);
const movesOf = async (id) => (await loadGame(id)).record.moves;

function failPuts(name, times = Infinity) {
  const real = IDBObjectStore.prototype.put;
  let failures = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'pages' && failures++ < times) throw new DOMException('', name);
    return real.apply(this, args);
  });
}

beforeEach(deleteEverything);
beforeEach(() => {
  const local = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key),
    setItem: (key, value) => local.set(key, value),
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  unsaved.clear();
});

describe('saving', () => {
  test('every step, and an undo across a page, reads back as it was', async () => {
    const autosave = new Autosave({ id: 'a' });
    for (const match of steps.flatMap((step) =>
      step.moves.length === 101 ? [step, undo(step, true), step] : step,
    )) {
      await autosave.save(match);
      const { moves, state, progress, unseen } = (await openGame('a')).match;
      expect([moves, state, progress, unseen]).toEqual([
        match.moves,
        match.state,
        match.progress,
        match.unseen,
      ]);
    }
  });

  test('a move late in a long game writes one page of moves', async () => {
    const long = randomGame(matchOf('sweethearts', 16), 1);
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(long.at(-2));
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await autosave.save(long.at(-1));
    expect(long.at(-1).moves.length).toBeGreaterThan(2000);
    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['games', 'pages']);
  });

  test('an undo late in a long game writes one page too', async () => {
    const late = randomGame(matchOf('sweethearts', 16), 1).findLast(
      ({ moves, progress: { undo: points } }) =>
        points.at(-1)?.moveCount < moves.length && !points.at(-1).needsConsent,
    );
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(late);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const back = undo(late);
    await autosave.save({ ...back, moves: structuredClone(back.moves) });
    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['games', 'pages']);
    expect(await movesOf('a')).toEqual(back.moves);
  });

  test('a step that makes no move writes no page of moves', async () => {
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(steps[10]);
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await autosave.save({ ...steps[10] });
    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['games']);
    expect(await movesOf('a')).toEqual(steps[10].moves);
  });

  test('a lost connection is reopened, and the move is stored once', async () => {
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(steps[10]);
    failPuts('UnknownError', 1);
    await autosave.save(steps[11]);
    expect([autosave.problem, await movesOf('a')]).toEqual([null, steps[11].moves]);
  });

  test('a full disk is named, play goes on from memory, and a later save catches up', async () => {
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(steps[10]);
    const failing = failPuts('QuotaExceededError');
    await autosave.save(steps[11]);
    expect([autosave.problem, await movesOf('a')]).toEqual(['full', steps[10].moves]);
    expect((await openGame('a')).match.moves).toEqual(steps[11].moves);
    failing.mockRestore();
    await autosave.save(steps[160]);
    expect([autosave.problem, await movesOf('a')]).toEqual([null, steps[160].moves]);
  });

  test('reads that meet a dropped connection together all get their answers', async () => {
    await new Autosave({ id: 'a' }).save(steps[10]);
    await withDatabase((db) => db.backendDB().close());
    expect(await Promise.all([listGames('playing', 1), movesOf('a'), unlistedIds()])).toMatchObject(
      [{ games: [{ id: 'a' }] }, steps[10].moves, []],
    );
  });

  test('a stale tab cannot write over a newer one, and gets the newer game', async () => {
    const first = new Autosave({ id: 'a' });
    await first.save(steps[10]);
    const { store: second } = await openGame('a');
    await first.save(steps[12]);
    expect((await second.save(steps[11])).match.moves).toEqual(steps[12].moves);
    expect(await movesOf('a')).toEqual(steps[12].moves);
  });

  test('a game deleted elsewhere comes back only when asked for', async () => {
    const autosave = new Autosave({ id: 'a' });
    await autosave.save(steps[10]);
    await deleteGame('a');
    await autosave.save(steps[11]);
    expect([autosave.problem, await loadGame('a')]).toEqual(['deleted', null]);
    await autosave.save(steps[11], true);
    expect(await movesOf('a')).toEqual(steps[11].moves);
  });

  test('damaged games leave the list, the others and the backup usable', async () => {
    for (const id of ['fine', 'no-players', 'no-date', 'no-moves'])
      await new Autosave({ id }).save(steps[10]);
    await withDatabase(async (db) => {
      await db.games.update('no-players', { players: 7 });
      await db.games.update('no-date', { updatedAt: undefined });
      await db.pages.delete(['no-moves', 0]);
    });
    const { games, damagedIds } = await listGames('playing', 10);
    expect([games.map(({ id }) => id).sort(), damagedIds, await unlistedIds()]).toEqual([
      ['fine', 'no-moves'],
      ['no-players'],
      ['no-date'],
    ]);
    expect(await openGame('no-moves')).toMatchObject({ problem: 'damaged' });
    const { files, damagedCount } = await makeBackup();
    expect([damagedCount, (await readFile(Buffer.from(files[0]))).games.length]).toEqual([2, 2]);
  });
});
