import { startTimer } from '../table/timer';
import { cueOf, withProgress, type Match } from './match';

/** Starts the round timer when a round begins, and stops it between rounds and at the end. */
export function syncClock(match: Match, now: number): Match {
  const { module, state, table, progress } = match;
  const round =
    table.timerSeconds > 0 ? module.director.round(module.game.view(state, 'table')) : null;
  if (round === (progress.clock?.round ?? null)) return match;
  const { kind } = cueOf(match);
  if (round === null || kind === 'pause' || kind === 'show') {
    return progress.clock ? withProgress(match, { clock: null }) : match;
  }
  return withProgress(match, { clock: { round, timer: startTimer(table.timerSeconds, now) } });
}
