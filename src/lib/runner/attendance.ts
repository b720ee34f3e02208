import type { Attendance } from '../players/arrivals';
import { playersIn } from '../engine/pairs';
import { type Match, seatedCount } from './match';

/** Who is in a game as its table sees it. A late guest counts at once, and so does a leaver. */
export function attendanceOf(match: Match): Attendance {
  const { game, director } = match.module;
  const isAway = director.absences?.isAway ?? director.lateGuests?.isAway;
  const view = isAway && game.view(match.state, 'table');
  const seated = seatedCount(match);
  return match.players.map((player, seat) => {
    const wasAway = seat < seated && Boolean(isAway?.(view, seat));
    const isTurning = Boolean(match.progress.comingOrGoing?.includes(seat));
    return player.computer || wasAway !== isTurning ? [] : playersIn(player);
  });
}
