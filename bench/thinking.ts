import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright';
import { build } from 'vite';
import { startHost } from '../e2e/support/host.js';
import { partyGames } from '../src/lib/games/catalog';
import { PHONE, type Rows, SLOWDOWN, slowDown } from './rig.ts';
import type { Thinking } from './thinking-page.ts';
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

  async function time(id: string, size: number, isSlowed: boolean): Promise<Thinking> {
    // A new page, so that the first decisions pay for compiling, as they do at the table.
    const page = await browser.newPage(PHONE);
    await page.goto(host.url);
    if (isSlowed) await slowDown(page);
    const times = await page.evaluate((args) => window.timeThinking(...args), [
      id,
      size,
      isSlowed,
    ] as const);
    await page.close();
    return times;
  }

  const rows: Rows = {};
  const modules = await Promise.all(partyGames.map((entry) => entry.loadRules()));
  const tables = partyGames
    .filter((_, index) => modules[index].default.director.computers?.sharp)
    .flatMap(({ id, seats }) => [4, seats.max].map((size) => ({ id, size })));
  try {
    for (const { id, size } of tables) {
      // Chromium slows only the page's thread, so thinking is timed at full speed and scaled.
      const { decisions, runs } = await time(id, size, false);
      const { waits } = await time(id, size, true);
      const scaled = (ms: number): number => Math.round(ms * SLOWDOWN);
      rows[`${id}, ${size} seats`] = {
        decisions: decisions.length,
        'median ms': scaled(median(decisions)),
        'slowest ms': scaled(quantile(decisions, 1)),
        target: TARGET_MS.decision,
        met: scaled(quantile(decisions, 1)) <= TARGET_MS.decision,
        'longest wait': Math.round(Math.max(0, ...waits)),
        'waits over a frame': waits.filter((wait) => wait > TARGET_MS.wait).length,
        'longest skip': scaled(quantile(runs, 1)),
      };
    }
  } finally {
    host.stop();
  }
  return rows;
}
