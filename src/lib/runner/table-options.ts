import type { Note, Preferences } from '../engine/record';
import { type Match, withNote, withProgress } from './match';
import { toggleTimer } from './timer';

/** Whoever types a roll can choose it, so the log says when that was possible. */
function diceNotes(before: Preferences, after: Preferences): Note['kind'][] {
  const kinds: Note['kind'][] = [];
  if (before.realDice !== after.realDice) kinds.push(after.realDice ? 'real-dice' : 'app-dice');
  if (!before.rollsForComputers !== !after.rollsForComputers)
    kinds.push(after.rollsForComputers ? 'table-rolls-for-computers' : 'app-rolls-for-computers');
  return kinds;
}

export function withPreferences(match: Match, change: Partial<Preferences>, now: number): Match {
  const options = { ...match.preferences.options, ...change.options };
  const preferences = {
    ...match.preferences,
    ...change,
    options,
    changedAt: new Date(now).toISOString(),
  };
  const next = diceNotes(match.preferences, preferences).reduce<Match>(
    (noted, kind) => withNote(noted, kind),
    { ...match, preferences },
  );
  return 'timerSeconds' in change ? withProgress(next, { clock: null, stoppedClocks: [] }) : next;
}

/** Pauses the host and the round's timer. Resuming starts the timer only if the pause stopped it. */
export function togglePause(match: Match, now: number): Match {
  const { paused, clock } = match.progress;
  const endsAt = clock?.timer.endsAt ?? null;
  const togglesClock = paused
    ? endsAt === null && paused.hasStoppedClock
    : endsAt !== null && endsAt > now;
  return withProgress(match, {
    paused: paused ? undefined : { hasStoppedClock: togglesClock },
    clock: clock && togglesClock ? { ...clock, timer: toggleTimer(clock.timer, now) } : clock,
  });
}
