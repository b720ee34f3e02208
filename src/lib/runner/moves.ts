import type { Action } from '../engine/director';
import type { Reason } from '../engine/faults';
import type { Tagged } from '../engine/game';
import { CLOSING_MOVES, MAX_MOVES } from '../engine/record';
import { reasonOfRefusal } from '../engine/refusals';
import { withoutLastRound } from '../engine/replay';
import { type Match, snapshotFor, toPeople, withoutUndo, withProgress } from './match';
import { needingConsent } from './undo';

const TYPED_DEPTH = 100;

export class IllegalMove extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

export function accepts({ module: { game }, state }: Match, move: Tagged): boolean {
  return !('refusal' in game.apply(state, move));
}

/** True when a game is so long that all it may do is stop. Until it can, and after, it plays on. */
export function mustStop(match: Match): boolean {
  const { earlyEnd } = match.module.director;
  return match.moves.length >= MAX_MOVES && (!earlyEnd || accepts(match, earlyEnd.move));
}

export function withMove(match: Match, move: Tagged): Match {
  const { game, director } = match.module;
  const applied = game.apply(match.state, move);
  if ('refusal' in applied) throw new IllegalMove(reasonOfRefusal(applied.refusal, match));
  const at = match.moves.length;
  const isOverLimit =
    mustStop(match) && move.type !== director.earlyEnd?.move.type && !game.outcome(applied.state);
  // With more than the closing moves, the reader would refuse to open the game again.
  if (isOverLimit || at >= MAX_MOVES + CLOSING_MOVES)
    throw new IllegalMove({ code: 'move-limit', values: { most: MAX_MOVES } });
  const earlier = applied.cancelsRound ? withoutLastRound(match.events) : match.events;
  const kept = applied.withdraws ? withProgress({ ...match, unseen: [] }, { opened: [] }) : match;
  const next: Match = {
    ...kept,
    state: applied.state,
    moves: [...match.moves, move],
    events:
      applied.events.length > 0
        ? [...earlier, ...applied.events.map((event) => ({ ...event, at }))]
        : earlier,
    unseen: [...kept.unseen, ...toPeople(match.players, applied.disclosed ?? [])],
  };
  if (!applied.reveals) return next;
  if (!director.secrets?.isAloud?.(snapshotFor(match, 'table'))) return withoutUndo(next);
  // What people said aloud was never secret. What computer players picked is as good as a roll.
  return match.players.some((player) => player.computer) ? needingConsent(next) : next;
}

/** Gives up the round in hand, if the game has a way to and it is not too late. */
export function withRoundScrapped(match: Match): Match {
  const { scrap } = match.module.director;
  return scrap && accepts(match, scrap) ? withMove(match, scrap) : match;
}

export function withAction(match: Match, action: Action): Match {
  const { moves = [], draft, isTyped, disclosed } = action;
  const typed = [...(match.progress.typed ?? []).slice(1 - TYPED_DEPTH), match.moves.length];
  const moved = moves.reduce(withMove, isTyped ? withProgress(match, { typed }) : match);
  const next = disclosed
    ? { ...moved, unseen: [...moved.unseen, ...toPeople(match.players, disclosed)] }
    : moved;
  return draft === undefined ? next : withProgress(next, { draft });
}
