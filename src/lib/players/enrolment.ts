import type { Player } from '../engine/game';
import { isListedAs } from './arrivals';
import { changed, present, type Regular, regularNamed, regularWithId, renamed } from './roster';
import { reseated, type SeatEntry, seatTable } from './seating';
import { freeToken } from './tokens';
import { byTurn } from './turns';

type Person = Pick<Player, 'name' | 'id' | 'token' | 'language'>;

export interface Enrolment {
  person: Person;
  roster: Regular[];
}

/** Who could sit down in mid-game: the guests who are owed a turn first, and then other regulars. */
export function whoMightSit(
  list: SeatEntry[],
  roster: Regular[],
  seated: Person[],
): { sittingOut: Person[]; regulars: Regular[] } {
  const lines = byTurn(reseated(list, roster).filter(({ computer }) => !computer));
  const here = seatTable(lines, roster, () => '').players.map((one) => ({
    ...one,
    id: one.id || undefined,
  }));
  const besides = <One extends Person>(people: One[], others: Person[]): One[] =>
    people.filter((one) => !others.some((other) => isListedAs(one, other)));
  return {
    sittingOut: besides(here, seated),
    regulars: besides(present(roster), [...seated, ...here]),
  };
}

/** For someone who sits down in mid-game: `own` if it is free, or else one that nobody is known by. */
export function newcomersToken(
  atTable: number[],
  list: SeatEntry[],
  roster: Regular[],
  own?: number,
): number {
  const listed = list.flatMap(({ pickedToken, token }) => pickedToken ?? token ?? []);
  return freeToken(atTable, [...listed, ...roster.map(({ token }) => token)], own);
}

/** The regular whom a mid-game form edits. Undefined when its name is someone else's, or new. */
export function regularEdited(
  person: Person,
  offered: Person,
  roster: Regular[],
): Regular | undefined {
  const own = regularWithId(roster, person);
  const namesake = regularNamed(present(own ? [own, ...roster] : roster), person.name);
  if (person.name === offered.name) return own ?? namesake;
  return namesake && namesake !== own ? undefined : own;
}

/**
 * Ties someone to the roster in mid-game. The game may be older than the roster's names, so only
 * what differs from the form as it was `offered` is stored.
 */
export function enrolment(
  person: Person,
  offered: Person,
  before: Regular[],
  newId: () => string,
): Enrolment {
  const { name, token, language } = person;
  const newToken = token !== undefined && token !== offered.token && { token };
  const regular = regularEdited(person, offered, before);
  if (regular) {
    const named = name === offered.name ? before : renamed(before, regular.id, name);
    const change = { ...newToken, ...(language !== offered.language && { language }) };
    return { person: { ...person, id: regular.id }, roster: changed(named, regular.id, change) };
  }
  if (name === offered.name) return { person, roster: before };

  // A form that was left at the table's language does not overrule what the roster remembers.
  const pickedLanguage = language ?? (offered.language && '');
  const { players, roster } = seatTable([{ name, token, pickedLanguage }], before, newId);
  const [seated] = players;
  return {
    person: { ...seated, token },
    roster: newToken ? changed(roster, seated.id!, newToken) : roster,
  };
}
