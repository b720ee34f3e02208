import type { Tagged } from '../engine/game';
import { type Match, publicEvents, withNote, withProgress } from './match';
import { accepts, withMove } from './moves';
import { withUndoPoint } from './undo';

const END = { type: 'end' };

export function canEndEarly(match: Match): boolean {
  return accepts(match, END);
}

export function hasEndedEarly({ moves }: Match): boolean {
  return moves.some(({ type }) => type === END.type);
}

/** True until the first round, before which there is nothing to score. */
export function isTooEarlyToEnd(match: Match): boolean {
  return !publicEvents(match).some(({ type }) => type === 'round');
}

export function finishNow(match: Match): Match {
  return withMove(withUndoPoint(match), END);
}

export function roundInPlay({ module: { game, director }, state }: Match): number | null {
  return director.round(game.view(state, 'table'));
}

export function makeLastRound(match: Match): Match {
  const lastRound = roundInPlay(match);
  return lastRound === null
    ? match
    : withNote(
        withProgress(withUndoPoint(match, { madeLastRound: true }), { lastRound }),
        'last-round',
      );
}

export function playOn(match: Match): Match {
  return withNote(withProgress(match, { lastRound: undefined }), 'playing-on');
}

/** The move that ends the game, once its last round has been played out. */
export function dueEnd(match: Match): Tagged | null {
  const { module, state, progress } = match;
  if (progress.lastRound === undefined || !canEndEarly(match)) return null;
  const round = roundInPlay(match) ?? 0;
  const isPlayed = module.director.isRoundPlayed?.(module.game.view(state, 'table')) ?? false;
  return round + Number(isPlayed) > progress.lastRound ? END : null;
}
