import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright';
import { build } from 'vite';
import { startHost } from '../e2e/support/host.js';
import { partyGames } from '../src/lib/games/catalog';
import { PHONE, type Rows, SLOWDOWN, slowDown } from './rig.ts';
import { median, quantile } from './stats.ts';

const FOLDER = '.scratch/thinking';
const TARGET_MS = { decision: 500, wait: 1000 / 60 };

export async function thinking(browser: Browser): Promise<Rows> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: FOLDER,
      rolldownOptions: { input: 'bench/thinking-page.ts', output: { entryFileNames: 'page.js' } },
    },
  });
  writeFileSync(`${FOLDER}/index.html`, '<script type="module" src="page.js"></script>');
  const host = await startHost({ folder: FOLDER });

  const rows: Rows = {};
  const tables = partyGames
    .filter(({ hasTrial }) => hasTrial)
    .flatMap(({ id, seats }) => [4, seats.max].map((size) => ({ id, size })));
  try {
    for (const { id, size } of tables) {
      // A new page, so that the first decisions pay for compiling, as they do at the table.
      const page = await browser.newPage(PHONE);
      await page.goto(host.url);
      await slowDown(page);
      const { decisions, waits, runs } = await page.evaluate(
        ([game, seats]) => window.timeThinking(game, seats),
        [id, size] as const,
      );
      await page.close();
      // Chromium slows only the page's thread, so the worker's times are scaled to match.
      const [slowest, longestWait] = [quantile(decisions, 1) * SLOWDOWN, Math.max(0, ...waits)];
      rows[`${id}, ${size} seats`] = {
        decisions: decisions.length,
        'median ms, scaled': Math.round(median(decisions) * SLOWDOWN),
        'slowest, scaled': Math.round(slowest),
        [`within ${TARGET_MS.decision}`]: slowest <= TARGET_MS.decision,
        'longest wait': Math.round(longestWait),
        'waits over a frame': waits.filter((wait) => wait > TARGET_MS.wait).length,
        'longest skip, unscaled': Math.round(quantile(runs, 1)),
      };
    }
  } finally {
    host.stop();
  }
  return rows;
}
