import type { Action } from '../engine/director';
import type { Seat } from '../engine/game';
import type { Random } from '../engine/random';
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

/** True when a computer player's turn takes too long for a tap to wait for it. */
export function needsThought(match: Match, seat: Seat): boolean {
  const { sharp, isQuick } = match.module.director.computers!;
  if (!sharp || match.players[seat].level !== 'sharp') return false;
  return !isQuick?.(snapshotFor(match, seat), seat);
}

export function withComputerAction(match: Match, action: Action): Match {
  const next = withAction(match, action);
  const isSeen =
    next.events.length > match.events.length || next.progress.draft !== match.progress.draft;
  return isSeen ? needingConsent(next) : next;
}

/** One turn of a computer player. */
export function playComputer(match: Match, random: Random): Match {
  const cue = cueOf(match);
  if (cue.kind !== 'computer') return match;
  const { gentle, sharp = gentle } = match.module.director.computers!;
  const decide = match.players[cue.seat].level === 'sharp' ? sharp : gentle;
  return withComputerAction(match, decide(snapshotFor(match, cue.seat), cue.seat, random));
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
  const isDue = cue.kind === 'computer' && isUnseenPick(match) && !needsThought(match, cue.seat);
  return isDue ? playComputer(match, random) : null;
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
