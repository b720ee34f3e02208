// From the places of a game's seats to points for the people in them.
import type { Outcome, Player, Seat } from '../engine/game';
import { playersIn } from '../engine/pairs';
import { isSolo } from '../engine/people';
import type { Note } from '../engine/record';
import { formerHolderAt, isSameGuest, seatHistory } from './holders';

/** It divides evenly at every table of up to seven, ties included, so no rounding decides a champion there. */
export const FIRST_PLACE_POINTS = 120;

export interface Places {
  /** From 1. Ties have the same place, as in 1, 2, 2, 4. Empty for a game that ended before anything happened. */
  bySeat: number[];
  /** By seat, the move that put it out of the game, if one did. */
  settledAt?: (number | null)[];
  /** Seats that had dropped out by the end. */
  away?: Seat[];
  /** Its seats are a game master's couples, and not the evening's guests. */
  isApart?: boolean;
  /** "Second" means something else at its table. */
  hasOwnRanking?: boolean;
}

export interface PlacedGame {
  players: Player[];
  notes?: Note[];
  summary: { outcome: Outcome | null; places?: Places };
}

export interface Entrant extends Player {
  seat: Seat;
  /** False for someone who left their seat before its place was settled. */
  isPlaced: boolean;
}

/** By seat, whole points, evenly spaced from first to last. Ties share those of the places that they fill. */
export function pointsFor(places: number[]): number[] {
  const [middle, steps] = [FIRST_PLACE_POINTS / 2, Math.max(1, places.length - 1)];
  return places.map((own) => {
    const lead = places.reduce((total, other) => total + Math.sign(other - own), 0);
    // Rounded alike on both sides of the middle, so that rounding favors no size of table.
    return middle + Math.sign(lead) * Math.round((middle * Math.abs(lead)) / steps);
  });
}

/** False for practice, which is one person's game, a game master's, and one in which nothing happened. */
export function givesPoints(game: PlacedGame): boolean {
  const { outcome, places } = game.summary;
  return Boolean(outcome && places?.bySeat.length && !places.isApart) && !isSolo(game);
}

/** The people of a finished game. Computer players and a game master's own couples are nobody. */
export function entrantsOf({ players, notes = [], summary }: PlacedGame): Entrant[] {
  const { formerHolders } = seatHistory({ players, notes });
  const peopleIn = (holder: Player, seat: Seat, isPlaced: boolean): Entrant[] =>
    holder.computer || holder.master
      ? []
      : playersIn(holder).map(({ name, id, token = seat }) => ({
          name,
          id,
          token,
          seat,
          isPlaced,
        }));
  // A late guest who never joined has no score.
  const seated = players.slice(0, summary.outcome!.scores.length);
  const entrants = seated.flatMap((player, seat) => {
    const at = summary.places?.settledAt?.[seat] ?? Infinity;
    return peopleIn(formerHolderAt(formerHolders, seat, at) ?? player, seat, true);
  });
  const others = [...seated.map((player, seat) => ({ ...player, seat })), ...formerHolders];
  for (const other of others.flatMap((holder) => peopleIn(holder, holder.seat, false)))
    if (other.seat < seated.length && !entrants.some((one) => isSameGuest(one, other)))
      entrants.push(other);
  return entrants;
}
