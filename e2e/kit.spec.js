import { button, openRecord, settled, tap } from './support/player.js';
import { expect, test, workedCase } from './support/test.js';

const timer = (page) => page.getByRole('timer');

test('mixed dice roll, add up and keep a history', async ({ page, url }) => {
  await page.goto(`${url}kit/`);
  await button(page, 'Roll d10').click();
  await page.getByLabel('Mix different dice').check();
  await page.getByRole('radio', { name: 'd6' }).check();
  for (const name of ['Number of d6s: more', 'Number of d6s: more', 'Roll 2d6 + d10'])
    await button(page, name).click();
  const values = await page
    .getByRole('img', { name: /showing/ })
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel.split(' ').at(-1))));
  expect(values).toHaveLength(3);
  await page.reload();
  await expect(page.getByText(`Total ${values[0] + values[1] + values[2]}`)).toBeVisible();
  await expect(page.getByRole('list', { name: /^Rolls/ }).getByRole('listitem')).toHaveCount(2);
});

test('held dice stay, the lowest is dropped, and the history names each value’s die', async ({
  page,
  url,
}) => {
  await page.goto(`${url}kit/`);
  await page.getByLabel('Mix different dice').check();
  for (const sides of [100, 4]) {
    await page.getByRole('radio', { name: `d${sides}`, exact: true }).check();
    await button(page, `Number of d${sides}s: more`).click();
  }
  await page.getByRole('radio', { name: 'Highest' }).check();
  for (const name of ['Dice to keep: more', 'Modifier: less', 'Roll d4 + d10 + d100 − 1'])
    await button(page, name).click();
  const values = () =>
    page
      .getByRole('img', { name: /showing/ })
      .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel.split(' ').at(-1))));
  const [, , held] = await values();
  await button(page, /^d100 showing/).click();
  await page.reload();
  await button(page, 'Roll the other 2 dice').click();
  const [d4, d10, d100] = await values();
  expect(d100).toBe(held);
  await expect(
    page.getByText(`Total ${d4 + d10 + d100 - Math.min(d4, d10, d100) - 1}`),
  ).toBeVisible();
  await expect(page.getByRole('listitem').first()).toHaveText(
    new RegExp(`d4: ${d4}\\D*d10: ${d10}\\D*d100: ${d100}\\D*−1`),
  );
  await page.getByRole('radio', { name: 'Coin' }).check();
  await button(page, 'Flip a coin').click();
  await expect(page.getByRole('status').first()).toHaveText(/^(Heads|Tails) Throw no\. \d+$/);
});

test('the kit’s timer takes hours, and rings on another page and after a reload', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    window.signals = new Set();
    navigator.vibrate = () => window.signals.add('vibration');
    OscillatorNode.prototype.start = () => window.signals.add('sound');
    OscillatorNode.prototype.stop = () => {};
  });
  const signals = () => page.evaluate(() => [...window.signals].sort());
  await page.clock.setFixedTime(1e12);
  await page.goto(`${url}kit/`);
  await page.getByLabel('Hours').fill('25');
  await expect(page.getByRole('alert')).toContainText('24 hours at most');
  await page.getByLabel('Hours').fill('2');
  await expect(timer(page)).toHaveText('2:01:00');
  await button(page, /Run timer/).click();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByText('Party games with secrets, on').waitFor();
  expect(await signals()).toEqual([]);
  await page.clock.setFixedTime(1e12 + 7_260_000);
  await expect(page.getByRole('alert')).toHaveText('Time’s up.');
  await expect.poll(signals).toEqual(['sound', 'vibration']);
  await page.reload();
  await button(page, 'Stop the timer').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Table kit' }).click();
  await expect(timer(page)).toHaveText('2:01:00');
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

test('setting the device’s clock back leaves the timer where it was', async ({ page, url }) => {
  await page.clock.setFixedTime(1e12);
  await page.goto(`${url}kit/`);
  await page.getByLabel('2 min').check();
  await button(page, 'Next round').click();
  await page.clock.setFixedTime(1e12 + 30_000);
  // A device says so when it wakes from half a minute's sleep.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(timer(page)).toHaveText('1:30');
  await page.clock.setFixedTime(1e12 - 3_600_000);
  await expect(timer(page)).toHaveText(/^1:2\d$/);
  await page.reload();
  await expect(timer(page)).toHaveText(/^1:2\d$/);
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
      return { released: false, release: () => (window.locks.held -= 1) };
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

test('two tabs keep each other’s settings, and Delete everything stops the timer in both', async ({
  page,
  context,
  url,
}) => {
  const other = await context.newPage();
  await other.goto(`${url}settings/`);
  await page.goto(`${url}settings/`);
  await other.getByLabel('Dark').check();
  await page.getByLabel(/^\s*Sound/).uncheck();
  await other.reload();
  await expect(other.getByLabel('Dark')).toBeChecked();
  await expect(other.getByLabel(/^\s*Sound/)).not.toBeChecked();
  await expect(page.getByLabel('Dark')).toBeChecked();

  await other.goto(`${url}kit/`);
  await other.getByLabel('Minutes').fill('0');
  await other.getByLabel('Seconds').fill('1');
  await button(other, /Run timer/).click();
  await expect(page.getByRole('alert')).toHaveText('Time’s up.');
  await button(page, 'Delete everything').click();
  await page.getByRole('dialog').locator('.primary').click();
  await expect(page.getByLabel('Dark')).not.toBeChecked();
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toHaveCount(0);
  await expect(timer(other)).toHaveText('1:00');
});

test('two tabs share the dice and the saved maneuver tables', async ({ page, context, url }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto(`${url}kit/`);
  for (const tab of tabs) await button(tab, 'Roll d10').click();
  await expect(page.getByRole('list', { name: /^Rolls/ }).getByRole('listitem')).toHaveCount(2);

  for (const tab of tabs) await tab.goto(`${url}new/dance-battle/`);
  for (const tab of tabs) await tab.getByLabel(/^\s*Game master/).check();
  for (const tab of tabs)
    for (const name of ['Type or paste a table', 'Save and use']) await button(tab, name).click();
  const stored = await page.evaluate(() => JSON.parse(localStorage['parlour.presets']));
  expect(stored).toHaveLength(2);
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
    ['dance-battle-four-couples', 16, 'Roll two d20s'],
  ]) {
    await openRecord(page, url, workedCase(name, moves));
    await tap(page, press);
    await settled(page);
    await expect
      .poll(() => page.evaluate(() => [...window.pending, ...document.getAnimations()].length))
      .toBe(0);
  }
});
