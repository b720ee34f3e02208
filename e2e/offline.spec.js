import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { button, NAMES, playOn, playUntil, settled, startGame, tap } from './support/player.js';
import { expect, expectTrueResult, goOffline, test } from './support/test.js';

test.use({ serviceWorkers: 'allow' });

const PAGES = readdirSync('build', { recursive: true })
  .filter((path) => path.endsWith('index.html'))
  .map((path) => path.replaceAll('\\', '/').replace('index.html', ''));

for (const base of ['/', '/apps/parlour/']) {
  test.describe(() => {
    test.use({ base });

    test(`under ${base}, every page works offline after one visit home`, async ({
      page,
      context,
      host,
    }) => {
      await goOffline(page, host);
      const failed = [];
      page.on(
        'requestfailed',
        (request) => request.failure().errorText.includes('ABORTED') || failed.push(request.url()),
      );
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
      expect(PAGES.length).toBeGreaterThanOrEqual(13);
      for (const path of [...PAGES, 'games', 'play?id=x', 'kit/index.html']) {
        await page.goto(host.url + path);
        await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(
          /didn’t load|Nothing here|won’t open/,
        );
        await page.evaluate(() => document.fonts.ready);
      }
      await page.goto(host.url);
      await expect(page.getByText('Ready offline')).toBeVisible();
      expect(failed).toEqual([]);
    });
  });
}

test('it is installable, and everything that the manifest names exists', async ({
  page,
  context,
  url,
}) => {
  await page.goto(url);
  await page.getByRole('link', { name: 'Settings' }).click();
  const {
    data,
    errors,
    url: address,
  } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, address]).toEqual([[], `${url}manifest.webmanifest`]);
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of [
    ...icons,
    ...screenshots,
    { src: 'icons/apple-touch-icon.png', sizes: '180x180' },
  ]) {
    const size = await page.evaluate(async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, url + src);
    expect(size).toBe(sizes);
  }
  for (const shortcut of shortcuts) expect(PAGES).toContain(shortcut.url);
});

test('"Ready offline" is not said while a file is missing, and other apps’ caches are left alone', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}icons/icon.svg`);
  await page.evaluate(async () =>
    (await caches.open('workbox-precache-neighbor')).put('/theirs', new Response('x')),
  );
  await goOffline(page, host);
  await page.evaluate(async () => {
    const cache = await caches.open(`parlour ${location.href}`);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('kit/')));
  });
  await page.reload();
  await expect(page.getByText('Not saved for offline play')).toBeVisible();
  expect(await page.evaluate(() => caches.has('workbox-precache-neighbor'))).toBe(true);
});

test('a new build waits until no tab is mid-game', async ({ page, context, host }, testInfo) => {
  const next = testInfo.outputPath('build');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    env: { ...process.env, PARLOUR_OUT: next },
    stdio: 'ignore',
  });
  const buildOf = (tab) =>
    tab.evaluate(() => Object.keys(window).find((key) => key.startsWith('__sveltekit_')));
  const home = await context.newPage();
  await home.goto(host.url);
  await expect(home.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  await startGame(page, host.url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['Dash'] });
  await playUntil(page, ({ count }) => count === 10);
  const old = await buildOf(page);

  host.swap(next);
  await home.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(home, 'Update').click({ timeout: 60_000 });
  await expect(home.getByText('A game is on in another tab')).toBeVisible();
  await expect(button(page, 'Update')).toHaveCount(0);
  await page.reload();
  await playOn(page);
  await expectTrueResult(page);
  await expect(button(page, 'Update')).toBeVisible();
  expect(await buildOf(page)).toBe(old);

  await Promise.all([home.waitForEvent('load'), button(home, 'Update').click()]);
  await expect(home.getByText('Ready offline')).toBeVisible();
  expect(await buildOf(home)).not.toBe(old);
  host.stop();
  await Promise.all([page.waitForEvent('load'), tap(page, 'Rematch')]);
  await settled(page);
  expect(await buildOf(page)).toBe(await buildOf(home));
  await expect(page.getByText('Pass the device to')).toBeVisible();
});

test('the policy stops a request to another origin, and these tests would notice', async ({
  page,
  url,
  faults,
}) => {
  await page.goto(url);
  // The same server under another name is another origin.
  const result = await page.evaluate(
    (other) =>
      fetch(other, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'stopped',
      ),
    url.replace('127.0.0.1', 'localhost'),
  );
  expect(result).toBe('stopped');
  await expect.poll(() => faults).toEqual(['Violation of connect-src']);
  faults.length = 0;
});
