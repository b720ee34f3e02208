import { NAMES, playOn, startGame, storedGame } from '../e2e/support/player.js';
import { newMatch } from '../src/lib/play/match';
import { describeLength, estimatePace } from '../src/lib/play/pace';
import { modules } from '../tests/support.js';
import { offlinePhone } from './rig.js';

const TABLES = [
  ...[4, 16].flatMap((seats) =>
    ['Pass the device', 'Show of fingers', 'Quick'].map((way) => ['sweethearts', seats, way]),
  ),
  ...[3, 5].map((seats) => ['lifeboat', seats]),
  ...[2, 16].map((seats) => ['dance-battle', seats]),
];

/** These only cut short a count of three that would end by itself. */
const OPTIONAL = ['Show them now', 'Tap them in'];

/** Runs in the page. Only taps are counted here, so its clocks can run a hundred times as fast. */
function hurry() {
  const [now, timeout] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * 100;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  window.setTimeout = (run, ms = 0, ...rest) => timeout(run, ms < 1000 ? ms / 100 : ms, ...rest);
}

/** @type {(browser: import('./rig.js').Browser) => Promise<object>} */
export async function pace(browser) {
  const { context, page, url } = await offlinePhone(browser);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(hurry);
  const rows = {};
  for (const [id, seats, ...choose] of TABLES) {
    await startGame(page, url, id, { names: NAMES.slice(0, seats), choose });
    const presses = await playOn(page, {
      before: ({ screen }) => (screen === 'result' ? 'stop' : undefined),
      press: (element) => element.evaluate((target) => target.click()),
    });
    const estimate = await estimatePace(newMatch(modules[id], await storedGame(page)));
    rows[[id, seats, ...choose].join(', ')] = {
      taps: presses.filter(({ label }) => !OPTIONAL.includes(label)).length,
      'hand-offs': presses.filter(({ screen }) => screen === 'privacy').length,
      'estimated taps': estimate.taps,
      'estimated hand-offs': estimate.handOffs,
      'setup says': describeLength(estimate.minutes),
    };
  }
  await context.close();
  return rows;
}
