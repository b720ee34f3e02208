import { newId } from '../device/entropy';
import type { Player } from '../engine/game';
import { nameProblem } from '../players/names';
import type { Regular } from '../players/roster';
import { type SeatEntry, seatTable, tiedTo, withEdit } from '../players/seating';
import { changeGuests, readGuests } from './guests';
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

/** Stores one line's changes to its own regular. It gives the roster, or null if nothing was stored. */
export async function storeEdit(entries: SeatEntry[], place: number): Promise<Regular[] | null> {
  let roster: Regular[] | null = null;
  await changeRoster((stored) => {
    const edited = withEdit(entries, place, stored);
    if (edited !== stored) roster = edited;
    return edited;
    // The line keeps its changes, for the next game to store.
  }).catch(() => (roster = null));
  return roster;
}

/** Does for the guest list what the start of a game does: its new names and edits reach the roster. */
export async function tieGuests(): Promise<void> {
  const list = readGuests();
  const isTied = ({ computer, id, isEdited, pickedLanguage, pickedToken }: SeatEntry): boolean =>
    Boolean(computer) ||
    (Boolean(id) && !isEdited && (pickedLanguage ?? pickedToken) === undefined);
  const names = list.map(({ name }) => name);
  // A name that is still being typed waits for setup, which says what is wrong with it.
  const isSound = names.every((name, place) => !nameProblem(name, names.slice(0, place), 'couple'));
  if (list.every(isTied) || !isSound) return;
  const players = await seat(list, []);
  changeGuests(() => tiedTo(list, players));
}
