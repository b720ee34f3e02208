import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { coupled, couplesIn, marksOf } from '../src/lib/engine/pairs';
import { seededRandom } from '../src/lib/engine/random';
import { heldSeatAt } from '../src/lib/game-kit/awards';
import { playersAt } from '../src/lib/game-kit/names';
import { setup } from '../src/lib/games/dance-battle/setup';
import {
  asCoupleList,
  asGuestList,
  mark,
  pairedByHand,
  shuffledPairs,
} from '../src/lib/players/guest-list';
import { countNewcomers } from '../src/lib/players/newcomers';
import { changed, merged, renamed } from '../src/lib/players/roster';
import { asTheyAreToday } from '../src/lib/players/seating';
import { haveMet, standingsOf } from '../src/lib/players/standings';
import { readRecord } from '../src/lib/records/reader';
import { absentPartner, editGuest, joinPartner, leavePartner } from '../src/lib/runner/guests';
import { newMatch, resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { leave, playersAgain, takeSeat } from '../src/lib/runner/seats';
import { holderOf } from '../src/lib/session/hand-off/holder';
import { languagesAt } from '../src/lib/session/hand-off/languages.svelte';
import { describeNote } from '../src/lib/session/notes';
import { modules, randomGame, recordOf, SEEDED } from './support.js';

const GAME = 'dance-battle';
const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus'];
const guests = (count) =>
  range(count).map((place) => ({
    name: NAMES[place] ?? `Guest ${place}`,
    id: `g${place}`,
    token: place % 16,
  }));
const arrange = (players, choices = {}) =>
  setup.arrange(v.parse(setup.choicesSchema, choices), players);
const namesOf = (players) => players.map(({ name }) => name);
const seatsOf = (list) => namesOf(coupled(list, true));

function party(players = guests(7), choices = {}) {
  const { options, ...game } = arrange(players, choices);
  return newMatch(modules[GAME], { ...game, game: GAME, preferences: { options } });
}

describe('setup', () => {
  test.each([
    [6, {}, 6, 6],
    [7, {}, 4, 6],
    [12, {}, 6, 6],
    [18, {}, 9, 6],
    [19, {}, 10, 3],
    [32, {}, 16, 3],
    [4, { isPaired: true }, 2, 6],
    [12, { isPaired: false }, 12, 3],
    [12, { isShort: false }, 6, 1],
    [12, { gameMaster: true }, 12, 1],
    [12, { gameMaster: true, isShort: true }, 12, 3],
  ])('%i guests with %j are %i couples from round %i', async (count, choices, seats, first) => {
    const { record } = await readRecord(recordOf(party(guests(count), choices)));
    expect(record.players).toHaveLength(seats);
    expect(record.rules).toMatchObject({ firstRound: first, leaderLast: !choices.gameMaster });
  });

  test('a couple is nobody in the roster, an odd guest leads alone, and the computer takes no partner', () => {
    const list = guests(7);
    const { players } = arrange([list[0], { name: 'Rivals', computer: true }, ...list.slice(1)]);
    expect(namesOf(players)).toEqual(['Ada & Bo', 'Rivals', 'Cy & Dee', 'Eli & Fay', 'Gus']);
    expect(players[0]).toEqual({ name: 'Ada & Bo', token: 0, guests: list.slice(0, 2) });
    expect(players[4]).toEqual(list[6]);
  });

  test('no two seats share a token, even with more guests than tokens', () => {
    const { players } = arrange(guests(32));
    expect(new Set(players.map(({ token }) => token)).size).toBe(16);
    for (const seat of players) expect(seat.guests[0].token).toBe(seat.token);
  });

  test('couples who came together stay so at a small table, and go to a game master whole', () => {
    const list = asGuestList([{ name: 'Ada and Bo', dex: 5 }, { name: 'Cy' }, { name: 'Dee' }]);
    expect(namesOf(arrange(list).players)).toEqual(['Ada & Bo', 'Cy', 'Dee']);
    expect(asCoupleList(list)).toEqual([{ name: 'Ada & Bo' }, { name: 'Cy' }, { name: 'Dee' }]);
  });

  test('pairing two by hand pairs those whom they leave', () => {
    const list = guests(7);
    mark(list, pairedByHand(list, couplesIn(list, true), [0, 4]));
    expect(seatsOf(list)).toEqual(['Ada & Eli', 'Bo & Fay', 'Cy & Dee', 'Gus']);
    mark(list, pairedByHand(list, couplesIn(list, true), [2, 6]));
    expect(seatsOf(list)).toEqual(['Ada & Eli', 'Bo & Fay', 'Cy & Gus', 'Dee']);
  });

  test('a shuffle makes new couples, and one guest going breaks up no other couple', () =>
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 32 }), fc.nat(), fc.nat(), (count, seed, place) => {
        const list = guests(count);
        const before = seatsOf(list);
        mark(list, shuffledPairs(list, couplesIn(list, true), seededRandom(seed)));
        const shuffled = coupled(list, true);
        expect(namesOf(shuffled)).not.toEqual(before);
        expect(shuffled).toHaveLength(Math.ceil(count / 2));

        mark(list, marksOf(list, couplesIn(list, true)));
        const [gone] = list.splice(place % count, 1);
        const others = shuffled.filter((seat) => seat.guests?.every(({ id }) => id !== gone.id));
        expect(seatsOf(list)).toEqual(expect.arrayContaining(namesOf(others)));
      }),
      SEEDED,
    ));

  test('a rematch of an older game keeps its length, and a party’s gets the leader last', () => {
    const rulesFor = (rules, players = guests(2)) => setup.defaultRules(rules, players);
    expect(rulesFor({})).toEqual({ judges: true, leaderLast: true });
    expect(rulesFor({ judges: false })).toEqual({ judges: false, leaderLast: false });
    expect(rulesFor({}, [{ name: 'Ada', dex: 5 }])).toEqual({ judges: false, leaderLast: false });
  });
});

