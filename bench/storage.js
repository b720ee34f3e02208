import { importRecord, openRecord } from '../e2e/support/player.js';
import { range } from '../src/lib/engine/lists';
import { loadCase, matchOf, randomGame, recordOf } from '../tests/support.js';
import { compare, offlinePhone, slowDown, timeToShow } from './rig.js';
import { median } from './stats.js';

/** @typedef {(browser: import('./rig.js').Browser) => Promise<object>} Measure */

const USUAL = loadCase('sweethearts-full-game');
const USUAL_BACKUP = 30;

/** @type {(count: number) => object} */
function backupOf(count) {
  const games = range(count).map((day) => ({
    ...USUAL,
    id: `game-${day}`,
    createdAt: new Date(2020, 0, day).toISOString(),
  }));
  return { format: 'parlour-backup', version: 1, games };
}

/** @type {Measure} */
export async function resume(browser) {
  const rig = await offlinePhone(browser);
  const steps = randomGame(matchOf('sweethearts', 16), 1);
  const measures = {};
  for (const round of [1, 48]) {
    const match = steps.findLast(({ state }) => state.round === round && state.phase === 'roll');
    await openRecord(rig.page, rig.url, recordOf(match, `round-${round}`));
    measures[`Round ${round}, ${match.moves.length} moves`] = () =>
      timeToShow(rig, `play/?id=round-${round}`, '[data-screen]');
  }
  await rig.page.close();
  const table = await compare(measures, 1.5);
  await rig.context.close();
  return table;
}

/** @type {Measure} */
export async function list(browser) {
  const measures = {};
  for (const count of [10, 1000]) {
    const rig = await offlinePhone(browser);
    await importRecord(rig.page, rig.url, backupOf(count));
    await rig.page.getByText(`${count} games added`).waitFor({ timeout: 120_000 });
    await rig.page.close();
    measures[`${count} games`] = () => timeToShow(rig, 'games/', 'ul[aria-label=History]');
  }
  const table = await compare(measures);
  await Promise.all(browser.contexts().map((context) => context.close()));
  return table;
}

/** @type {Measure} */
export async function imports(browser) {
  // Misses of the d10 make a legal game of any length.
  const longer = (length) => ({
    ...USUAL,
    moves: USUAL.moves.toSpliced(
      8,
      0,
      ...Array(length - USUAL.moves.length).fill({ type: 'roll', value: 9 }),
    ),
  });
  const files = {
    ...Object.fromEntries(
      [USUAL.moves.length, USUAL.moves.length * 10, 50_000].map((length) => [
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
  const rows = {};
  for (const [name, file] of Object.entries(files)) {
    const times = [];
    while (times.length < 3) {
      const { context, page, url } = await offlinePhone(browser);
      await slowDown(page);
      await page.addInitScript(() => {
        let start;
        addEventListener('change', () => (start = performance.now()), true);
        window.importTime = new Promise((resolve) => {
          const check = () =>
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
