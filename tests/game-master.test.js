import { render } from 'svelte/server';
import { expect, test, vi } from 'vitest';
import { mergePresets, savePreset, storedPresets } from '../src/lib/device/presets';
import { seededRandom } from '../src/lib/engine/random';
import { setup } from '../src/lib/games/dance-battle/setup';
import Rules from '../src/lib/games/dance-battle/ui/Rules.svelte';
import { announceWinners } from '../src/lib/language/format';
import { nameProblem, partnersIn } from '../src/lib/players/names';
import { isSolo } from '../src/lib/engine/people';
import { belongingsSchema, writeBackup } from '../src/lib/records/backup';
import { readRecord } from '../src/lib/records/reader';
import { beatOf } from '../src/lib/runner/beats';
import { peopleToAsk, seatsToChooseFor } from '../src/lib/runner/hand-offs';
import { cueOf, newMatch, resumeMatch } from '../src/lib/runner/match';
import { pinOf, withPin } from '../src/lib/runner/pins';
import { leave, takeSeat } from '../src/lib/runner/seats';
import { applyAction, playComputer, resume, settle } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import * as v from 'valibot';
import { modules, randomGame, recordOf } from './support.js';

const random = seededRandom(1);
const COUPLES = [
  { name: 'Baron & Baroness', master: true },
  { name: 'Valeros & Seoni' },
  { name: 'Duke & Duchess', master: true },
  { name: 'Bolt & Nut', computer: true },
];

const matchWith = (preferences = {}, players = COUPLES, rules = { judges: true }) =>
  newMatch(modules['dance-battle'], { game: 'dance-battle', players, rules, preferences });
const tapped = (match, action) => settle(applyAction(match, action), random);
const placed = (match, squares) =>
  resume(tapped(match, { moves: [{ type: 'place', squares }] }), false);
const rollers = ({ moves }) => moves.flatMap(({ type, player }) => (type === 'dice' ? player : []));

test('the game master picks for all their couples in one hand-off, also after an export', async () => {
  const first = randomGame(matchWith(), 1).find((match) => cueOf(match).kind === 'secret');
  for (const match of [first, resumeMatch(await readRecord(recordOf(first)))])
    expect([seatsToChooseFor(match, 0), peopleToAsk(match)]).toEqual([[0, 2], 2]);
  const handOffs = randomGame(first, 1).filter(
    (match) => cueOf(match).kind === 'secret' && match.state.round === 1,
  );
  expect(handOffs.map((match) => cueOf(match).seat)).toEqual([0, 1]);
  expect(undo(handOffs[1]).moves).toEqual(first.moves);
});

test('a game master with no players has nobody to hide from', () => {
  expect(
    [COUPLES, COUPLES.filter((_, seat) => seat !== 1)].map((players) => isSolo({ players })),
  ).toEqual([false, true]);
});

test('the game master’s one PIN stays theirs when a seat changes hands', () => {
  const match = withPin(matchWith({ pins: true }), 0, { digits: '123', isReset: false });
  expect([0, 1, 2].map((seat) => pinOf(match, seat))).toEqual(['123', undefined, '123']);
  const taken = takeSeat(leave(match, 0), 0, { name: 'Ada' }, { digits: '999', isReset: true });
  expect([0, 2].map((seat) => pinOf(taken, seat))).toEqual(['999', '123']);
  expect(pinOf(takeSeat(taken, 3, 'master'), 3)).toBe('123');
});

test('couples are placed by hand, and chance places the rest', () => {
  const match = settle(matchWith({ options: { placesByHand: true } }), random);
  expect([match.moves, beatOf(match)]).toEqual([[], null]);
  expect(tapped(match, { draft: { placed: [4, 9, 1, null] } }).moves).toEqual([]);
  expect(tapped(match, { draft: { placed: [4, 9, 1, 16] } }).moves[0].squares).toEqual([
    4, 9, 1, 16,
  ]);
  const { squares } = tapped(match, { draft: { placed: [null, 9], drawsRest: true } }).moves[0];
  expect([squares[1], new Set(squares).size]).toEqual([9, 4]);
});

test('with real dice the app rolls only for the couples that it is told to', () => {
  const match = placed(matchWith({ realDice: true }), [1, 3, 2, 4]);
  const next = tapped(match, { draft: { soloRound: 1, soloSeats: [0, 2] } });
  expect([rollers(next), cueOf(next)]).toEqual([[0, 2], { kind: 'table', seat: 1 }]);
});

