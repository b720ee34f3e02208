import type { Action } from '../engine/director';
import type { Seat } from '../engine/game';
import type { Random } from '../engine/random';
import { runToEnd, isPausable, type Pausable } from '../engine/search';
import { isSolo } from '../engine/people';
import { withDueAbsence } from './absences';
import { beatOf } from './beats';
import { dueEnd } from './early-end';
import { closeHandOff, finishHandOff } from './hand-offs';
import {
  cueOf,
  type Match,
  pauseKey,
  pauseOf,
  snapshotFor,
  withNote,
  withoutUndo,
  withProgress,
} from './match';
import { mustStop, withAction, withMove } from './moves';
import { dueJoin } from './seats';
import { needingConsent, withUndoPoint } from './undo';

function letChanceMove(match: Match, random: Random, supplied?: unknown): Match {
  const { game, director } = match.module;
  let next = match;
  while (game.chance && game.waiting(next.state).kind === 'chance') {
    const before = game.waiting(next.state);
    const supply = supplied ?? director.standInSupply?.(snapshotFor(next, 'table'), random);
    next = needingConsent(withMove(next, game.chance(next.state, random, supply)));
    if (!director.dice?.rollsOn?.(before, game.waiting(next.state))) break;
  }
  return next;
}

/** Lets chance move, again and again while the game says that one tap rolls on. */
export function roll(match: Match, random: Random): Match {
  return letChanceMove(withUndoPoint(match), random);
}

/** True when a settled game can go no further without something from the device. */
export function needsSupply(match: Match): boolean {
  const { game, director } = match.module;
  if (!director.standInSupply || game.waiting(match.state).kind !== 'chance') return false;
  return cueOf(match).kind === 'table' && !mustStop(match);
}

export function withSupply(match: Match, supply: unknown, random: Random): Match {
  return settle(letChanceMove(match, random, supply), random);
}

export function applyAction(match: Match, action: Action): Match {
  const cue = cueOf(match);
  if (cue.kind !== 'secret') return withAction(withUndoPoint(match), action);
  return finishHandOff(withAction(withUndoPoint(match, { secretOf: cue.seat }), action), cue.seat);
}

/** A move made out of turn from "My secrets". What it tells is on the screen at once. */
export function applyInPrivate(match: Match, action: Action): Match {
  const next = withAction(match, action);
  return withoutUndo({ ...next, unseen: next.unseen.filter((one) => match.unseen.includes(one)) });
}

function decisionOf(match: Match, random: Random): Action | Pausable<Action> | null {
  const cue = cueOf(match);
  if (cue.kind !== 'computer') return null;
  const { gentle, sharp = gentle } = match.module.director.computers!;
  const decide = match.players[cue.seat].level === 'sharp' ? sharp : gentle;
  return decide(snapshotFor(match, cue.seat), cue.seat, random);
}

function withComputerAction(match: Match, action: Action): Match {
  const next = withAction(match, action);
  const isSeen =
    next.events.length > match.events.length || next.progress.draft !== match.progress.draft;
  return isSeen ? needingConsent(next) : next;
}

/** One turn of a computer player. */
export function* computerTurn(match: Match, random: Random): Pausable<Match> {
  const decision = decisionOf(match, random);
  if (!decision) return match;
  return withComputerAction(match, isPausable(decision) ? yield* decision : decision);
}

export function playComputer(match: Match, random: Random): Match {
  return runToEnd(computerTurn(match, random));
}

/** A computer player's pick that shows nothing yet needs no time to be followed. */
export function isUnseenPick(match: Match): boolean {
  const { kind, seats } = match.module.game.waiting(match.state);
  return kind === 'secret' && seats.length > 1 && cueOf(match).kind === 'computer';
}

export function resume(match: Match, isTap: boolean): Match {
  const cue = cueOf(match);
  return cue.kind === 'pause'
    ? withProgress(isTap ? withUndoPoint(match) : match, { lastPause: pauseKey(cue.pause) })
    : match;
}

/** The seat that a pause is about backs another to win, and play goes on. */
export function back(match: Match, target: Seat): Match {
  const seat = pauseOf(match)?.seat;
  if (seat === undefined) return match;
  const resumed = resume(withUndoPoint(match, { backer: seat }), false);
  return withNote(resumed, 'backed', seat, { target });
}

/** The host ends a beat. That is nobody's tap, so undo does not stop there. */
export function moveOn(match: Match, random: Random): Match {
  if (!beatOf(match)) return match;
  return cueOf(match).kind === 'pause' ? resume(match, false) : letChanceMove(match, random);
}

export function markSeen(match: Match): Match {
  const [seen, ...unseen] = match.unseen;
  const next = withoutUndo({ ...match, unseen });
  // Anyone can take a seat in its owner's name, so that look leaves the cover's warnings standing.
  return seen.about === null ? closeHandOff(next, seen.seat) : finishHandOff(next, seen.seat);
}

function automaticStep(match: Match, random: Random): Match | null {
  const cue = cueOf(match);
  if (cue.kind === 'opening' || cue.kind === 'over' || mustStop(match)) return null;
  const changed = withDueAbsence(match);
  if (changed) return changed;
  const due = dueEnd(match) ?? (cue.kind === 'show' ? null : dueJoin(match));
  // The table first sees how its round came out.
  if (due && pauseOf(match)?.looksBackOn === undefined) return withMove(match, due);
  if (cue.kind === 'pause' || cue.kind === 'show') return null;
  const snapshot = snapshotFor(match, 'table');
  let isDrawn = false;
  const watched: Random = (bound) => {
    isDrawn = true;
    return random(bound);
  };
  const action = match.module.director.automatic?.(snapshot, watched, match.preferences);
  if (action === 'chance') return needsSupply(match) ? null : letChanceMove(match, random);
  if (action) return withAction(isDrawn ? needingConsent(match) : match, action);
  const decision = isUnseenPick(match) ? decisionOf(match, random) : null;
  // Pausable work is left for later, so that no tap waits for it.
  return decision && !isPausable(decision) ? withComputerAction(match, decision) : null;
}

/** Plays everything that needs neither a tap nor time to be seen. */
export function settle(match: Match, random: Random): Match {
  let settled = match;
  for (let next = automaticStep(match, random); next; next = automaticStep(next, random))
    settled = next;
  const { kind } = cueOf(settled);
  const isOnShow =
    kind === 'over' ? match.module.director.secrets : kind === 'show' && isSolo(match);
  return isOnShow ? withoutUndo(settled) : settled;
}
