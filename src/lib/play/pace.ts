import { seededRandom } from '../engine/random';
import { cueOf, isSolo, momentOf, type Match } from './match';
import { chooseAtRandom, playOut, type Chooser } from './playout';

/** Assumed, not measured: a tap includes the thinking and talking before it. */
const SECONDS = { tap: 4, handOff: 5, computer: 1 };

/** A crowded Duel may all but never end, so the simulation stops here. */
const LONGEST_HOURS = 6;

export interface Pace {
  taps: number;
  handOffs: number;
  minutes: number;
}

/** People play more like the computer than like dice, and that decides how long a game lasts. */
const chooseSensibly: Chooser = (match, seat, random) => {
  const cue = cueOf(match);
  const { computer } = match.module.director;
  const isOwnTurn = 'seat' in cue && cue.seat !== null;
  return isOwnTurn && computer
    ? computer(momentOf(match, seat), seat, random)
    : chooseAtRandom(match, seat, random);
};

/** Counts the taps and hand-offs of one simulated game, yielding now and then to keep a page live. */
export async function estimatePace(match: Match, signal?: AbortSignal): Promise<Pace> {
  const covers = isSolo(match) ? 0 : 1;
  let [taps, handOffs, waits] = [0, 0, 0];
  const minutes = (): number =>
    (taps * SECONDS.tap + handOffs * SECONDS.handOff + waits * SECONDS.computer) / 60;
  let sliceStart = performance.now();
  for (const step of playOut(match, chooseSensibly, seededRandom(1))) {
    const { kind } = cueOf(step);
    if (kind === 'computer') waits += 1;
    else if (kind === 'secret' || kind === 'show') {
      handOffs += covers;
      taps += covers + (kind === 'secret' ? 2 : 1);
    } else if (kind !== 'over') taps += 1;
    if (minutes() >= LONGEST_HOURS * 60) break;
    if (performance.now() - sliceStart > 8) {
      await new Promise((wake) => setTimeout(wake));
      if (signal?.aborted) break;
      sliceStart = performance.now();
    }
  }
  return { taps, handOffs, minutes: minutes() };
}

export function describeLength(minutes: number): string {
  if (minutes >= LONGEST_HOURS * 60) return `Over ${LONGEST_HOURS} hours`;
  const rounded = minutes < 10 ? Math.max(1, Math.round(minutes)) : Math.round(minutes / 5) * 5;
  return rounded < 90 ? `About ${rounded} min` : `About ${Math.round(minutes / 30) / 2} hours`;
}
