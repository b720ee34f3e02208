import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../src/lib/engine/random';
import { canSkipAhead, computerStep } from '../src/lib/runner/computers';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import { leave } from '../src/lib/runner/seats';
import { settle } from '../src/lib/runner/steps';
import { partyPlans } from './plans.js';
import { matchOf, modules, randomGame } from './support.js';

vi.mock('../src/lib/games/sharp-worker?worker', () => ({
  default: function () {
    return new FakeWorker();
  },
}));

const scope = {};
vi.stubGlobal('self', scope);
await import('../src/lib/games/sharp-worker');

let workers, manners, askWorker, startWorker;

/** Runs the real worker's code on a copy of each message, unless `manners` has another fate for it. */
class FakeWorker extends EventTarget {
  manner = manners.shift();
  questions = [];

  constructor() {
    super();
    workers.push(this);
    if (this.manner === 'is refused') throw new Error('No workers here');
    this.addEventListener('error', () => this.onerror?.());
  }

  postMessage(question, ports) {
    this.questions.push(question);
    if (this.manner === 'throws') queueMicrotask(() => this.dispatchEvent(new Event('error')));
    else if (this.manner === 'falls silent') vi.advanceTimersByTimeAsync(60_000);
    else scope.onmessage({ data: structuredClone(question), ports });
  }

  terminate() {
    this.isEnded = true;
  }
}

beforeEach(async () => {
  [workers, manners] = [[], []];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  vi.resetModules();
  ({ askWorker, startWorker } = await import('../src/lib/session/thinker'));
});
afterEach(() => vi.useRealTimers());

async function movesOf(start, ask) {
  const random = seededRandom(1);
  let match = settle(start, random);
  while (cueOf(match).kind !== 'over')
    match = canSkipAhead(cueOf(match))
      ? await computerStep(match, random, ask)
      : settle(advance(match, chooseAtRandom, random), random);
  return match.moves;
}

const onThePage = async () => null;
const withSharp = partyPlans.filter(({ id }) => modules[id].director.computers?.sharp);

test.each(withSharp)(
  'a seeded game of $id is the same in the worker as on the page',
  async ({ id, usualSeats }) => {
    const start = leave(matchOf(id, usualSeats), 1, 'sharp');
    expect(await movesOf(start, askWorker)).toEqual(await movesOf(start, onThePage));
    expect(workers.map(({ isEnded }) => isEnded)).toEqual([undefined]);
    expect(workers[0].questions.length).toBeGreaterThan(1);
  },
);

describe('the worker', () => {
  const turn = randomGame(leave(matchOf('lifeboat', 4), 1, 'sharp'), 1).find(
    (match) => cueOf(match).kind === 'computer',
  );
  const step = async (ask) => (await computerStep(turn, seededRandom(1), ask)).moves;

  const byTheBook = async ({ snapshot, seat, seed }) =>
    modules.lifeboat.director.computers.sharp(snapshot, seat, seededRandom(seed));

  test('gets its own seat’s view and a seed, and nothing else', async () => {
    await step(askWorker);
    const snapshot = snapshotFor(turn, 1);
    expect(workers[0].questions).toEqual([
      { game: 'lifeboat', snapshot, seat: 1, seed: expect.any(Number) },
    ]);
  });

  test('waits for the page to paint', async () => {
    const frames = [];
    vi.stubGlobal('requestAnimationFrame', (paint) => frames.push(paint));
    const started = startWorker();
    await vi.advanceTimersByTimeAsync(1000);
    expect(workers).toEqual([]);
    frames[0]();
    expect(await started).toBe(workers[0]);
  });

  test.each(['is refused', 'throws', 'falls silent'])('that %s costs no move', async (manner) => {
    manners = [manner];
    const moves = await step(askWorker);
    expect(moves.length).toBeGreaterThan(turn.moves.length);
    expect(moves).toEqual(await step(byTheBook));
  });

  test('is replaced when it fails, but not after two failures in a row', async () => {
    manners = ['throws', 'works', 'throws'];
    for (let turns = 0; turns < 2; turns++) await step(askWorker);
    workers[1].dispatchEvent(new Event('error'));
    for (let turns = 0; turns < 3; turns++) await step(askWorker);
    expect(workers.map(({ questions }) => questions.length)).toEqual([1, 1, 1]);
    expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
  });
});
