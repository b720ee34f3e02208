import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { playOn, startGame } from '../e2e/support/player.js';
import { launchOptions } from '../scripts/browser.js';
import { GAMES, PHONE, slowDown, takeOffline } from './rig.js';
import { median, quantile } from './stats.js';

const TARGET_MS = 100;
/** A brisk player, who does wait to see where the dice and the candies land. */
const PAUSE_MS = { afterChance: 800, otherwise: 400 };

/** Runs in the page. Times each tap until the frame after its move is saved and shown. */
function timeTaps() {
  window.tapTimes = [];
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data: start }) => window.tapTimes.push(performance.now() - start);
  addEventListener(
    'click',
    ({ timeStamp }) => {
      const check = () =>
        document.querySelector('[aria-busy=true]')
          ? requestAnimationFrame(check)
          : channel.port2.postMessage(timeStamp);
      requestAnimationFrame(check);
    },
    true,
  );
}

/** Runs in the page. Leaves one button that saves a number and shows it: the least a tap can cost. */
async function becomeOneButton() {
  const opening = indexedDB.open('one-button');
  opening.onupgradeneeded = () => opening.result.createObjectStore('taps');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  document.body.innerHTML = '<button class="button" style="margin: 50px">0</button>';
  const button = document.querySelector('button');
  button.onclick = () => {
    const count = Number(button.textContent) + 1;
    const transaction = opening.result.transaction('taps', 'readwrite', { durability: 'strict' });
    transaction.objectStore('taps').put(count, 'count');
    button.ariaBusy = 'true';
    transaction.oncomplete = () => Object.assign(button, { textContent: count, ariaBusy: 'false' });
  };
}

/** @type {(element: import('playwright').ElementHandle, page: import('./rig.js').Page) => Promise<void>} */
async function touch(element, page) {
  const { x, y, text } = await element.evaluate((target) => {
    target.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = target.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, text: target.textContent };
  });
  await page.touchscreen.tap(x, y);
  // The driver's own scripts run in the slowed page, so it keeps still until the tap is timed.
  await sleep(PAUSE_MS[/Roll|Auto-dance|Draw/.test(text) ? 'afterChance' : 'otherwise']);
}

/** @type {() => Promise<object>} */
export async function taps() {
  // A profile on disk, since a private one keeps IndexedDB in memory.
  const profile = await chromium.launchPersistentContext('', { ...launchOptions(), ...PHONE });
  const { page, url } = await takeOffline(profile);
  await slowDown(page);
  const timed = async (play) => {
    await page.evaluate(timeTaps);
    await play();
    return page.evaluate(() => window.tapTimes);
  };

  const times = {};
  for (const [id, table] of Object.entries(GAMES)) {
    await startGame(page, url, id, table);
    times[id] = await timed(() => playOn(page, { press: touch }));
  }
  times['all games'] = Object.values(times).flat();

  await page.goto(url);
  await page.getByText('Ready offline').waitFor();
  await page.evaluate(becomeOneButton);
  times['one bare button'] = await timed(async () => {
    const button = await page.$('button');
    for (let count = 0; count < 60; count++) await touch(button, page);
  });
  await profile.close();

  const row = (list) => ({
    taps: list.length,
    'median ms': Math.round(median(list)),
    '95% ms': Math.round(quantile(list, 0.95)),
    target: TARGET_MS,
    met: quantile(list, 0.95) <= TARGET_MS,
  });
  return Object.fromEntries(Object.entries(times).map(([id, list]) => [id, row(list)]));
}
