import type { Outcome } from '../engine/game';
import { range } from '../engine/lists';
import type { Places } from '../players/placing';
import type { Match } from './match';

function compare(one: number[], other: number[]): number {
  const index = one.findIndex((value, at) => value !== other[at]);
  return index < 0 ? 0 : one[index] - other[index];
}

/** How the seats of a finished game placed. Its winners come first, whatever their scores. */
export function placesOf(
  { module, state, events, players, preferences }: Match,
  { scores, winners }: Outcome,
): Places {
  const { game, director, placing = {} } = module;
  const view = game.view(state, 'all');
  if (placing.isUnplayed?.(view, events)) return { bySeat: [] };
  const seats = range(scores.length);
  const merits = seats.map((seat) =>
    winners.includes(seat)
      ? [1]
      : [0, ...(placing.merit?.(view, seat, scores[seat]) ?? [scores[seat]])],
  );
  const settledAt = seats.map((seat) => placing.settledAt?.(events, seat) ?? null);
  const away = seats.filter(
    (seat) => director.absences?.isAway(view, seat) || director.lateGuests?.isAway?.(view, seat),
  );
  return {
    bySeat: merits.map((own) => 1 + merits.filter((other) => compare(other, own) > 0).length),
    ...(settledAt.some((at) => at !== null) && { settledAt }),
    ...(away.length > 0 && { away }),
    ...(placing.isApart?.({ view, players, options: preferences.options }) && { isApart: true }),
    ...(placing.hasOwnRanking && { hasOwnRanking: true }),
  };
}
