// Runs in a page. Times the sharp computer players through a whole game with one person.
import { slices } from '../src/lib/device/slices';
import type { Player } from '../src/lib/engine/game';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { findGame } from '../src/lib/games/catalog';
import { type Ask, canSkipAhead, computerStep } from '../src/lib/runner/computers';
import { cueOf, newMatch } from '../src/lib/runner/match';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import { settle } from '../src/lib/runner/steps';
import { askWorker, startWorker } from '../src/lib/session/thinker';

/** In milliseconds. */
export interface Thinking {
  /** From each question to its answer. */
  decisions: number[];
  /** Each stretch of a computer player's turn in which the page could do nothing else. */
  waits: number[];
  /** Each run of computer players' turns, which is what "Skip ahead" waits for. */
  runs: number[];
}

declare global {
  interface Window {
    timeThinking(game: string, seats: number, isWatched: boolean): Promise<Thinking>;
  }
}

/** Keeps a task queued, as a tap would be, and notes how long it waits. Returns a way to stop. */
function watchWaits(waits: number[]): () => void {
  const { port1, port2 } = new MessageChannel();
  let since = performance.now();
  const note = (): void => {
    const now = performance.now();
    // The rest are the page standing idle.
    if (now - since >= 1) waits.push(now - since);
    since = now;
  };
  port1.onmessage = () => {
    note();
    port2.postMessage(null);
  };
  port2.postMessage(null);
  return () => {
    note();
    port1.onmessage = null;
    port1.close();
  };
}

window.timeThinking = async (game, seats, isWatched) => {
  const { default: module } = await findGame(game)!.loadRules();
  const random = seededRandom(1);
  const players = range(seats).map((seat): Player => ({
    name: `P${seat}`,
    computer: seat > 0,
    level: 'sharp',
  }));
  const times: Thinking = { decisions: [], waits: [], runs: [] };
  const ask: Ask = async (question) => {
    const start = performance.now();
    const action = await askWorker(question);
    if (!action) throw new Error('The worker gave no answer.');
    times.decisions.push(performance.now() - start);
    return action;
  };

  await startWorker();
  let match = settle(newMatch(module, { game, players, rules: { judges: true } }), random);
  while (cueOf(match).kind !== 'over') {
    if (!canSkipAhead(cueOf(match))) {
      match = settle(advance(match, chooseAtRandom, random), random);
      continue;
    }
    const stop = isWatched ? watchWaits(times.waits) : undefined;
    const [breathe, start] = [slices(), performance.now()];
    while (canSkipAhead(cueOf(match))) {
      match = await computerStep(match, random, ask);
      await breathe();
    }
    stop?.();
    times.runs.push(performance.now() - start);
  }
  return times;
};
