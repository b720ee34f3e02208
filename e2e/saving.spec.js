import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/browser.ts';
import { restoreDatabase } from '../tests/fixtures/v1/restore.js';
import {
  button,
  game,
  openCover,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  settled,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { SHORT } from './support/setups.js';
import {
  downloaded,
  expect,
  expectTrueResult,
  fixture,
  test,
  watch,
  workedCase,
} from './support/test.js';

const boarding = workedCase('lifeboat-shared-win', 5);
const moveCount = async (page) => (await storedGame(page)).moves.length;

test.describe(() => {
  test.use({ reducedMotion: 'reduce' });

  for (const [id, table] of Object.entries(SHORT)) {
    const tag = id === 'dance-battle' ? ' @long' : '';
    test(`${id} goes on unchanged through a reload at every step${tag}`, async ({ page, url }) => {
      await startGame(page, url, id, table);
      const shown = () =>
        game(page).evaluate((main) => [
          main.dataset.screen,
          ...[...main.querySelectorAll('h2, ul, ol')]
            .filter((part) => !part.closest('[data-screen] > [inert]'))
            .map((part) => part.textContent),
        ]);
      let reloadedAt = null;
      let reloads = 0;
      await playOn(page, {
        async before({ screen, label }) {
          const stored = await storedGame(page);
          // The count of three ends by itself, so nothing can be compared during it.
          if (stored.revision === reloadedAt || label === 'Show them now' || label === 'Lights up')
            return;
          const before = await shown();
          await page.reload();
          await settled(page);
          expect(await storedGame(page)).toEqual(stored);
          if (screen === 'secret') {
            await expect(screenOf(page, 'privacy')).toBeVisible();
            // Opening a cover again is logged, and that save is no new step.
            await openCover(page);
          } else await expect.poll(shown).toEqual(before);
          reloadedAt = (await storedGame(page)).revision;
          reloads += 1;
          return 'again';
        },
      });
      await expectTrueResult(page);
      expect(reloads).toBeGreaterThan(20);
    });
  }
});

test('a killed browser loses no move that was shown', async ({ url, host, faults }, testInfo) => {
  async function launch() {
    const flags = [
      '--headless',
      '--remote-debugging-port=0',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ];
    if (process.getuid?.() === 0) flags.push('--no-sandbox');
    const child = spawn(
      findChromium(),
      [...flags, `--user-data-dir=${testInfo.outputPath('profile')}`, 'about:blank'],
      { detached: true },
    );
    const endpoint = await new Promise((resolve) =>
      child.stderr.on(
        'data',
        (text) => /ws:\/\/\S+/.test(text) && resolve(/ws:\/\/\S+/.exec(text)[0]),
      ),
    );
    const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
    await watch(context, { host, faults });
    const page = await context.newPage();
    // Windows has no process groups.
    const killTree = () =>
      process.platform === 'win32'
        ? execFileSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
        : process.kill(-child.pid, 'SIGKILL');
    const kill = () => Promise.all([once(child, 'exit'), killTree()]);
    return { page, kill };
  }
  const first = await launch();
  let before;
  try {
    await startGame(first.page, url, 'lifeboat', {
      ...SHORT.lifeboat,
      choose: ['Original', 'Dash'],
    });
    await playUntil(first.page, ({ count }) => count === 26);
    before = await first.page.getByRole('list', { name: /^In the/ }).allInnerTexts();
  } finally {
    await first.kill();
  }
  const { page, kill } = await launch();
  try {
    await page.goto(url);
    await page.getByRole('link', { name: /Continue Lifeboat/ }).click();
    await settled(page);
    expect(before).toHaveLength(2);
    expect(await page.getByRole('list', { name: /^In the/ }).allInnerTexts()).toEqual(before);
    // The deal, and a pick for each press after the three hand-offs.
    expect(await moveCount(page)).toBe(21);
    await playOn(page);
    await expectTrueResult(page);
  } finally {
    await kill();
  }
});

/** Makes the next writes fail as a browser would, until `window.failures` runs out. */
function failWrites(page, name, failures) {
  return page.evaluate(
    ([errorName, count]) => {
      const { put } = IDBObjectStore.prototype;
      window.failures = count;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.failures-- > 0) throw new DOMException('', errorName);
        return put.apply(this, args);
      };
    },
    [name, failures],
  );
}

