import { button, NAMES, playOn, playUntil, startGame } from '../e2e/support/player.js';
import { offlinePhone, slowDown } from './rig.js';
import { median, quantile } from './stats.js';

/** @typedef {(browser: import('./rig.js').Browser) => Promise<object>} Measure */

const GAMES = {
  sweethearts: { names: NAMES.slice(0, 4) },
  lifeboat: { names: NAMES.slice(0, 4) },
  'dance-battle': { names: NAMES.slice(0, 6) },
};

/** Runs in the page. Times each tap until the frame after its move is saved and shown. */
function timeTaps() {
  window.tapTimes = [];
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data: start }) => {
    window.tapTimes.push(performance.now() - start);
    window.isTiming = false;
  };
  addEventListener(
    'click',
    ({ timeStamp }) => {
      window.isTiming = true;
      const check = () =>
        document.querySelector('[aria-busy=true]')
          ? requestAnimationFrame(check)
          : channel.port2.postMessage(timeStamp);
      requestAnimationFrame(check);
    },
    true,
  );
}

/** @type {Measure} */
export async function taps(browser) {
  const { context, page, url } = await offlinePhone(browser);
  await slowDown(page);
  const times = {};
  for (const [id, table] of Object.entries(GAMES)) {
    await startGame(page, url, id, table);
    await page.evaluate(timeTaps);
    await playOn(page, {
      async press(element) {
        await element.click();
        // The driver's own scripts run in the slowed page, so it keeps still until the tap is timed.
        await new Promise((wake) => setTimeout(wake, 200));
      },
    });
    times[id] = await page.evaluate(() => window.tapTimes);
  }
  await context.close();
  times.all = Object.values(times).flat();
  const row = (list) => ({
    taps: list.length,
    'median ms': Math.round(median(list)),
    '95% ms': Math.round(quantile(list, 0.95)),
    target: 100,
    met: quantile(list, 0.95) <= 100,
  });
  return Object.fromEntries(Object.entries(times).map(([id, list]) => [id, row(list)]));
}

/** @type {Measure} */
export async function heap(browser) {
  const { context, page } = await offlinePhone(browser);
  const devtools = await context.newCDPSession(page);
  const rows = {};
  for (let played = 1; played <= 19; played++) {
    await button(page, /^Try it/)
      .nth(played % 3)
      .click();
    await playOn(page, { seed: played });
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByText('Ready offline').waitFor();
    await devtools.send('HeapProfiler.collectGarbage');
    const megabytes = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    if (played % 3 === 1)
      rows[`After game ${played}`] = {
        MB: Number(megabytes.toFixed(2)),
        nodes,
        listeners,
        target: 30,
        met: megabytes <= 30,
      };
  }
  await context.close();
  return rows;
}

/** @type {Measure} */
export async function idle(browser) {
  const { context, page, url } = await offlinePhone(browser);
  const rows = {};
  for (const [id, table] of Object.entries(GAMES)) {
    await startGame(page, url, id, table);
    await playUntil(
      page,
      ({ screen, count, label }) => screen === 'table' && count > 30 && label !== 'Show them now',
    );
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable');
    const read = async () =>
      Object.fromEntries(
        (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [
          name,
          value,
        ]),
      );
    await page.waitForTimeout(4000);
    const before = await read();
    await page.waitForTimeout(5000);
    const after = await read();
    rows[id] = {
      'script ms in 5 s': (after.ScriptDuration - before.ScriptDuration) * 1000,
      restyles: after.RecalcStyleCount - before.RecalcStyleCount,
    };
  }
  await context.close();
  return rows;
}
