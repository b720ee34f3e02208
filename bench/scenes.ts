import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';
import { button, playUntil, setUp, settled } from '../e2e/support/player.js';
import { GAMES, install, IS_SHORT, phoneWithDisk, type Press, type Rows, slowDown } from './rig.ts';
import { tapOn } from './taps.ts';
import { trace } from './trace.ts';

const WATCH_MS = IS_SHORT ? 3000 : 12_000;

/** Counts the frames that the compositor drew, and those that it wanted and did not get in time. */
async function countFrames(
  page: Page,
  work = (): Promise<unknown> => sleep(WATCH_MS),
): Promise<object> {
  const speedUp = await slowDown(page);
  const events = await trace(page, work, ['disabled-by-default-devtools.timeline.frame']);
  await speedUp();
  const [drawn, dropped] = ['DrawFrame', 'DroppedFrame'].map(
    (kind) => events.filter(({ name }) => name === kind).length,
  );
  return { drawn, dropped, 'dropped %': Math.round((100 * dropped) / (drawn + dropped)) };
}

/** Runs in the page. The least that a scene can be. */
function becomeOneSquare(): void {
  document.body.innerHTML = '<div style="width: 200px; height: 200px; background: red"></div>';
  document.body.firstElementChild!.animate(
    { rotate: '1turn' },
    { duration: 2000, iterations: Infinity },
  );
}

export async function scenes(): Promise<Rows> {
  const { context, page, url } = await install(await phoneWithDisk());
  await page.evaluate(becomeOneSquare);
  const rows: Rows = { 'one turning square': await countFrames(page) };
  for (const [id, table] of Object.entries(GAMES)) {
    await setUp(page, url, id, table);
    await button(page, 'Start the game').click();
    await settled(page);
    await button(page, 'Show us how').click();
    rows[`${id}, the opening`] = await countFrames(page);
    if (IS_SHORT) continue;
    await button(page, 'Skip').click();
    await playUntil(page, ({ screen, count }: Press) => screen === 'table' && count > 15);
    rows[`${id}, in play`] = await countFrames(page, () => tapOn(page, 20));
  }
  await context.close();
  return rows;
}
