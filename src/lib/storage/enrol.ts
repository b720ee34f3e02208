import { newId } from '../device/entropy';
import { enrolment } from '../players/enrolment';
import type { Person } from '../runner/seats';
import { changeRoster } from './roster';
import { tieGuests } from './seating';

/** Stores a mid-game form's changes, and gives the person as the game should know them. */
export async function enrol(person: Person, offered: Person): Promise<Person> {
  let enrolled = person;
  await tieGuests();
  await changeRoster((stored) => {
    const result = enrolment(person, offered, stored, newId);
    enrolled = result.person;
    return result.roster;
    // The game's own save reports storage trouble.
  }).catch(() => {});
  return enrolled;
}
