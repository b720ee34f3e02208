import { beatOf } from './beats';
import { roundInPlay } from './early-end';
import { cueOf, type Match, pauseOf, snapshotFor, withProgress } from './match';
import type { Progress } from './progress';
import { startTimer, toggleTimer } from './timer';

type Clock = NonNullable<Progress['clock']>;
type StoppedClock = NonNullable<Progress['stoppedClocks']>[number];

function stop({ timer, ...clock }: Clock, now: number): StoppedClock {
  const wasRunning = timer.endsAt !== null;
  return { ...clock, timer: wasRunning ? toggleTimer(timer, now) : timer, wasRunning };
}

function restart({ timer, wasRunning, ...clock }: StoppedClock, now: number): Clock {
  return { ...clock, timer: wasRunning ? toggleTimer(timer, now) : timer };
}

export function hasRoundTimer({ preferences, module }: Match): boolean {
  return preferences.timerSeconds > 0 && !module.director.hasNoRoundTimer;
}

/** How long the round timer or the talk clock is here, or 0 with neither. */
function clockSeconds(match: Match): number {
  const { preferences, module } = match;
  if (hasRoundTimer(match)) return preferences.timerSeconds;
  return module.director.talkClock?.(snapshotFor(match, 'table'), pauseOf(match)) ?? 0;
}

/**
 * Runs the round timer while its round is in play, or with none, the game's talk clock while its
 * argument lasts. A round that undo reopens gets its time back.
 */
export function syncClock(match: Match, now: number): Match {
  const { progress, moves } = match;
  const seconds = clockSeconds(match);
  const round = seconds > 0 ? roundInPlay(match) : null;
  const { kind } = cueOf(match);
  const isHeld =
    (kind === 'pause' && beatOf(match) !== 'clock') || kind === 'show' || kind === 'opening';
  const isInPlay = (clock: Clock): boolean =>
    clock.round === round && !(isHeld && moves.length <= (clock.fromMove ?? -1));

  const { clock: current, stoppedClocks: earlier = [] } = progress;
  if (current ? isInPlay(current) : round === null) return match;

  const reopened = earlier.find(isInPlay);
  const fresh =
    round === null || isHeld
      ? null
      : { round, timer: startTimer(seconds, now), fromMove: moves.length };
  const clock = reopened ? restart(reopened, now) : fresh;
  if (!clock && !current) return match;

  const stoppedClocks = [...earlier, ...(current ? [stop(current, now)] : [])].filter(
    (stopped) => progress.undo.length > 0 && stopped.round < (round ?? Infinity),
  );
  return withProgress(match, { clock, stoppedClocks });
}
