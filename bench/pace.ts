import type { Browser, ElementHandle, Page } from 'playwright';
import {
  NAMES,
  playOn,
  seedChance,
  SKIP_COUNT,
  startGame,
  storedGame,
} from '../e2e/support/player.js';
import { englishTranslator } from '../scripts/messages/catalogs.ts';
import { range, sum } from '../src/lib/engine/lists';
import { newMatch } from '../src/lib/runner/match';
import { countPace, roundedLength } from '../src/lib/runner/pace';
import { modules } from '../tests/support.js';
import { offlinePhone, type Press, type Rig, type Rows } from './rig.ts';

type Table = [game: string, seats: number, ...choose: string[]];

const MOST_TAPS = { 'Pass the device': 265, 'Show of fingers': 150, 'Quick draw': 105 };
const SEEDS = 20;

const TABLES: Table[] = [
  ...[4, 16].flatMap((seats) =>
    Object.keys(MOST_TAPS).map((way): Table => ['sweethearts', seats, way, 'Full']),
  ),
  ...[3, 5].map((seats): Table => ['lifeboat', seats]),
  ['lifeboat', 4, 'Real candies'],
  ...[4, 12].map((seats): Table => ['dance-battle', seats]),
  ['gatecrasher', 12],
];

/** Runs in the page. Only taps are counted here, so its clocks can run a hundred times as fast. */
function hurry(): void {
  const [now, timeout] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * 100;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  Object.assign(window, {
    setTimeout: (run: () => void, ms = 0, ...rest: []) =>
      timeout(run, ms < 1000 ? ms / 100 : ms, ...rest),
  });
}

/** Plays to the ending. It also presses for the host, to save waiting, and counts none of those. */
async function countTaps(page: Page, seed: number): Promise<{ taps: number; 'hand-offs': number }> {
  let taps = 0;
  const player = {
    seed,
    before: ({ screen }: Press) => (screen === 'result' ? 'stop' : undefined),
    async press(element: ElementHandle<HTMLElement>) {
      // A cover refuses a press that comes too soon, which is no tap of the game's.
      if ((await element.getAttribute('aria-disabled')) === 'true') return 'again';
      const isCounted = await element.evaluate((target, skipCount) => {
        const isHosts = target.matches('.beat') || skipCount.test(target.textContent.trim());
        target.click();
        return !isHosts;
      }, SKIP_COUNT);
      taps += Number(isCounted);
    },
  };
  const presses = await playOn(page, player);
  return { taps, 'hand-offs': presses.filter(({ screen }) => screen === 'privacy').length };
}

async function hurriedPhone(browser: Browser): Promise<Rig> {
  const rig = await offlinePhone(browser);
  await rig.page.emulateMedia({ reducedMotion: 'reduce' });
  await rig.page.addInitScript(hurry);
  return rig;
}

export async function pace(browser: Browser): Promise<Rows> {
  const { context, page, url } = await hurriedPhone(browser);
  const rows: Rows = {};
  for (const [id, seats, ...choose] of TABLES) {
    await startGame(page, url, id, { names: NAMES.slice(0, seats), choose });
    const counted = await countTaps(page, 1);
    const { table: preferences, ...setup } = await storedGame(page);
    const estimate = [...countPace(newMatch(modules[id], { ...setup, preferences }))].at(-1)!;
    const { kind, amount } = roundedLength(estimate.minutes);
    rows[[id, seats, ...choose].join(', ')] = {
      ...counted,
      'estimated taps': estimate.taps,
      'estimated hand-offs': estimate.handOffs,
      'setup says': englishTranslator()(`setup.length.${kind}`, { amount }),
    };
  }
  await context.close();
  return rows;
}

/** Twelve rounds of Sweethearts for four, in each way of picking numbers. */
export async function ways(browser: Browser): Promise<Rows> {
  const { context, page, url } = await hurriedPhone(browser);
  const counts = Object.keys(MOST_TAPS).map((): number[] => []);
  for (const seed of range(SEEDS, 1)) {
    await seedChance(context, seed);
    for (const [index, way] of Object.keys(MOST_TAPS).entries()) {
      await startGame(page, url, 'sweethearts', {
        names: NAMES.slice(0, 4),
        choose: [way, 'Full'],
      });
      counts[index].push((await countTaps(page, seed)).taps);
    }
  }
  await context.close();
  return Object.fromEntries(
    Object.entries(MOST_TAPS).map(([way, target], index) => {
      const [taps, mean] = [counts[index], sum(counts[index]) / SEEDS];
      return [
        way,
        { mean, least: Math.min(...taps), most: Math.max(...taps), target, met: mean <= target },
      ];
    }),
  );
}
