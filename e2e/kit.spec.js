import {
  button,
  NAMES,
  openRecord,
  settled,
  shownResult,
  startGame,
  tap,
} from './support/player.js';
import { expect, test, workedCase } from './support/test.js';

const timer = (page) => page.getByRole('timer');

test('mixed dice roll, add up and keep a history', async ({ page, url }) => {
  await page.goto(`${url}kit/`);
  await button(page, 'Roll d10').click();
  await page.getByLabel('Mix different dice').check();
  await page.getByRole('radio', { name: 'd6' }).check();
  for (const name of ['Number of d6s: more', 'Number of d6s: more', 'Roll d10 + 2d6'])
    await button(page, name).click();
  const values = await page
    .getByRole('img', { name: /showing/ })
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel.split(' ').at(-1))));
  expect(values).toHaveLength(3);
  await page.reload();
  await expect(page.getByText(`Total ${values[0] + values[1] + values[2]}`)).toBeVisible();
  await expect(page.getByRole('list', { name: /^Rolls/ }).getByRole('listitem')).toHaveCount(2);
});

test('the scoresheet takes half and negative points, corrections and a tie', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 3), choose: ['Lowest total'] });
  const points = page.getByRole('textbox', { name: 'Points' });
  const enter = async (typed) => {
    await points.fill(typed);
    await tap(page, 'Enter');
  };
  await enter('1,5');
  await enter('many');
  await expect(points).toHaveAccessibleDescription(/isn’t a score/);
  await expect(points).toHaveValue('many');
  await enter('9');
  await enter('4');
  await points.fill('3');
  for (const name of ['Change sign', 'Enter']) await tap(page, name);
  await page.goto(url);
  await page.getByRole('link', { name: /Continue Scoresheet/ }).click();
  await tap(page, 'Bo, round 1: 9');
  await points.fill('-1.5');
  await tap(page, 'Finish the game');
  expect(await shownResult(page)).toEqual({ scores: [-1.5, -1.5, 4], winners: [0, 1] });
  await tap(page, 'Undo', page);
  await expect(points).toBeVisible();
});

test('the kit’s timer counts rounds', async ({ page, url }) => {
  await page.goto(`${url}kit/`);
  await page.getByLabel('5 min').check();
  await expect(timer(page)).toHaveText('5:00');
  await button(page, 'Next round').click();
  await page.reload();
  await expect(page.getByText('Round 2')).toBeVisible();
  await expect(timer(page)).toHaveText(/^4:/);
});

test('the round timer pauses, extends, outlasts sleep and reload, and signals three ways', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    window.signals = new Set();
    navigator.vibrate = () => window.signals.add('vibration');
    OscillatorNode.prototype.start = () => window.signals.add('sound');
    OscillatorNode.prototype.stop = () => {};
  });
  const at = (seconds) => page.clock.setFixedTime(1e12 + seconds * 1000);
  await at(0);
  await openRecord(page, url, {
    ...workedCase('lifeboat-shared-win', 21),
    table: { timerSeconds: 60 },
  });
  await expect(timer(page)).toHaveText('1:00');
  await at(10);
  await tap(page, /Pause timer/, page);
  await at(500);
  await page.reload();
  await expect(timer(page)).toHaveText('0:50');
  for (const name of [/Run timer/, /\+30/]) await tap(page, name, page);
  await at(520);
  await expect(timer(page)).toHaveText('1:00');
  await at(900);
  await expect(page.getByRole('alert')).toHaveText('Time’s up.');
  await expect(page.locator('.timer.up')).toBeVisible();
  expect(await page.evaluate(() => [...window.signals].sort())).toEqual(['sound', 'vibration']);
  await expect(page.getByRole('heading', { name: /^Cy, pick a worker/ })).toBeVisible();
});

test('the screen is kept awake during play, and again after the app returns', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    window.locks = { held: 0, asked: 0 };
    navigator.wakeLock.request = async () => {
      if (++window.locks.asked === 1) throw new DOMException('', 'NotAllowedError');
      window.locks.held += 1;
      return { release: () => (window.locks.held -= 1) };
    };
  });
  await openRecord(page, url, workedCase('lifeboat-shared-win', 21));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual({ held: 1, asked: 2 });
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => page.evaluate(() => window.locks.held)).toBe(0);
});

test('a tablet’s table turns to face any side, and still takes taps', async ({ page, url }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await openRecord(page, url, workedCase('lifeboat-shared-win', 5));
  const corners = new Set();
  for (let turn = 0; turn < 4; turn++) {
    for (const name of ['More', /^Turn the table/, 'Close', 'red']) await tap(page, name, page);
    const { x, y } = await page.getByRole('link', { name: 'Home' }).boundingBox();
    await expect(page.getByRole('link', { name: 'Home' })).toBeInViewport({ ratio: 0.99 });
    corners.add(`${x < 590} ${y < 410}`);
  }
  expect(corners.size).toBe(4);
});

test('settings hold the theme, offer the browser’s install prompt, and show the address', async ({
  page,
  url,
}) => {
  await page.goto(`${url}settings/`);
  await page.getByLabel('Dark').check();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(29, 22, 19)');
  await expect(page.getByText(url, { exact: true })).toBeVisible();
  await expect(page.getByText(/MB used/)).toBeVisible();
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), {
        prompt: async () => (window.wasPrompted = true),
      }),
    ),
  );
  await button(page, 'Install Parlour').click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test.describe(() => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('an iPhone gets the steps to install', async ({ page, url }) => {
    await page.goto(`${url}settings/`);
    await expect(page.getByRole('listitem')).toContainText([/Share/, /Add to Home Screen/]);
  });
});

test('an idle table with the timer off asks for no timer, frame or animation', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    window.pending = new Set();
    for (const [start, stop] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[start] = (run, ...rest) => {
        const id = realStart(
          (...args) => (start === 'setInterval' || window.pending.delete(start + id), run(...args)),
          ...rest,
        );
        window.pending.add(start + id);
        return id;
      };
      window[stop] = (id) => (window.pending.delete(start + id), realStop(id));
    }
  });
  for (const [name, moves, press] of [
    ['sweethearts-full-game', 11, 'Roll the d10'],
    ['lifeboat-shared-win', 5, 'red'],
    ['dance-battle-four-couples', 2, 'Roll two d20s'],
  ]) {
    await openRecord(page, url, workedCase(name, moves));
    await tap(page, press);
    await settled(page);
    await expect
      .poll(() => page.evaluate(() => [...window.pending, ...document.getAnimations()].length))
      .toBe(0);
  }
});
