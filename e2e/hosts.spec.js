import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { startHost } from './support/host.js';
import { cloudflarePages, githubPages } from './support/imitations.js';
import { NAMES, settled, startGame } from './support/player.js';
import { expect, test as base } from './support/test.js';

/** The host serves what is in the zip, and nothing else. */
const test = base.extend({
  imitation: [{}, { option: true }],
  async host({ imitation }, use, testInfo) {
    const [zip, folder] = [testInfo.outputPath('site.zip'), testInfo.outputPath('site')];
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/zip.ts', zip]);
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    const host = await startHost({ folder, ...imitation });
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function expectWayHome(page, host, path) {
  expect((await page.goto(host.url + path)).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Nothing here' })).toBeVisible();
  const home = page.getByRole('link', { name: 'Go home' });
  await expect(home).toHaveJSProperty('href', host.url);
  await home.click();
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
}

for (const [name, imitation] of [
  ['GitHub Pages', { serving: githubPages, base: '/Any.repo-name/' }],
  ['Cloudflare Pages', { serving: cloudflarePages }],
]) {
  test.describe(() => {
    test.use({ imitation });

    test(`the zip works on an imitation of ${name}, and then without it`, async ({
      page,
      context,
      host,
      otherDevice,
    }) => {
      // No service worker is there yet to answer for the host.
      await expectWayHome(page, host, 'new/no/such/game?id=1');
      const stranger = await otherDevice({ serviceWorkers: 'block' });
      for (const [address, heading] of [
        [host.url.slice(0, -1), 'Parlour'],
        [`${host.url}kit`, 'Table kit'],
        [`${host.url}kit/index.html`, 'Table kit'],
      ]) {
        await stranger.goto(address);
        await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(heading);
      }
      await stranger.close();
      await expectWayHome(page, host, 'nowhere');

      host.stop();
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
      await expectWayHome(page, host, 'rules/chess/');
      await startGame(page, host.url, 'lifeboat', { names: NAMES.slice(0, 3) });
      await page.reload();
      await settled(page);
    });
  });
}

test('two copies on one origin share their games, and neither hides the other', async ({
  page,
  host,
}) => {
  host.intercept((request, response, answer) => {
    request.url = request.url.replace(/^\/second\//, '/');
    answer();
  });
  for (const url of [host.url, `${host.url}second/`]) {
    await page.goto(url);
    await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  }
  host.stop();
  await startGame(page, host.url, 'lifeboat', { names: NAMES.slice(0, 3) });
  await page.goto(page.url().replace('/play/', '/second/play/'));
  await settled(page);
});