test.each([
  [{ realDice: true, rollsForComputers: true }, []],
  [{ realDice: true }, [3]],
  [{ rollsForComputers: true }, [3]],
])('with %j the app rolls for the computer couples %j', (preferences, seats) => {
  const match = placed(matchWith(preferences), [2, 3, 4, 1]);
  expect(rollers(settle(playComputer(match, random), random))).toEqual(seats);
});

test('play waits once after each battle that a person danced in', () => {
  for (const seed of [1, 2, 3]) {
    const steps = randomGame(matchWith({ options: { tellsBattles: true } }), seed);
    const waits = steps.filter((match) => cueOf(match).pause?.type === 'battle' && !beatOf(match));
    const settled = steps
      .at(-1)
      .events.filter(({ type }) => /^(tied|eliminated|pushed)$/.test(type));
    expect(waits.map((match) => cueOf(match).pause.id)).toEqual(settled.map(({ at }) => at));
    expect(cueOf(resume(waits.at(-1), true)).pause.type).not.toBe('battle');
  }
});

test.each([{}, { realDice: true, options: { tellsBattles: true } }])(
  'with %j, a bonus at the open table leaves play where it was, and one undo takes it back',
  (preferences) => {
    const steps = randomGame(matchWith(preferences), 2).filter(
      (match) =>
        /^(table|pause)$/.test(cueOf(match).kind) && !/^(place|over)$/.test(match.state.phase),
    );
    expect(steps.length).toBeGreaterThan(20);
    for (const match of steps) {
      const moves = match.state.couples.flatMap(({ outInRound }, player) =>
        outInRound === null ? { type: 'bonus', player, bonus: 3 } : [],
      );
      const next = tapped(match, { moves });
      expect([cueOf(next), next.moves]).toEqual([cueOf(match), [...match.moves, ...moves]]);
      expect([cueOf(undo(next)), undo(next).moves]).toEqual([cueOf(match), match.moves]);
    }
  },
);

test('a table and its couples count only while Game master is on', () => {
  const maneuvers = [{ name: 'Dip', dc: 7, points: 40 }];
  const arrange = (gameMaster) =>
    setup.arrange(
      v.parse(setup.choicesSchema, {
        gameMaster,
        placesByHand: true,
        table: { name: 'Book', maneuvers },
      }),
      [{ name: 'Ada', master: true, bonus: 3 }],
    );
  expect(arrange(true)).toMatchObject({
    rules: { maneuvers },
    options: { placesByHand: true, tellsBattles: true },
  });
  const { players, rules, options } = arrange(false);
  expect([players, rules.maneuvers, options]).toEqual([
    [{ name: 'Ada' }],
    undefined,
    { gameMaster: false, tellsBattles: false },
  ]);
});

test('the rules say whether the game in hand has judges and sudden death', () => {
  const [party, mastered] = [false, true].map((gameMaster) => {
    const game = setup.arrange(v.parse(setup.choicesSchema, { gameMaster }), [
      ...COUPLES,
      ...COUPLES,
    ]);
    return render(Rules, { props: { game } }).body;
  });
  expect(party).toMatch(/sudden death.*the judges look/s);
  expect(mastered).toMatch(/has no judges/);
  expect(mastered).not.toMatch(/sudden death|the judges look/);
});

test('saved tables go into a backup, and an import keeps a namesake that differs', async () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  const book = (points) => ({
    game: 'dance-battle',
    name: 'Book',
    value: [{ name: 'Dip', dc: 7, points }],
  });
  const { files } = await writeBackup([], { roster: [], presets: [book(1), 'damaged'] });
  const { presets } = v.parse(belongingsSchema, JSON.parse(files[0]));
  savePreset(book(2));
  expect([mergePresets(presets), mergePresets(presets)]).toEqual([1, 0]);
  expect(storedPresets()).toEqual([book(2), { ...book(1), name: 'Book (2)' }]);
  vi.unstubAllGlobals();
});

test('a couple’s name gives its partners, has room for both, and is plural', () => {
  expect(['Valeros & Seoni', 'Ada and Bo', 'Sandy', 'A & B & C'].map(partnersIn)).toEqual([
    ['Valeros', 'Seoni'],
    ['Ada', 'Bo'],
    null,
    null,
  ]);
  expect(nameProblem('Lord Bartleby & Lady Lucrezia Voinum', [], 'couple')).toBeNull();
  expect(announceWinners([0], ['Baron & Baroness', 'Rivals'], 'couple')).toBe(
    'A win for Baron & Baroness',
  );
});
