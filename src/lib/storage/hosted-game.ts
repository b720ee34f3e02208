import { playersIn } from '../engine/pairs';
import { findGame } from '../games/catalog';
import { type Attendance, followTable } from '../players/arrivals';
import { isStandIn } from '../players/holders';
import { attendanceOf } from '../runner/attendance';
import { cueOf, type Match } from '../runner/match';
import { Autosave, type Origin, type SaveResult } from './autosave';
import { changeGuests } from './guests';

/** False for a game master's couples, and for a trial or a record whose players are no regulars. */
export function seatsGuests({
  game,
  players,
  preferences,
}: Pick<Match, 'game' | 'players'> & { preferences?: { options?: object } }): boolean {
  const entry = findGame(game);
  if (entry?.isHeldByGuests && !entry.isHeldByGuests(preferences?.options ?? {})) return false;
  return players
    .filter((player) => !player.computer || isStandIn(player))
    .flatMap((player) => playersIn({ ...player, computer: false }))
    .every(({ id }) => id !== undefined);
}

/**
 * Saves a game, and tells the guest list who came or went. Every change at this tab's table passes
 * here, whichever panel or undo made it. Opening a game, or catching up with another tab, tells nothing.
 */
export class HostedGame extends Autosave {
  #match: Match;
  #attendance: Attendance;

  constructor(match: Match, origin: Partial<Origin>) {
    super(origin);
    [this.#match, this.#attendance] = [match, attendanceOf(match)];
  }

  override async save(match: Match, isAsked = false): Promise<SaveResult> {
    const result = await super.save(match, isAsked);
    const [earlier, before] = [this.#match, this.#attendance];
    this.#match = result.type === 'behind' ? result.match : match;
    const after = (this.#attendance = attendanceOf(this.#match));
    const isSame =
      match.players === earlier.players &&
      after.every(({ length }, seat) => length === before[seat].length);
    if (isSame || result.type === 'behind') return result;
    // Putting a name right in a finished game says nothing of who is here.
    if (seatsGuests(earlier) && cueOf(earlier).kind !== 'over')
      changeGuests((list) => followTable(list, before, after));
    return result;
  }
}
