import { type Random, seededRandom } from '../engine/random';
import { isSolo } from '../engine/people';
import { beatOf, talkSecondsOf } from './beats';
import { cueOf, type Match, pauseOf, snapshotFor } from './match';
import { chooseAtRandom, type Chooser, playOut } from './playout';
import { needsSupply } from './steps';

/** Assumed, not measured: a tap includes the thinking and talking before it. */
const SECONDS = { tap: 4, handOff: 5, pin: 2, computer: 1, beat: 3 };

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
  const { computers } = match.module.director;
  const isOwnTurn = 'seat' in cue && cue.seat !== null;
  return isOwnTurn && computers
    ? computers.gentle(snapshotFor(match, seat), seat, random)
    : chooseAtRandom(match, seat, random);
};

/** Simulates one game, yielding the running count at each step, so that a page can do it in slices. */
export function* countPace(match: Match, random: Random = seededRandom(1)): Generator<Pace> {
  const covers = isSolo(match) ? 0 : 1;
  let [taps, handOffs, waitedSeconds] = [0, 0, 0];
  let isArguing = false;
  const minutes = (): number =>
    (taps * SECONDS.tap + handOffs * SECONDS.handOff + waitedSeconds) / 60;

  // Sharp players would take seconds to play a whole game.
  const players = match.players.map((player) => ({ ...player, level: 'gentle' as const }));
  for (const step of playOut({ ...match, players }, chooseSensibly, random)) {
    const { kind } = cueOf(step);
    // An argument may last for many taps, and is counted at the first.
    const argument = step.module.director.talkClock?.(snapshotFor(step, 'table'), pauseOf(step));
    if (!isArguing) waitedSeconds += argument ?? 0;
    isArguing = Boolean(argument);
    if (kind === 'computer') waitedSeconds += SECONDS.computer;
    else if (beatOf(step)) waitedSeconds += isArguing ? 0 : SECONDS.beat + talkSecondsOf(step);
    else if (kind === 'secret' || kind === 'show') {
      handOffs += covers;
      if (match.preferences.pins) waitedSeconds += covers * SECONDS.pin;
      taps += covers + (kind === 'secret' ? 2 : 1);
    } else if (kind !== 'over' && !needsSupply(step)) {
      taps += 1;
      waitedSeconds +=
        step.module.director.simulation?.secondsByHand?.(snapshotFor(step, 'table').view) ?? 0;
    }
    yield { taps, handOffs, minutes: minutes() };
    if (minutes() >= LONGEST_HOURS * 60) return;
  }
}

export interface Length {
  /** About so many minutes, about so many hours, or over so many hours. */
  kind: 'minutes' | 'hours' | 'over';
  amount: number;
}

export function roundedLength(minutes: number): Length {
  if (minutes >= LONGEST_HOURS * 60) return { kind: 'over', amount: LONGEST_HOURS };
  const rounded = minutes < 10 ? Math.max(1, Math.round(minutes)) : Math.round(minutes / 5) * 5;
  return rounded < 90
    ? { kind: 'minutes', amount: rounded }
    : { kind: 'hours', amount: Math.round(minutes / 30) / 2 };
}
