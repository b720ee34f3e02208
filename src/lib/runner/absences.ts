// Leaving and coming back, in a game where nobody takes a leaver's seat.
import type { Seat, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { type Match, seatedCount, withoutUndo, withProgress } from './match';
import { accepts, withMove, withRoundScrapped } from './moves';
import { lateGuestRefusal } from './seats';

/** `leaving` and `returning` wait for the round in hand to end. */
export type Presence = 'here' | 'leaving' | 'away' | 'returning';

export function presenceOf({ module, state, progress }: Match, seat: Seat): Presence {
  const isAway = module.director.absences?.isAway(module.game.view(state, 'table'), seat);
  if (progress.comingOrGoing?.includes(seat)) return isAway ? 'returning' : 'leaving';
  return isAway ? 'away' : 'here';
}

/** True for whoever will be in the next round, as a waiting guest will. */
export function isStaying(match: Match, seat: Seat): boolean {
  return seat >= seatedCount(match) || ['here', 'returning'].includes(presenceOf(match, seat));
}

function moveFor(match: Match, seat: Seat): Tagged {
  const { absences } = match.module.director;
  const isBack = ['away', 'returning'].includes(presenceOf(match, seat));
  return isBack ? absences!.comeBack(seat) : absences!.leave(seat);
}

/** True when leaving now would cost the table its round. */
export function leavingScraps(match: Match): boolean {
  const { scrap } = match.module.director;
  return scrap !== undefined && accepts(match, scrap);
}

/** Why a player cannot leave, come back or change their mind about that just now. */
export function presenceRefusal(
  match: Match,
  seat: Seat,
  fewest: number,
): 'too-few' | 'too-late' | null {
  const staying = range(match.players.length).filter((one) => isStaying(match, one));
  if (staying.includes(seat) && staying.length <= fewest) return 'too-few';
  const presence = presenceOf(match, seat);
  const mustWait = presence === 'away' || (presence === 'here' && !leavingScraps(match));
  const isLastRound = lateGuestRefusal(match, Infinity) === 'too-late';
  return mustWait && isLastRound && !accepts(match, moveFor(match, seat)) ? 'too-late' : null;
}

function toggled(match: Match, seat: Seat): Match {
  const { comingOrGoing: seats = [] } = match.progress;
  const comingOrGoing = seats.includes(seat)
    ? seats.filter((one) => one !== seat)
    : [...seats, seat];
  return withProgress(match, { comingOrGoing });
}

/** The player leaves, comes back, or changes their mind. `withDueAbsence` makes the move. */
export function changePresence(match: Match, seat: Seat): Match {
  if (!match.module.director.absences) return match;
  return toggled(presenceOf(match, seat) === 'here' ? withRoundScrapped(match) : match, seat);
}

/** Undo stops here, since it would bring back someone who has gone. */
export function withDueAbsence(match: Match): Match | null {
  const seat = match.progress.comingOrGoing?.find((one) => accepts(match, moveFor(match, one)));
  if (seat === undefined) return null;
  return withoutUndo(withMove(toggled(match, seat), moveFor(match, seat)));
}
