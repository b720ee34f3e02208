import type { Browser } from 'playwright';
import { importRecord } from '../e2e/support/player.js';
import { MAX_MOVES } from '../src/lib/engine/record';
import { backupOf, USUAL } from './records.ts';
import { offlinePhone, type Rows, slowDown } from './rig.ts';
import { median } from './stats.ts';

declare global {
  interface Window {
    importTime: Promise<number>;
  }
}

const USUAL_BACKUP = 30;

export async function imports(browser: Browser): Promise<Rows> {
  // Misses of the d10 make a legal game of any length.
  const longer = (length: number): object => ({
    ...USUAL,
    moves: [
      ...USUAL.moves.slice(0, 8),
      ...Array(length - USUAL.moves.length).fill({ type: 'roll', value: 9 }),
      ...USUAL.moves.slice(8),
    ],
  });
  const files = {
    ...Object.fromEntries(
      [USUAL.moves.length, USUAL.moves.length * 10, 50_000, MAX_MOVES].map((length) => [
        `Game of ${length} moves`,
        longer(length),
      ]),
    ),
    ...Object.fromEntries(
      [USUAL_BACKUP, USUAL_BACKUP * 10].map((count) => [
        `Backup of ${count} games`,
        backupOf(count),
      ]),
    ),
  };
  const rows: Rows = {};
  for (const [name, file] of Object.entries(files)) {
    const times = [];
    while (times.length < 3) {
      const { context, page, url } = await offlinePhone(browser);
      await slowDown(page);
      await page.addInitScript(() => {
        let start = 0;
        addEventListener('change', () => (start = performance.now()), true);
        window.importTime = new Promise((resolve) => {
          const check = (): unknown =>
            (document.querySelector('[data-screen]') ||
              /games added/.test(document.body?.textContent)) &&
            resolve(performance.now() - start);
          new MutationObserver(check).observe(document, {
            childList: true,
            subtree: true,
            characterData: true,
          });
        });
      });
      await importRecord(page, url, file);
      times.push(await page.evaluate(() => window.importTime));
      await context.close();
    }
    rows[name] = {
      KB: Math.round(JSON.stringify(file).length / 1000),
      'median ms': Math.round(median(times)),
    };
  }
  return rows;
}
