import type { Browser } from 'playwright';
import {
  button,
  playOn,
  playUntil,
  skipOpening,
  SKIP_COUNT,
  startGame,
} from '../e2e/support/player.js';
import { GAMES, IS_SHORT, offlinePhone, type Press, type Rows, storeSettings } from './rig.ts';

const HEAP_GAMES = IS_SHORT ? 3 : 20;
const IDLE_MS = IS_SHORT ? 1500 : 5000;

export async function heap(browser: Browser): Promise<Rows> {
  const { context, page } = await offlinePhone(browser);
  const devtools = await context.newCDPSession(page);
  // The short form does not wait for dice to land.
  await page.emulateMedia({ reducedMotion: IS_SHORT ? 'reduce' : null });
  await storeSettings(page, { byHand: true });
  await page.reload();
  const rows: Rows = {};
  for (let played = 1; played <= HEAP_GAMES; played++) {
    await button(page, /^Try it/)
      .nth(played % 3)
      .click();
    await skipOpening(page);
    await playOn(page, { seed: played });
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByText('Ready offline').waitFor();
    await devtools.send('HeapProfiler.collectGarbage');
    const megabytes = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    if (played % 3 === HEAP_GAMES % 3)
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

export async function idle(browser: Browser): Promise<Rows> {
  const { context, page, url } = await offlinePhone(browser);
  // Otherwise the host would play on.
  await storeSettings(page, { byHand: true });
  const rows: Rows = {};
  for (const [id, table] of Object.entries(GAMES)) {
    await startGame(page, url, id, table);
    await playUntil(
      page,
      ({ screen, count, label }: Press) =>
        screen === 'table' && count > 15 && !SKIP_COUNT.test(label),
    );
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable');
    const read = async (): Promise<Record<string, number>> =>
      Object.fromEntries(
        (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [
          name,
          value,
        ]),
      );
    await page.waitForTimeout(4000);
    const before = await read();
    await page.waitForTimeout(IDLE_MS);
    const after = await read();
    rows[id] = {
      'script ms': (after.ScriptDuration - before.ScriptDuration) * 1000,
      restyles: after.RecalcStyleCount - before.RecalcStyleCount,
    };
  }
  await context.close();
  return rows;
}
