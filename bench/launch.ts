import type { BrowserContext, Page } from 'playwright';
import { importRecord, NAMES, openRecord } from '../e2e/support/player.js';
import { languages } from '../scripts/messages/catalogs.ts';
import { buildBaseline } from './baseline.ts';
import { backupOf, sweetheartsAt } from './records.ts';
import { install, IS_SHORT, phoneWithDisk, type Rows, slowDown, storeSettings } from './rig.ts';
import { against, median } from './stats.ts';
import { profile } from './trace.ts';

declare global {
  interface Window {
    shownAt: Promise<number[]>;
  }
}

/** A moment in a launch: the end of the first frame that has `selector` in it. */
interface Mark {
  name: string;
  selector: string;
  target?: number;
}

export interface Launch {
  address: string;
  marks: Mark[];
}

/** SvelteKit adds its announcer once it has started. */
const STARTED = '#svelte-announcer';
const OTHER_LANGUAGE = process.env.PARLOUR_LANGUAGE ?? 'de';
const RUNS = IS_SHORT ? 3 : 21;
/** The browser keeps a script's compiled code from its second run on. */
const WARM_UPS = 2;
const GUESTS = NAMES.slice(0, 6).map((name) => ({ name }));

const PAGES: Record<string, Mark[]> = {
  '': [
    { name: 'Home answers', selector: 'html:not([data-preparing]) nav', target: 1.25 },
    { name: 'Home has the whole app behind it', selector: STARTED },
    { name: 'Home offers the last game', selector: 'a[href*="play/"]' },
  ],
  'new/sweethearts/': [{ name: 'Setup', selector: 'footer .primary', target: 1.7 }],
  'play/?id=usual': [{ name: 'A saved game of four', selector: '[data-screen]', target: 2 }],
  'play/?id=late': [{ name: 'Late in a game of sixteen', selector: '[data-screen]', target: 2.3 }],
  'games/': [{ name: 'The list of games', selector: 'li[data-world]', target: 1.7 }],
};

/** Installs the app with games and guests in it, and lists the ways to launch it. */
export async function launchesOf(
  context: BrowserContext,
  { language = 'en', finished = 30, folder = 'build' } = {},
): Promise<Launch[]> {
  const { page, url } = await install(context, folder);
  await importRecord(page, url, backupOf(finished));
  await page
    .getByText(`${finished.toLocaleString('en')} games added`)
    .waitFor({ timeout: 120_000 });
  await openRecord(page, url, sweetheartsAt('late', 16, 48));
  await openRecord(page, url, sweetheartsAt('usual', 4, 6));
  await storeSettings(page, { language });
  await page.evaluate(
    (json) => localStorage.setItem('parlour.last-players', json),
    JSON.stringify(GUESTS),
  );
  await page.goto(url);
  await page.locator(`html[lang="${language}"] ${STARTED}`).waitFor({ state: 'attached' });
  await page.close();
  return Object.entries(PAGES).map(([path, marks]) => ({
    address: url + path,
    marks: marks.map((mark) => ({ ...mark, name: `${mark.name} (${language})` })),
  }));
}

export async function emptyLaunch(context: BrowserContext, folder: string): Promise<Launch> {
  const { page, url } = await install(context, folder);
  await page.close();
  return { address: url, marks: [{ name: 'An empty SvelteKit page', selector: STARTED }] };
}

/** Runs in the page. */
function watchFor(selectors: string[]): void {
  const painted = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, {
        childList: true,
        subtree: true,
        attributeFilter: ['data-preparing'],
      });
    });
  window.shownAt = Promise.all(selectors.map(painted));
}

export async function timeMarks(page: Page, { address, marks }: Launch): Promise<number[]> {
  await page.addInitScript(
    watchFor,
    marks.map(({ selector }) => selector),
  );
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(() => window.shownAt);
}

/** Launches each in a new, slowed tab, by turns, so that the machine's moods fall on all alike. */
export async function timeByTurns(
  context: BrowserContext,
  launches: Launch[],
  runs = RUNS,
): Promise<Rows> {
  const times = new Map(
    launches.flatMap(({ marks }) => marks.map((mark) => [mark, [] as number[]])),
  );
  for (let run = -WARM_UPS; run < runs; run++) {
    for (const one of launches) {
      const page = await context.newPage();
      if (run >= 0) await slowDown(page);
      const shown = await timeMarks(page, one);
      if (run >= 0) one.marks.forEach((mark, index) => times.get(mark)!.push(shown[index]));
      await page.close();
    }
  }
  const [floor] = [...times.values()].map(median);
  return Object.fromEntries(
    [...times].map(([{ name, target }, list]) => [
      name,
      { 'median ms': Math.round(median(list)), ...against(median(list), floor, target) },
    ]),
  );
}

export async function launch(): Promise<Rows> {
  const context = await phoneWithDisk();
  const launches = [await emptyLaunch(context, buildBaseline()), ...(await launchesOf(context))];
  if (!languages().includes(OTHER_LANGUAGE))
    throw new Error(`PARLOUR_LANGUAGE must be one of: ${languages().join(', ')}.`);
  launches.push(...(await launchesOf(context, { language: OTHER_LANGUAGE })));
  const rows = await timeByTurns(context, launches);
  await context.close();
  return rows;
}

/** The two pages that read the finished games, with a thousand of them. */
export async function crowded(): Promise<Rows> {
  const context = await phoneWithDisk();
  const empty = await emptyLaunch(context, buildBaseline());
  const launches = await launchesOf(context, { finished: 1000 });
  const readers = launches.filter(({ address }) => /(new|games)\//.test(address));
  const rows = await timeByTurns(context, [empty, ...readers]);
  await context.close();
  return rows;
}

/** Where the page's thread spends a launch, up to its last mark, with no slowdown. */
export async function launchProfile(): Promise<Rows> {
  const context = await phoneWithDisk();
  const launches = [await emptyLaunch(context, buildBaseline()), ...(await launchesOf(context))];
  await timeByTurns(context, launches, 1);
  const rows: Rows = {};
  for (const one of launches) {
    const page = await context.newPage();
    rows[one.marks.at(-1)!.name] = await profile(page, () => timeMarks(page, one));
    await page.close();
  }
  await context.close();
  return rows;
}
