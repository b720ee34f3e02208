import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { followTable } from '../src/lib/players/arrivals';
import { newcomersToken } from '../src/lib/players/enrolment';
import { accentTwins } from '../src/lib/players/respelling';
import { renamingAt, retyped } from '../src/lib/players/seating';
import { afterStart, playingIn } from '../src/lib/players/turns';
import { deleteEverything } from '../src/lib/storage/database';
import { changeGuests, readGuests } from '../src/lib/storage/guests';
import { changeRoster, listRoster } from '../src/lib/storage/roster';
import { storeEdit } from '../src/lib/storage/seating';

const person = (name, token = 0) => ({ name, id: name.toLowerCase(), token });
const namesOf = (people) => people.map(({ name }) => name).join(' ');

test.each([
  ['Eli', 'Ellie', true],
  ['Jon', 'John', true],
  ['Sara', 'Sarah', true],
  ['Bo', 'Bob', true],
  ['Zoe', 'Zoë', true],
  ['Catherine', 'Katherine', true],
  ['Steven', 'Stephen', true],
  ['Tim', 'Kim', false],
  ['Bo', 'Fay', false],
])('%s retyped as %s starts as the same person: %s', (before, after, isOn) => {
  const roster = [person(before)];
  expect(renamingAt([retyped(roster[0], after, roster)], 0, roster).isOn).toBe(isOn);
});

describe('closing a guest’s sheet', () => {
  const roster = [person('Ada'), person('Bo', 1)];

  beforeEach(async () => {
    const local = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key) => local.get(key),
      setItem: (key, value) => local.set(key, value),
    });
    await deleteEverything();
    await changeRoster(() => roster);
  });

  async function close(name, rest) {
    changeGuests(() => [{ name: 'Cy' }, { ...retyped(roster[1], name, roster), ...rest }]);
    await storeEdit(readGuests(), 1);
    return listRoster();
  }

  test('changes that regular at once, and nobody else', async () => {
    expect(await close('Bob', { pickedToken: 5, pickedLanguage: 'es' })).toEqual([
      roster[0],
      { id: 'bo', name: 'Bob', token: 5, language: 'es', formerNames: ['Bo'] },
    ]);
    expect(readGuests()[1].isEdited).toBeUndefined();
  });

  test.each([
    ['Bob', { isRename: false, pickedToken: 5 }],
    ['Ada', {}],
  ])('leaves the regulars alone when %s takes the seat', async (name, rest) => {
    expect(await close(name, rest)).toEqual(roster);
  });
});

describe('at a game that seats five', () => {
  const five = (lines) => playingIn('game', lines, ({ length }) => length <= 5);
  const play = (lines) =>
    afterStart(
      lines,
      lines.map((line) => five(lines).includes(line)),
      false,
    );
  const people = (names) => names.split(' ').map((name) => person(name));

  test('whoever has played most games running sits out', () => {
    const lines = play([...play(people('Ada Bo Lucía')), ...people('Dee Eli Fay Gus')]);
    expect(namesOf(five(lines.slice(0, -1)))).toBe('Bo Lucía Dee Eli Fay');
  });

  test('a guest who joined the last game late has played one, and a new arrival none', () => {
    const lines = play(play(people('Ada Bo Cy Dee')));
    const table = lines.map((line) => [line]);
    const joined = followTable(lines, table, [...table, people('Eli')]);
    expect(namesOf(five([...joined, ...people('Fay')]))).toBe('Ada Bo Cy Eli Fay');
  });
});

test('a late guest is offered a character that no guest or regular has', () => {
  const roster = [person('Ada'), person('Gus', 1), { ...person('Hal', 3), isRemoved: true }];
  expect(newcomersToken([0], [{ name: 'Ivy', token: 2 }], roster)).toBe(4);
});

test('names that differ only by accents are pointed out until both have played', () => {
  const lines = [person('Lucía'), { name: 'Lucas' }, { name: 'lucia' }];
  expect(accentTwins(lines)).toEqual(['Lucía', 'lucia']);
  expect(accentTwins([person('Lucía'), person('Lucia')])).toBeUndefined();
});