test('a connection lost once is reopened without a word', async ({ page, url }) => {
  await openRecord(page, url, boarding);
  await failWrites(page, 'UnknownError', 1);
  await tap(page, 'red');
  expect(await moveCount(page)).toBe(6);
  await expect(page.getByText('Not saved')).toHaveCount(0);
});

for (const [name, message] of [
  ['UnknownError', /lost its connection/],
  ['QuotaExceededError', /storage is full/],
]) {
  test(`${name} is named, and the game can go on, be exported and be saved later`, async ({
    page,
    url,
  }) => {
    await openRecord(page, url, boarding);
    await failWrites(page, name, 1000);
    for (const color of ['red', 'green']) await tap(page, color);
    await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toContainText(message);
    await button(page, 'Export').click();
    expect(
      JSON.parse(await downloaded(page, () => button(page, 'Export anyway').click())).moves,
    ).toHaveLength(7);
    expect(await moveCount(page)).toBe(5);
    await page.evaluate(() => (window.failures = 0));
    await tap(page, 'Save again', page);
    await expect(page.getByText('Not saved')).toHaveCount(0);
    expect(await moveCount(page)).toBe(7);
  });
}

test('with no IndexedDB a game is played from memory, and says so', async ({ page, url }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await startGame(page, url, 'lifeboat', SHORT.lifeboat);
  await expect(page.getByText(/Not saved. This browser gives Parlour no storage/)).toBeVisible();
  await playUntil(page, ({ count }) => count === 10);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Continue Lifeboat/ }).click();
  await playOn(page);
  await expect(page.getByRole('heading', { name: /win/ })).toBeVisible();
});

test('a second tab cannot overwrite the first, and catches up', async ({ page, context, url }) => {
  await openRecord(page, url, boarding);
  const second = await context.newPage();
  await second.goto(page.url());
  await settled(second);
  await tap(page, 'red');
  await tap(second, 'green');
  await expect(second.getByText(/moved on in another tab/)).toBeVisible();
  await tap(second, 'purple');
  expect((await storedGame(page)).moves.slice(5).map(({ color }) => color)).toEqual([
    'red',
    'purple',
  ]);
});

test('unsaved moves are guarded on every page, until they are saved', async ({ page, url }) => {
  const warns = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await openRecord(page, url, boarding);
  await failWrites(page, 'QuotaExceededError', 1000);
  await tap(page, 'red');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('alert')).toContainText('Closing or reloading Parlour loses them');
  const [dialog] = await Promise.all([
    page.waitForEvent('dialog'),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();

  await page.evaluate(() => (window.failures = 0));
  await page.getByRole('link', { name: /Continue Lifeboat/ }).click();
  await tap(page, 'Save again', page);
  expect([await moveCount(page), await warns()]).toEqual([6, false]);
});

test('unsaved moves and another tab’s move are both kept', async ({ page, context, url }) => {
  await openRecord(page, url, boarding);
  const second = await context.newPage();
  await second.goto(page.url());
  await failWrites(page, 'QuotaExceededError', 1000);
  for (const color of ['red', 'green']) await tap(page, color);
  await tap(second, 'purple');
  await page.evaluate(() => (window.failures = 0));
  await tap(page, 'Save again', page);
  await expect(page.getByText(/Both versions are kept/)).toBeVisible();
  await expect(page).not.toHaveURL(second.url());
  await page.reload();
  await settled(page);
  const colors = async (tab) => (await storedGame(tab)).moves.slice(5).map(({ color }) => color);
  expect([await colors(page), await colors(second)]).toEqual([['red', 'green'], ['purple']]);
});

test('storage that the browser cleared is not blamed on another tab', async ({
  page,
  context,
  url,
}) => {
  await openRecord(page, url, boarding);
  await (
    await context.newCDPSession(page)
  ).send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await tap(page, 'red');
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toContainText(
    'cleared, by the browser',
  );
  await tap(page, 'Save again', page);
  expect(await moveCount(page)).toBe(6);
});

test('a connection that stays lost, as in older iOS, ends in advice that works', async ({
  page,
  url,
}) => {
  await openRecord(page, url, boarding);
  // WebKit then fails every request and every attempt to reopen, until the page is loaded again.
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    };
  });
  for (const color of ['red', 'green', 'purple']) await tap(page, color);
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toContainText(
    /Export the game, close Parlour and open it again, then import/,
  );
  await button(page, 'Export').click();
  const file = await downloaded(page, () => button(page, 'Export anyway').click());
  page.on('dialog', (dialog) => dialog.accept());
  await openRecord(page, url, file);
  expect(await moveCount(page)).toBe(8);
});

