import type { Browser, Page } from 'playwright';
import { openRecord, settled, tap } from '../e2e/support/player.js';
import { range } from '../src/lib/engine/lists';
import { offlinePhone, type Rows, slowDown } from './rig.ts';
import { median } from './stats.ts';

const ENTRIES = 24;

function sheetOf(seats: number, moveCount: number, ...last: object[]): object {
  const moves = range(moveCount).map((at) => ({
    type: 'points',
    player: at % seats,
    round: 1 + Math.floor(at / seats),
    points: at % 50,
  }));
  const players = range(seats, 1).map((seat) => ({ name: `Player ${seat}` }));
  return {
    format: 'parlour-game',
    version: 2,
    game: 'scoresheet',
    players,
    moves: [...moves, ...last],
  };
}

/** From Enter to the frame that shows the points, saved to disk. */
async function timeEntry(page: Page): Promise<number> {
  await page.getByRole('textbox', { name: 'Points' }).fill('7');
  const time = await page.evaluate(async () => {
    const frame = (): Promise<unknown> =>
      new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await frame();
    const start = performance.now();
    document.querySelector('form')!.requestSubmit();
    do await frame();
    while (document.querySelector('[aria-busy=true]'));
    return performance.now() - start;
  });
  await settled(page);
  return time;
}

export async function entries(browser: Browser): Promise<Rows> {
  const sizes = [
    [4, 15],
    [4, 150],
    [60, 998],
  ];
  const pages: Page[] = [];
  for (const [seats, rounds] of sizes) {
    const { page, url } = await offlinePhone(browser);
    await openRecord(page, url, sheetOf(seats, seats * rounds));
    await slowDown(page);
    pages.push(page);
  }
  // By turns, so that the machine's moods fall on all alike.
  const times = sizes.map((): number[] => []);
  for (let entry = 0; entry < ENTRIES; entry++)
    for (const [index, page] of pages.entries()) times[index].push(await timeEntry(page));
  await Promise.all(pages.map((page) => page.context().close()));
  return Object.fromEntries(
    sizes.map(([seats, rounds], index) => [
      `${seats} players, ${rounds} rounds`,
      { 'median ms': Math.round(median(times[index])) },
    ]),
  );
}

export async function replay(browser: Browser): Promise<Rows> {
  const rows: Rows = {};
  for (const moveCount of [5000, 50_000]) {
    const { context, page, url } = await offlinePhone(browser);
    const devtools = await context.newCDPSession(page);
    const heap = async (): Promise<number> => {
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    };
    await openRecord(page, url, sheetOf(60, moveCount, { type: 'finish' }));
    const before = await heap();
    await tap(page, 'Watch again');
    await page.getByRole('slider').press('End');
    rows[`${moveCount} moves`] = { 'MB more': Number(((await heap()) - before).toFixed(1)) };
    await context.close();
  }
  return rows;
}
