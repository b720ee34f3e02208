import { launchOptions } from '../scripts/browser.ts';
import { openRecord, playOn, storedGame } from './support/player.js';
import { expect, installAndStopServer, test } from './support/test.js';
import { watchWorkers } from './support/worker.js';

const { args, ...rest } = launchOptions();
test.use({
  base: '/party/',
  reducedMotion: 'reduce',
  serviceWorkers: 'allow',
  // Under any name but localhost, the test's own server is plain HTTP.
  launchOptions: {
    ...rest,
    args: [...args, '--no-proxy-server', '--host-resolver-rules=MAP parlour.test 127.0.0.1'],
  },
});

const plainUrl = (host) => host.url.replace('127.0.0.1', 'parlour.test');

/** The first moves of a seeded Lifeboat against two computer players. */
async function board(page, url, level = 'sharp') {
  const computers = ['Bolt', 'Cog'].map((name) => ({ name, computer: true, level }));
  const players = [{ name: 'Ada' }, ...computers];
  await page.addInitScript(watchWorkers);
  await openRecord(page, url, {
    format: 'parlour-game',
    version: 3,
    id: level,
    game: 'lifeboat',
    players,
    rules: { draw: 8 },
    moves: [],
  });
  const isFarEnough = async () => (await storedGame(page)).moves.length > 6;
  await playOn(page, { before: async () => (await isFarEnough()) && 'stop' });
  return (await storedGame(page)).moves.slice(0, 7);
}

test('sharp players think in a worker offline and in a subfolder, and gentle ones start none', async ({
  page,
  host,
}) => {
  await installAndStopServer(page, host);
  await board(page, host.url, 'gentle');
  expect(page.workers()).toEqual([]);
  await board(page, host.url);
  const { postMessage, terminate } = await page.evaluate(watchWorkers);
  expect([postMessage >= 4, terminate, page.workers().length]).toEqual([true, 0, 1]);
});

test('over plain HTTP they play the same after an update has taken the worker’s file away', async ({
  page,
  host,
  otherDevice,
}) => {
  const moves = await board(page, plainUrl(host));
  const { postMessage, terminate } = await page.evaluate(watchWorkers);
  expect([postMessage >= 4, terminate]).toEqual([true, 0]);

  host.intercept((request, response, answer) =>
    request.url.includes('/workers/') ? response.writeHead(404).end() : answer(),
  );
  const other = await otherDevice({ reducedMotion: 'reduce' });
  expect(await board(other, plainUrl(host))).toEqual(moves);
  expect((await other.evaluate(watchWorkers)).terminate).toBe(2);
});