test.each([[[{ name: 'Ada' }]], [[{ name: 'Ada' }, { name: '' }]], ['Ada'], [guests(3)]])(
  'a record whose guests are %j opens without them',
  async (damaged) => {
    const record = recordOf(party());
    record.players[0].guests = damaged;
    const [first, second] = (await readRecord(record)).record.players;
    expect([first.name, first.guests]).toEqual(['Ada & Bo', undefined]);
    expect(second.guests).toEqual(guests(4).slice(2));
  },
);

test.each([
  ['Ada & Bo', {}, 'couple'],
  ['Mary Jo', {}, 'player'],
  ['Nina', { gameMaster: true }, 'player'],
  ['The Rivals', { gameMaster: true }, 'couple'],
])('the cover of %s, with %j, is worded for a %s', (name, choices, who) =>
  expect(holderOf(party([{ name }, { name: 'Cy' }], choices), 0).who).toBe(who),
);

test.each([
  [
    [undefined, 'ar'],
    ['en', 'ar'],
  ],
  [['de', 'de'], ['de']],
  [['en', undefined], ['en']],
])('partners who read %j get %j', (languages, shown) => {
  const list = guests(7).map((guest, place) => ({ ...guest, language: languages[place] }));
  expect(languagesAt(party(list).players, 0)).toEqual(shown);
});

