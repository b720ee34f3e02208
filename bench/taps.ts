import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle, Page } from 'playwright';
import { namesFor, playOn, startGame, storedGame } from '../e2e/support/player.js';
import { findGame } from '../src/lib/games/catalog';
import {
  install,
  IS_SHORT,
  phoneWithDisk,
  type Press,
  type Rig,
  type Rows,
  slowDown,
  storeSettings,
} from './rig.ts';
import { against, median, quantile } from './stats.ts';
import { cpuByKind, pageThread, trace, type TraceEvent } from './trace.ts';

/** Milliseconds from the touch. */
interface Tap {
  painted: number;
  /** Until the screen has a control that is enabled. */
  usable: number;
  isRoll: boolean;
}

declare global {
  interface Window {
    taps: Tap[];
  }
}

export type Table = [game: string, people: number, computers: number];

const PEOPLE_ONLY: Table[] = [
  ['sweethearts', 4, 0],
  ['lifeboat', 4, 0],
  ['dance-battle', 6, 0],
];
const FULLEST: Table[] = [
  ['sweethearts', 8, 8],
  ['lifeboat', 3, 2],
  ['dance-battle', 8, 8],
  ['gatecrasher', 24, 0],
];
export const TABLES = IS_SHORT ? FULLEST : [...PEOPLE_ONLY, ...FULLEST];
const TAPS = IS_SHORT ? 20 : 80;
const TARGET = 2;
/** A brisk player, who does wait to see where the dice and the candies land. */
const PAUSE_MS = { afterChance: 800, otherwise: 400 };

const nameOf = ([game, people, computers]: Table): string =>
  `${game}, ${people + computers} seats${computers ? ` with ${computers} computers` : ''}`;

/** Runs in the page. Times each tap until the frame after its move is saved and shown. */
function timeTaps(): void {
  window.taps = [];
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const endOfFrame = (): Promise<unknown> =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const ENABLED = 'main button:not(:disabled, [aria-disabled=true], [inert] *, .scene *)';
  addEventListener(
    'click',
    async ({ timeStamp }) => {
      do await frame();
      while (document.querySelector('[aria-busy=true]'));
      await endOfFrame();
      const painted = performance.now() - timeStamp;
      console.timeStamp('painted');
      const isRoll = document.querySelector('.dock.unseen') !== null;
      while (document.querySelector('.unseen, [data-screen=privacy]')) {
        if (document.querySelector(ENABLED)) break;
        await new Promise((wake) => setTimeout(wake, 15));
      }
      window.taps.push({ painted, usable: performance.now() - timeStamp, isRoll });
    },
    true,
  );
}

/** Runs in the page. Leaves one button that saves a number and shows it: the least a tap can cost. */
async function becomeOneButton(): Promise<void> {
  const opening = indexedDB.open('one-button');
  opening.onupgradeneeded = () => opening.result.createObjectStore('taps');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  document.body.innerHTML = '<button class="button" style="margin: 50px">0</button>';
  const button = document.querySelector('button')!;
  button.onclick = () => {
    const count = Number(button.textContent) + 1;
    const transaction = opening.result.transaction('taps', 'readwrite', { durability: 'strict' });
    transaction.objectStore('taps').put(count, 'count');
    button.ariaBusy = 'true';
    transaction.oncomplete = () => Object.assign(button, { textContent: count, ariaBusy: 'false' });
  };
}

async function touch(element: ElementHandle<Element>, page: Page): Promise<void> {
  const { x, y, text } = await element.evaluate((target) => {
    target.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = target.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, text: target.textContent };
  });
  await page.touchscreen.tap(x, y);
  // The driver's own scripts run in the slowed page, so it keeps still until the tap is timed.
  await sleep(PAUSE_MS[/Roll|Auto-dance|Draw/.test(text) ? 'afterChance' : 'otherwise']);
}

/** Every roll is a tap here, where the host would otherwise make it. */
export async function tappingPhone(folder?: string): Promise<Rig> {
  const rig = await install(await phoneWithDisk(), folder);
  await storeSettings(rig.page, { byHand: true });
  return rig;
}

