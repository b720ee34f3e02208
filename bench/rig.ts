import { type Browser, type BrowserContext, chromium, type Page } from 'playwright';
import { startHost } from '../e2e/support/host.js';
import { bePatient, NAMES, seedChance } from '../e2e/support/player.js';
import { launchOptions } from '../scripts/browser.ts';

export interface Rig {
  context: BrowserContext;
  page: Page;
  url: string;
}

/** What the tests' player is about to press, and how many presses came before. */
export interface Press {
  screen: string;
  label: string;
  count: number;
}

/** A table to print, by the names of its rows. */
export type Rows = Record<string, object>;

export const SLOWDOWN = Number(process.env.PARLOUR_SLOWDOWN ?? 4);
/** The short form takes fewer samples of the same things. */
export const IS_SHORT = process.argv.includes('--short');
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const GAMES = {
  sweethearts: { names: NAMES.slice(0, 4) },
  lifeboat: { names: NAMES.slice(0, 4) },
  'dance-battle': { names: NAMES.slice(0, 6) },
  gatecrasher: { names: NAMES },
};

async function prepare(context: BrowserContext): Promise<BrowserContext> {
  await seedChance(context, 1);
  await bePatient(context);
  // tsx wraps named functions in this helper, and some of them are sent to the page.
  await context.addInitScript('window.__name = (value) => value');
  return context;
}

/** A profile on disk, since a private one keeps IndexedDB and compiled code in memory. */
export async function phoneWithDisk(): Promise<BrowserContext> {
  return prepare(await chromium.launchPersistentContext('', { ...launchOptions(), ...PHONE }));
}

/** Visits a build once, at an origin of its own, and stops its server. */
export async function install(context: BrowserContext, folder?: string): Promise<Rig> {
  const host = await startHost({ folder });
  const page = await context.newPage();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  host.stop();
  return { context, page, url: host.url };
}

export async function offlinePhone(browser: Browser): Promise<Rig> {
  return install(await prepare(await browser.newContext(PHONE)));
}

export function storeSettings(page: Page, settings: object): Promise<void> {
  return page.evaluate(
    (json) => localStorage.setItem('parlour.settings', json),
    JSON.stringify(settings),
  );
}

/** Returns a way back to full speed. */
export async function slowDown(page: Page): Promise<() => Promise<unknown>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}