describe('in play', () => {
  const roster = guests(7);
  const [ADA, BO] = roster;
  /** Plays on until someone has danced again. */
  const later = (match) => {
    const dances = ({ events }) => ofType(events, 'danced').length;
    return randomGame(match, 1).find((step) => dances(step) > dances(match));
  };
  const notesOf = (match) => match.notes.map((note) => describeNote(note, match));
  const holdersOf = (match, moments) =>
    moments.map(({ moves }) => playersAt(snapshotFor(match, 'table'), moves.length - 1)[0].name);
  /** Each guest's games and wins, if the first seat wins. */
  const resultsOf = ({ players, notes }) => {
    const outcome = { scores: players.map(() => 0), winners: [0] };
    const standings = standingsOf([{ players, notes, summary: { outcome } }], roster);
    return Object.fromEntries(standings.map(({ name, games, wins }) => [name, [games, wins]]));
  };
  const together = later(party());

  test('both partners have played and won, and have met', () => {
    expect(resultsOf(together)).toEqual(
      Object.fromEntries(NAMES.map((name, place) => [name, [1, Number(place < 2)]])),
    );
    expect(haveMet([together], roster, [ADA.id, BO.id])).toBe(true);
    expect(countNewcomers(guests(8), [together.players], roster)).toBe(1);
  });

  test('a partner who leaves has played and not won, and the other keeps the couple’s deeds', () => {
    const alone = leavePartner(together, 0, 0);
    expect(alone.players[0]).toEqual(BO);
    expect(resultsOf(alone)).toMatchObject({ Ada: [1, 0], Bo: [1, 1] });
    expect(heldSeatAt(snapshotFor(alone, 'table'), 0, 1)).toBe(true);
    expect(absentPartner(alone, 0)).toEqual({ guest: 0, person: ADA });
    expect(absentPartner(alone, 3)).toBeNull();
    expect(resultsOf(joinPartner(alone, 0, ADA))).toMatchObject({ Ada: [1, 1], Bo: [1, 1] });
  });

  test('a couple keeps what one partner did while the other was away', () => {
    const alone = later(leavePartner(together, 0, 0));
    const back = joinPartner(alone, 0, ADA);
    expect(heldSeatAt(snapshotFor(back, 'table'), 0, alone.moves.length - 1)).toBe(true);
  });

  test('the log keeps who held the seat through leaving, joining, renames and an export', async () => {
    const alone = later(leavePartner(editGuest(together, 0, 1, { name: 'Bob' }), 0, 1));
    const joined = later(joinPartner(alone, 0, { name: 'Hal', id: 'h', token: 9 }));
    const last = editGuest(joined, 0, 0, { name: 'Ava', token: 12 });
    const imported = resumeMatch(await readRecord(recordOf(last)));
    for (const match of [last, imported]) {
      expect(holdersOf(match, [together, alone, joined])).toEqual([
        'Ava & Bob',
        'Ava',
        'Ava & Hal',
      ]);
      expect(notesOf(match)).toEqual([
        'Bo has been renamed Bob.',
        'Bob left, and Ava will carry on alone.',
        'Hal joined Ava.',
        'Ada has been renamed Ava.',
        'Ava has a new character.',
      ]);
      expect(heldSeatAt(snapshotFor(match, 'table'), 0, 1)).toBe(false);
    }
  });

  test('when both leave, neither wins by the computer or the game master, and one may come back first', () => {
    const left = later(leave(together, 0));
    for (const match of [left, takeSeat(left, 0, 'master')])
      expect(resultsOf(match)).toMatchObject({ Ada: [1, 0], Bo: [1, 0] });
    expect(playersAgain(left.players, 'couple')[0].guests).toBeUndefined();

    const back = takeSeat(left, 0, BO);
    expect(back.players[0]).toEqual(BO);
    expect(resultsOf(back)).toMatchObject({ Ada: [1, 0], Bo: [1, 1] });
    const both = joinPartner(back, 0, absentPartner(back, 0).person);
    expect(both.players[0]).toEqual(together.players[0]);
    expect(notesOf(both)).toEqual([
      'Ada & Bo left, and the computer plays that seat.',
      'Bo has taken the seat back from the computer.',
      'Ada joined Bo.',
    ]);
  });

  test('a rematch has the same pairs, as the regulars are today', () => {
    const again = (today) => asTheyAreToday(playersAgain(together.players, 'couple'), today);
    expect(again(roster)).toEqual(together.players);
    const edited = changed(renamed(roster, BO.id, 'Bob'), BO.id, { language: 'de' });
    expect(again(edited)[0]).toMatchObject({
      name: 'Ada & Bob',
      guests: [ADA, { id: BO.id, name: 'Bob', language: 'de' }],
    });
    expect(again(changed(roster, ADA.id, { isRemoved: true }))[0]).toEqual(BO);
    expect(namesOf(again(merged(roster, ADA.id, 'g3')))).toEqual([
      'Ada & Bo',
      'Cy',
      'Eli & Fay',
      'Gus',
    ]);
  });
});
