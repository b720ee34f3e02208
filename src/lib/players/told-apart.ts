import { cleanName, looksOf, withoutPiles } from './names';

interface Named {
  name: string;
}

// A game asks for its players at every step, and they never change.
const known = new WeakMap<Named[], Named[]>();

function shownNames(people: Named[]): string[] {
  const names = people.map(({ name }, seat) =>
    cleanName(name) === '' ? `#${seat + 1}` : withoutPiles(name),
  );
  const given = new Set(names.flatMap(looksOf));
  const taken = new Set<string>();
  const isIn = (looks: Set<string>, name: string): boolean =>
    looksOf(name).some((look) => looks.has(look));
  return names.map((name) => {
    let shown = name;
    for (let count = 2; isIn(taken, shown) || (shown !== name && isIn(given, shown)); count++)
      shown = `${name} (${count})`;
    for (const look of looksOf(shown)) taken.add(look);
    return shown;
  });
}

/** People as a screen names them: a second Ada is "Ada (2)", and a blank name is its seat, "#4". */
export function toldApart<Person extends Named>(people: Person[]): Person[] {
  if (!known.has(people)) {
    const names = shownNames(people);
    known.set(
      people,
      people.map((person, seat) =>
        person.name === names[seat] ? person : { ...person, name: names[seat] },
      ),
    );
  }
  return known.get(people) as Person[];
}
