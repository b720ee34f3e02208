import { button, playOn, playUntil, startGame } from '../e2e/support/player.js';
import { GAMES, offlinePhone } from './rig.js';

/** @typedef {(browser: import('./rig.js').Browser) => Promise<object>} Measure */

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
