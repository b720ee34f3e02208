import { readdirSync } from 'node:fs';
import { expect as usual, installAndStopServer, test } from './support/test.js';

test.use({ serviceWorkers: 'allow' });

// An install fetches every file of the app, one at a time.
const expect = usual.configure({ timeout: 60_000 });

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
      await installAndStopServer(page, host);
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
  await installAndStopServer(page, host);
  await page.evaluate(async () => {
    const cache = await caches.open(`parlour ${location.href}`);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes('kit/')));
  });
  await page.reload();
  await expect(page.getByText('Not saved for offline play')).toBeVisible();
  expect(await page.evaluate(() => caches.has('workbox-precache-neighbor'))).toBe(true);
});

/** Answers everything but the service worker's request for the kit, which it hands over. */
const holdInstall = (host) =>
  new Promise((held) =>
    host.intercept((request, response, answer) =>
      request.url === '/kit/' ? held(answer) : answer(),
    ),
  );

test('a reload during the first install still ends in "Ready offline"', async ({ page, host }) => {
  const held = holdInstall(host);
  await page.goto(host.url);
  const answer = await held;
  await page.reload();
  await expect(page.getByText('Saving for offline play')).toBeVisible();
  answer();
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test('a first install that is cut off says so, and ends when the signal is back', async ({
  page,
  host,
}) => {
  host.intercept((request, response, answer) =>
    request.url === '/kit/' ? response.destroy() : answer(),
  );
  await page.goto(host.url);
  await expect(page.getByText('Not saved for offline play')).toBeVisible();
  host.intercept();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Ready offline')).toBeVisible();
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
