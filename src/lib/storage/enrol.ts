import { changed } from '../players/roster';
import type { Person } from '../runner/seats';
import { changeRoster } from './roster';
import { seat } from './seating';

/** Ties someone to the roster in mid-game. With an `id` they are that regular, renamed if need be. */
export async function enrol(person: Person, offered: Omit<Person, 'name'>): Promise<Person> {
  // A form that was left at the table's language does not overrule what the roster remembers.
  const pickedLanguage = person.language ?? (offered.language && '');
  const entry = { ...person, pickedLanguage, isEdited: true, isRename: true };
  const [{ id, name, language }] = await seat([entry], []);
  const { token } = person;
  if (id && token !== offered.token && token !== undefined)
    // The game's own save reports storage trouble.
    await changeRoster((roster) => changed(roster, id, { token })).catch(() => {});
  return { id, name, token, language };
}