export async function sitDown({ page, url }: Rig, [game, people, computers]: Table): Promise<void> {
  await startGame(page, url, game, { names: namesFor(findGame(game)!.seats, people), computers });
  const { players } = await storedGame(page);
  if (players.length !== people + computers) throw new Error(`${game} seated ${players.length}.`);
  await page.evaluate(timeTaps);
}

export function tapOn(page: Page, most = TAPS): Promise<unknown> {
  const manner = {
    press: touch,
    before: ({ count }: Press) => (count === most ? 'stop' : undefined),
  };
  return playOn(page, manner);
}

async function showOneButton({ page, url }: Rig): Promise<() => Promise<void>> {
  await page.goto(url);
  await page.getByText('Ready offline').waitFor();
  await page.evaluate(becomeOneButton);
  await page.evaluate(timeTaps);
  const button = await page.waitForSelector('button');
  return async () => {
    for (let count = 0; count < 12; count++) await touch(button, page);
  };
}

export async function taps(): Promise<Rows> {
  const rig = await tappingPhone();
  const timed = async (play: () => Promise<unknown>): Promise<Tap[]> => {
    const speedUp = await slowDown(rig.page);
    await play();
    await speedUp();
    return rig.page.evaluate(() => window.taps);
  };

  const bare: Tap[] = [];
  const all: Record<string, Tap[]> = { 'one bare button': bare };
  for (const table of TABLES) {
    await sitDown(rig, table);
    all[nameOf(table)] = await timed(() => tapOn(rig.page));
    bare.push(...(await timed(await showOneButton(rig))));
  }
  await rig.context.close();

  const paintsOf = (list: Tap[]): number[] => list.map(({ painted }) => painted);
  const floor = quantile(paintsOf(bare), 0.95);
  const untilUsable = (list: Tap[], afterRoll: boolean): number | string => {
    const times = list.filter(({ isRoll }) => isRoll === afterRoll).map(({ usable }) => usable);
    return times.length > 0 ? Math.round(median(times)) : '';
  };
  const row = (list: Tap[]): object => ({
    taps: list.length,
    'median ms': Math.round(median(paintsOf(list))),
    '95% ms': Math.round(quantile(paintsOf(list), 0.95)),
    ...against(quantile(paintsOf(list), 0.95), floor, list === bare ? undefined : TARGET),
    'next control ms': untilUsable(list, false),
    'after a roll': untilUsable(list, true),
  });
  return Object.fromEntries(Object.entries(all).map(([name, list]) => [name, row(list)]));
}

/** The page's work for each tap, from the click to its paint. */
export function workOfTaps(events: TraceEvent[]): TraceEvent[][] {
  const thread = pageThread(events);
  const paints = events.filter(({ args }) => args.data?.message === 'painted').map(({ ts }) => ts);
  return thread
    .filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'click')
    .map(({ ts: start }) => {
      const end = Math.min(...paints.filter((ts) => ts > start));
      return thread.filter(({ ts, dur = 0 }) => ts + dur > start && ts < end);
    });
}

/** Where the page's thread spends the slowest tenth of the taps, with no slowdown. */
export async function tapProfile(): Promise<Rows> {
  const rig = await tappingPhone();
  const profile = async (play: () => Promise<unknown>): Promise<object> => {
    const work = workOfTaps(await trace(rig.page, play));
    work.sort((a, b) => cpuByKind(b).all - cpuByKind(a).all);
    const slowest = work.slice(0, Math.ceil(work.length / 10));
    return cpuByKind(pageThread(slowest.flat()), slowest.length);
  };
  const rows: Rows = { 'one bare button': await profile(await showOneButton(rig)) };
  for (const table of FULLEST) {
    await sitDown(rig, table);
    rows[nameOf(table)] = await profile(() => tapOn(rig.page, TAPS / 2));
  }
  await rig.context.close();
  return rows;
}