test('watching an old game’s reveal leaves its date alone, the same on every page', async ({
  page,
  url,
}) => {
  const dates = { createdAt: '2025-03-01T12:00:00.000Z', updatedAt: '2025-03-04T12:00:00.000Z' };
  await openRecord(page, url, { ...workedCase('lifeboat-shared-win'), ...dates });
  await tap(page, 'Watch again');
  await page.getByRole('slider').press('End');
  for (const name of ['Watch the reveal', 'Skip']) await tap(page, name);
  await expect(game(page)).toContainText('March 4, 2025');
  expect(await storedGame(page)).toMatchObject(dates);
  await page.goto(`${url}games/`);
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Mar 4, 2025');
});

test('a tab that a newer release has overtaken asks for a reload, and writes nothing', async ({
  page,
  url,
}) => {
  await openRecord(page, url, boarding);
  await page.evaluate(async () => {
    const [{ version }] = await indexedDB.databases();
    await new Promise((resolve) => {
      indexedDB.open('parlour', version + 10).onsuccess = ({ target }) =>
        resolve(target.result.close());
    });
  });
  await tap(page, 'red');
  await expect(page.getByText(/A newer Parlour has taken over/)).toBeVisible();
  expect(await moveCount(page)).toBe(5);

  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${url}games/`);
  await expect(page.getByText(/A newer Parlour has taken over/)).toHaveCount(2);
  await expect(page.getByText('Damaged game')).toHaveCount(0);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
});

test('a version 1 database opens, and one damaged game in it harms no other', async ({
  page,
  url,
}) => {
  const database = fixture('v1/database');
  const playing = database.stores.games.rows.filter(({ status }) => status === 'playing');
  const [damaged, kept] = ['lifeboat', 'dance-battle'].map((id) =>
    playing.find((row) => row.game === id),
  );
  damaged.players = null;
  await page.goto(`${url}icons/icon.svg`);
  await page.evaluate(restoreDatabase, database);
  await page.goto(`${url}games/`);
  await expect(page.getByRole('list', { name: 'In progress' }).getByRole('listitem')).toHaveCount(
    playing.length,
  );
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toHaveCount(3);
  await page.getByRole('link', { name: /Damaged game/ }).click();
  await expect(page.getByText(/It is damaged. "players" is missing/)).toBeVisible();
  await button(page, 'Export it').click();
  expect(
    JSON.parse(await downloaded(page, () => button(page, 'Export anyway').click())).moves,
  ).toHaveLength(damaged.moveCount);
  await page.goto(`${url}play/?id=${kept.id}`);
  await playOn(page);
  await expectTrueResult(page);
});

test('several games are in progress at once, and each resumes covered or is deleted', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'sweethearts', SHORT.sweethearts);
  await openCover(page);
  await startGame(page, url, 'lifeboat', SHORT.lifeboat);
  await page.goto(`${url}games/`);
  await button(page, 'Delete Lifeboat').click();
  await button(page, 'Delete it').click();
  await expect(page.getByRole('link', { name: /Lifeboat/ })).toHaveCount(0);
  await page.getByRole('link', { name: /Sweethearts/ }).click();
  await expect(screenOf(page, 'privacy')).toContainText('Ada');
});

test('an unknown game gets a friendly page, and none is created', async ({ page, url }) => {
  await page.goto(`${url}play?id=nope`);
  await expect(page.getByText('We can’t find that game')).toBeVisible();
  await page.getByRole('link', { name: 'See your games' }).click();
  await expect(page.getByText('No game is in progress')).toBeVisible();
});
