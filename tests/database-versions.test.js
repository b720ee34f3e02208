import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { reload } from '../src/lib/device/app/reload.svelte';
import { FORMAT_VERSION } from '../src/lib/engine/record';
import { t } from '../src/lib/language/messages.svelte';
import { Autosave } from '../src/lib/storage/autosave';
import { deleteEverything, withDatabase } from '../src/lib/storage/database';
import { deleteGame } from '../src/lib/storage/games';
import { finishedSince, listGames, unlistedIds } from '../src/lib/storage/listings';
import { openGame } from '../src/lib/storage/open-game';
import { tryStorage } from '../src/lib/storage/problems';
import { changeRoster, listRoster } from '../src/lib/storage/roster';
import { makeBackup } from '../src/lib/storage/backup';
import { unsaved } from '../src/lib/storage/unsaved';
import { importAndReport } from '../src/routes/games/import-report';
import { latestInProgress } from '../src/routes/latest-game';
import { restoreDatabase } from './fixtures/v1/restore.js';
import { matchOf } from './support.js';

const fixture = (path) => readFileSync(`tests/fixtures/${path}.json`, 'utf8');
const done = (request) =>
  new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

/** The database as it is, read without the app's help. */
async function dump() {
  const db = await done(indexedDB.open('parlour'));
  const stores = {};
  for (const name of db.objectStoreNames)
    stores[name] = await done(db.transaction(name).objectStore(name).getAll());
  db.close();
  return { version: db.version, stores };
}

let local;

beforeEach(() => {
  local = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key),
    setItem: (key, value) => local.set(key, value),
  });
  unsaved.clear();
  reload.reason = null;
});

test.each([1, 2, 3])(
  'a version %i database opens whole, and then shuts an earlier release out',
  async (version) => {
    const released = JSON.parse(fixture(`v${version}/database`));
    await restoreDatabase(released);
    const before = await dump();
    expect(await latestInProgress()).toBeDefined();
    for (const { id, moveCount } of released.stores.games.rows)
      expect((await openGame(id)).match.moves).toHaveLength(moveCount);
    await changeRoster((roster) => roster);
    const after = await dump();
    expect(after.stores).toEqual({ evenings: [], ...before.stores });
    // The releases refuse a database that is ten or more ahead of their own.
    const lead = version < FORMAT_VERSION ? 10 : 0;
    expect(after.version).toBeGreaterThanOrEqual(released.version + lead);
    expect(reload.reason).toBeNull();
  },
);

describe.each([
  ['that was told of it', () => {}],
  ['whose connection had dropped', () => withDatabase((db) => db.backendDB().close())],
])('beside a newer release, which has dropped a store, in a tab %s', (_, prepare) => {
  let newer;

  beforeEach(async () => {
    await done(indexedDB.deleteDatabase('parlour'));
    await new Autosave({ id: 'a' }).save(matchOf('lifeboat', 4));
    await prepare();
    const opening = indexedDB.open('parlour', (await dump()).version + 10);
    opening.onupgradeneeded = () => opening.result.deleteObjectStore('roster');
    (await done(opening)).close();
    newer = await dump();
  });

  const problemIn = async (work) => (await tryStorage(work)).problem;

  test.each([
    ['a list', () => problemIn(listGames('playing', 10))],
    ['the standings', () => problemIn(finishedSince())],
    ['the search for damaged games', () => problemIn(unlistedIds())],
    ['a backup', () => problemIn(makeBackup())],
    ['deleting a game', () => problemIn(deleteGame('a'))],
    ['deleting everything', () => problemIn(deleteEverything())],
    ['reading the roster', () => problemIn(listRoster())],
    ['changing the roster', () => problemIn(changeRoster(() => []))],
    ['opening a game', async () => (await openGame('a')).storageProblem],
    [
      'saving a game',
      async () => {
        const autosave = new Autosave({ id: 'b' });
        await autosave.save(matchOf('lifeboat', 4));
        return autosave.problem;
      },
    ],
  ])('%s asks for a reload and changes nothing', async (_, attempt) => {
    expect([await attempt(), reload.reason]).toEqual(['outdated', 'outdated']);
    expect([await dump(), local.size]).toEqual([newer, 0]);
  });

  test('an import asks for a reload and changes nothing', async () => {
    const { text } = await importAndReport(new File([fixture('v2/backup')], 'backup.json'));
    expect(text()).toContain(t('storage.outdated'));
    expect([await dump(), local.size]).toEqual([newer, 0]);
  });

  test('home offers no game', async () => {
    expect(await latestInProgress()).toBeUndefined();
    expect(await dump()).toEqual(newer);
  });
});
