import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Keeper } from '../src/lib/play/keeper';
import { undo } from '../src/lib/play/steps';
import { makeBackup, readFile } from '../src/lib/play/transfer';
import { unsaved } from '../src/lib/play/unsaved';
import { deleteEverything, withDatabase } from '../src/lib/storage/database';
import { allGameIds, deleteGame, loadGame } from '../src/lib/storage/games';
import { listGames, unlistedIds } from '../src/lib/storage/listings';
import { mergeIn } from '../src/lib/storage/merge';
import { listRoster, saveRegulars } from '../src/lib/storage/roster';
import { bytesOf, loadCase, matchOf, randomGame, recordOf } from './support.js';

const steps = randomGame(matchOf('lifeboat', 4), 1);
const importing = async (file) =>
  mergeIn(await readFile(file instanceof Uint8Array ? file : bytesOf(file)));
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
afterEach(() => {
  vi.restoreAllMocks();
  unsaved.clear();
});

describe('saving', () => {
  test('every step, and an undo across a page, reads back as it was', async () => {
    const keeper = new Keeper('a');
    for (const match of steps.flatMap((step) =>
      step.moves.length === 101 ? [step, undo(step), step] : step,
    )) {
      await keeper.save(match);
      const { moves, state, progress, unseen } = (await Keeper.open('a')).match;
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
    const keeper = new Keeper('a');
    await keeper.save(long.at(-2));
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await keeper.save(long.at(-1));
    expect(long.at(-1).moves.length).toBeGreaterThan(2000);
    expect(put.mock.contexts.map(({ name }) => name)).toEqual(['games', 'pages']);
  });

  test('a lost connection is reopened, and the move is stored once', async () => {
    const keeper = new Keeper('a');
    await keeper.save(steps[10]);
    failPuts('UnknownError', 1);
    await keeper.save(steps[11]);
    expect([keeper.trouble, await movesOf('a')]).toEqual([null, steps[11].moves]);
  });

  test('a full disk is named, play goes on from memory, and a later save catches up', async () => {
    const keeper = new Keeper('a');
    await keeper.save(steps[10]);
    const failing = failPuts('QuotaExceededError');
    await keeper.save(steps[11]);
    expect([keeper.trouble, await movesOf('a')]).toEqual(['full', steps[10].moves]);
    expect((await Keeper.open('a')).match).toBe(steps[11]);
    failing.mockRestore();
    await keeper.save(steps[160]);
    expect([keeper.trouble, await movesOf('a')]).toEqual([null, steps[160].moves]);
  });

  test('a stale tab cannot write over a newer one, and gets the newer game', async () => {
    const first = new Keeper('a');
    await first.save(steps[10]);
    const { keeper: second } = await Keeper.open('a');
    await first.save(steps[12]);
    expect((await second.save(steps[11])).moves).toEqual(steps[12].moves);
    expect(await movesOf('a')).toEqual(steps[12].moves);
  });

  test('a game deleted elsewhere comes back only when asked for', async () => {
    const keeper = new Keeper('a');
    await keeper.save(steps[10]);
    await deleteGame('a');
    await keeper.save(steps[11]);
    expect([keeper.trouble, await loadGame('a')]).toEqual(['deleted', null]);
    keeper.restore();
    await keeper.save(steps[11]);
    expect(await movesOf('a')).toEqual(steps[11].moves);
  });

  test('damaged games leave the list, the others and the backup usable', async () => {
    for (const id of ['fine', 'no-players', 'no-date', 'no-moves'])
      await new Keeper(id).save(steps[10]);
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
    expect(await Keeper.open('no-moves')).toMatchObject({ problem: 'damaged' });
    const { files, damagedCount } = await makeBackup();
    expect([damagedCount, (await readFile(Buffer.from(files[0]))).games.length]).toEqual([2, 2]);
  });
});

describe('importing', () => {
  test('the same game twice, with an id or without, makes one game', async () => {
    for (const record of [loadCase('lifeboat-shared-win'), recordOf(steps[20])]) {
      const [first] = await importing(record);
      expect(await importing(record)).toEqual([{ id: first.id, result: 'known' }]);
      expect(await importing({ ...record, id: undefined })).toEqual([
        { id: first.id, result: 'known' },
      ]);
    }
    expect(await allGameIds()).toHaveLength(2);
  });

  test('an older copy changes nothing, and a later one carries the game on', async () => {
    await importing(recordOf(steps[20]));
    expect(await importing(recordOf(steps[10]))).toEqual([{ id: 'one', result: 'known' }]);
    expect(await movesOf('one')).toEqual(steps[20].moves);
    expect(await importing(recordOf(steps[30]))).toEqual([{ id: 'one', result: 'advanced' }]);
    expect(await movesOf('one')).toEqual(steps[30].moves);
  });

  test('a different game with the same id is kept beside it, once', async () => {
    const rival = recordOf(randomGame(matchOf('lifeboat', 4), 2)[40]);
    await importing(recordOf(steps[20]));
    await importing(rival);
    await importing(rival);
    expect([await movesOf('one'), (await allGameIds()).length]).toEqual([steps[20].moves, 2]);
  });

  test('a failure part-way stores nothing', async () => {
    const read = await readFile(
      bytesOf({
        format: 'parlour-backup',
        version: 1,
        games: [recordOf(steps[5], 'a')],
        roster: [{ id: 'r', name: 'Ada', token: 0 }],
      }),
    );
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await expect(mergeIn(read)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(await allGameIds()).toEqual([]);
  });

  test('a backup too large for one file comes in parts that restore everything', async () => {
    await saveRegulars([{ id: 'r', name: 'Ada', token: 3 }]);
    for (const id of ['a', 'b', 'c']) await new Keeper(id).save(steps.at(-1));
    const before = await makeBackup();
    const { files } = await makeBackup(10_000);
    expect(files).toHaveLength(3);
    await deleteEverything();
    for (const file of files) await importing(Buffer.from(file));
    expect(JSON.parse((await makeBackup()).files[0])).toEqual(JSON.parse(before.files[0]));
  });
});

describe('format version 1 opens whole', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.json`);
  const database = JSON.parse(fixture('database'));

  async function expectEveryGame() {
    expect(database.stores.games.rows.length).toBeGreaterThanOrEqual(7);
    for (const { id, summary, players, moveCount } of database.stores.games.rows) {
      const { match } = await Keeper.open(id);
      expect(match.players).toEqual(players);
      expect(match.moves).toHaveLength(moveCount);
      expect(match.module.game.outcome(match.state)).toEqual(summary.outcome);
    }
    expect(await listRoster()).toEqual(expect.arrayContaining(database.stores.roster.rows));
  }

  test('from a backup', async () => {
    await importing(fixture('backup'));
    await expectEveryGame();
  });

  test('from an exported game', async () => {
    const [{ id }] = await importing(fixture('game'));
    expect((await loadGame(id)).record).toMatchObject(JSON.parse(fixture('game')));
  });

  test('from a database', async () => {
    const { restoreDatabase } = await import('./fixtures/v1/restore.js');
    await restoreDatabase(database);
    await expectEveryGame();
    for (const { id, progress } of database.stores.games.rows)
      expect((await Keeper.open(id)).match.progress).toEqual(progress);
  });
});
