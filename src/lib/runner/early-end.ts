import type { Seat, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import type { Random } from '../engine/random';
import {
  asShown,
  type Match,
  pauseOf,
  publicEvents,
  seatedCount,
  snapshotFor,
  withNote,
  withProgress,
} from './match';
import { accepts, mustStop, withAction, withMove, withRoundScrapped } from './moves';
import { needingConsent, withUndoPoint } from './undo';

/** The move that ends the game early, if the rules would accept it now. */
function endingMove(match: Match): Tagged | null {
  const move = match.module.director.earlyEnd?.move;
  return move && accepts(match, move) ? move : null;
}

export function hasEndedEarly({ events }: Match): boolean {
  return events.some(({ type }) => type === 'ended-early');
}

export function canFinishNow(match: Match): boolean {
  return endingMove(withRoundScrapped(asShown(match))) !== null && !hasEndedEarly(match);
}

/** A game that ends only between rounds can always be given a last round. */
export function canEndEarly(match: Match): boolean {
  const { game, director } = match.module;
  return director.scrap && director.earlyEnd ? !game.outcome(match.state) : canFinishNow(match);
}

/** True until the first round, before which there is nothing to score. */
export function isTooEarlyToEnd(match: Match): boolean {
  return !hasEndedEarly(match) && !publicEvents(match).some(({ type }) => type === 'round');
}

/** Late guests who have yet to join. */
export function waitingGuests(match: Match): Seat[] {
  return range(match.players.length).slice(seatedCount(match));
}

function withGuestsLeftOut(match: Match): Match {
  return waitingGuests(match).reduce((next, seat) => withNote(next, 'guest-left-out', seat), match);
}

/** The host first plays out whatever the table has half done, so that nothing seen is taken back. */
export function finishNow(match: Match, random: Random): Match {
  if (canEndEarly(match) && !canFinishNow(match)) return makeLastRound(match);
  const playOut = match.module.director.earlyEnd?.playOut;
  let next = withRoundScrapped(withUndoPoint(match, { finishedNow: true }));
  while (playOut && !mustStop(next)) {
    const action = playOut(snapshotFor(next, 'table'), random);
    if (!action) break;
    next = needingConsent(withAction(next, action));
  }
  if (match.progress.lastRound === undefined) next = withGuestsLeftOut(next);
  // Those moves, or ones that a count of three keeps back, may have ended the game by themselves.
  const move = endingMove(next);
  return move ? withMove(next, move) : next;
}

/** The round that the table sees itself in. */
export function roundInPlay(match: Match): number | null {
  const { game, director } = match.module;
  return pauseOf(match)?.looksBackOn ?? director.round?.(game.view(match.state, 'table')) ?? null;
}

/** True when nothing is left to play in the round that the table sees itself in. */
export function isRoundPlayed(match: Match): boolean {
  const { game, director } = match.module;
  return director.earlyEnd?.isRoundPlayed?.(game.view(asShown(match).state, 'table')) ?? false;
}

export function makeLastRound(match: Match): Match {
  const lastRound = roundInPlay(match);
  if (lastRound === null) return match;
  const next = withProgress(withUndoPoint(match, { madeLastRound: true }), { lastRound });
  return withGuestsLeftOut(withNote(next, 'last-round'));
}

export function playOn(match: Match): Match {
  return withNote(withProgress(match, { lastRound: undefined }), 'playing-on');
}

/** The move that ends the game, once its last round has been played out. */
export function dueEnd(match: Match): Tagged | null {
  const { lastRound } = match.progress;
  if (lastRound === undefined) return null;
  return (roundInPlay(match) ?? 0) + Number(isRoundPlayed(match)) > lastRound
    ? endingMove(match)
    : null;
}
