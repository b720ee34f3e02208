import type { Random } from '../engine/random';
import type { Pausable } from '../engine/search';
import { isSolo } from '../engine/people';
import { peopleToAsk } from './hand-offs';
import { type Cue, cueOf, type HandOff, type Match, snapshotFor } from './match';
import { computerTurn, isUnseenPick, resume, settle } from './steps';

/** True while nothing is in hand but computer players' play. */
export function canSkipAhead(cue: Cue): boolean {
  return cue.kind === 'computer' || (cue.kind === 'pause' && Boolean(cue.pause.isSkippable));
}

/** Plays computer players' turns, at least one, for as long as `goesOn` says. */
export function* computerTurns(
  from: Match,
  random: Random,
  goesOn: (match: Match) => boolean,
): Pausable<Match> {
  let match = from;
  for (let cue = cueOf(match); canSkipAhead(cue); cue = cueOf(match)) {
    const next = cue.kind === 'pause' ? resume(match, false) : yield* computerTurn(match, random);
    match = settle(next, random);
    if (!goesOn(match)) break;
    yield;
  }
  return match;
}

/** The hand-off that waits only for unseen picks. Its cover can go up while they are thought out. */
export function nextHandOff(match: Match): HandOff | null {
  if (!isUnseenPick(match) || isSolo(match)) return null;
  const snapshot = snapshotFor(match, 'table');
  const seat = snapshot.waiting.seats.find((one) => !match.players[one].computer);
  return seat === undefined || match.module.director.secrets?.isAloud?.(snapshot)
    ? null
    : { kind: 'secret', seat };
}

/** How many more covers are known to follow this one before the device goes back to the table. */
export function coversAfter(match: Match, { kind }: HandOff): number | null {
  if (kind === 'peek') return null;
  if (kind === 'secret') return peopleToAsk(match) - 1;
  const seen = { ...match, unseen: [] };
  const isChoiceNext = cueOf(seen).kind === 'secret' || nextHandOff(seen) !== null;
  return match.unseen.length - 1 + (isChoiceNext ? peopleToAsk(match) : 0);
}
