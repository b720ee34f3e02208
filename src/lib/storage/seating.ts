import { newId } from '../device/entropy';
import type { Player } from '../engine/game';
import type { Regular } from '../players/roster';
import { type SeatEntry, seatTable } from '../players/seating';
import { changeRoster } from './roster';

/** Ties each person to the roster, adding the new ones and storing corrected names. */
export async function seat(entries: SeatEntry[], lastRead: Regular[]): Promise<Player[]> {
  let { players } = seatTable(entries, lastRead, newId);
  await changeRoster((stored) => {
    const table = seatTable(entries, stored, newId);
    players = table.players;
    return table.roster;
    // Without storage there is no roster, but there is still a game, and it will say so.
  }).catch(() => {});
  return players;
}
