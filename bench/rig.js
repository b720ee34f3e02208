import { startHost } from '../e2e/support/host.js';
import { NAMES, seedChance } from '../e2e/support/player.js';
import { median } from './stats.js';

export const SLOWDOWN = Number(process.env.PARLOUR_SLOWDOWN ?? 4);
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const GAMES = {
  sweethearts: { names: NAMES.slice(0, 4) },
  lifeboat: { names: NAMES.slice(0, 4) },
  'dance-battle': { names: NAMES.slice(0, 6) },
};

/** @typedef {import('playwright').Page} Page */
/** @typedef {import('playwright').Browser} Browser */
/** @typedef {{ context: import('playwright').BrowserContext, page: Page, url: string }} Rig */

/**
 * A phone that has visited the app once, and whose server has since stopped.
 * @type {(browser: Browser, folder?: string) => Promise<Rig>}
 */
export async function offlinePhone(browser, folder) {
  return takeOffline(await browser.newContext(PHONE), folder);
}

/** @type {(context: Rig['context'], folder?: string) => Promise<Rig>} */
export async function takeOffline(context, folder) {
  const host = await startHost({ folder });
  await seedChance(context, 1);
  // tsx wraps named functions in this helper, and some of them are sent to the page.
  await context.addInitScript('window.__name = (value) => value');
  const page = await context.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  host.stop();
  return { context, page, url: host.url };
}

/** @type {(page: Page) => Promise<void>} */
export async function slowDown(page) {
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/**
 * Opens an address in a new, slowed tab. Returns the time until `selector` has been painted.
 * @type {(rig: Rig, path: string, selector: string) => Promise<number>}
 */
export async function timeToShow({ context, url }, path, selector) {
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript((wanted) => {
    window.shownAt = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(wanted)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  }, selector);
  await page.goto(url + path, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.shownAt);
  await page.close();
  return time;
}

/**
 * Runs two measures by turns, so that the machine's moods fall on both alike.
 * @type {(measures: Record<string, () => Promise<number>>, target?: number) => Promise<object>}
 */
export async function compare(measures, target, runs = 21) {
  const times = Object.keys(measures).map(() => []);
  for (let run = -2; run < runs; run++) {
    for (const [index, measure] of Object.values(measures).entries()) {
      const time = await measure();
      if (run >= 0) times[index].push(time);
    }
  }
  const [base, other] = times.map(median);
  const [baseName, otherName] = Object.keys(measures);
  return {
    [baseName]: { 'median ms': Math.round(base) },
    [otherName]: {
      'median ms': Math.round(other),
      ratio: Number((other / base).toFixed(2)),
      ...(target && { target, met: other / base <= target }),
    },
  };
}
