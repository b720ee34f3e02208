import { describe, expect, test } from 'vitest';
import { colorsIn, EMPTY_PILE } from '../src/lib/games/lifeboat/candies';
import { readRecord } from '../src/lib/records/reader';
import { after, matchOf, modules, randomGame, recordOf } from './support.js';

/** The innermost code of the fault that the reader finds in a changed record. */
async function faultIn(record, change) {
  expect(await readRecord(record)).not.toHaveProperty('error');
  const { error } = await readRecord({ ...record, ...change });
  const causeOf = (reason) => {
    const inner = Object.values(reason.values ?? {}).find((value) => value.code);
    return inner ? causeOf(inner) : reason.code;
  };
  return causeOf(error);
}

describe('Lifeboat refuses', () => {
  const { game } = modules.lifeboat;
  const start = matchOf('lifeboat', 3).state;
  const deal = {
    type: 'deal',
    first: 0,
    colors: ['red', 'green', 'blue'],
    water: { red: 20, green: 20, blue: 20 },
  };
  const dealt = after(game, start, [deal]);
  const stateAt = (phase) => ({
    ...dealt,
    phase,
    water: { ...EMPTY_PILE, red: 8, green: 1 },
    boat: { ...EMPTY_PILE, red: 5, green: 1 },
  });
  const reds = (count) => Array(count).fill('red');
  const notThere = (color, place) => ({ code: 'not-there', color, place });
  const wrongNumber = (what, expected) => ({ code: 'wrong-number', what, expected });

  test.each([
    ['a repeated color', { colors: ['red', 'red', 'blue'] }, 'bad-colors'],
    ['a color too many', { colors: ['red', 'green', 'blue', 'blue'] }, 'bad-colors'],
    ['a color not in play', { water: { red: 20, green: 20, blue: 20, purple: 0 } }, 'bad-water'],
    ['a color left out', { water: { red: 30, green: 30 } }, 'bad-water'],
    ['the wrong total', { water: { red: 20, green: 20, blue: 21 } }, 'bad-water'],
    ['a first player not at the table', { first: 3 }, 'no-such-seat'],
  ])('a deal with %s', (_, change, code) => {
    expect(game.apply(start, { ...deal, ...change })).toEqual({ refusal: { code } });
  });

  test.each([
    ['board', { player: 3, color: 'red' }, { code: 'no-such-seat' }],
    ['board', { player: 1, color: 'red' }, { code: 'not-your-turn', seat: 1 }],
    [
      'board',
      { type: 'last', player: 0, color: 'red' },
      { code: 'wrong-step', step: 'board', type: 'last' },
    ],
    ['board', { player: 0, color: 'blue' }, notThere('blue', 'water')],
    ['work', { player: 0, color: 'blue' }, notThere('blue', 'lifeboat')],
    ['overboard', { player: 0, color: 'blue' }, notThere('blue', 'lifeboat')],
    ['last', { player: 0, color: 'blue' }, notThere('blue', 'lifeboat')],
    ['survivors', { rescued: reds(5), drowned: reds(3) }, wrongNumber('rescued', 6)],
    ['survivors', { rescued: reds(6), drowned: reds(2) }, wrongNumber('drowned', 3)],
    ['survivors', { rescued: reds(6), drowned: reds(3) }, notThere('red', 'water')],
    ['misfortune', { colors: reds(2) }, wrongNumber('eaten', 3)],
    ['misfortune', { colors: ['red', 'green', 'green'] }, notThere('green', 'lifeboat')],
  ])('at the %s step, %j', (phase, move, refusal) => {
    expect(game.apply(stateAt(phase), { type: phase, ...move })).toEqual({ refusal });
  });

  test('a move after the end', () => {
    const { state } = randomGame(matchOf('lifeboat', 3, { rules: { draw: 8 } }), 1).at(-1);
    const move = { type: 'last', player: state.first, color: colorsIn(state.boat)[0] };
    expect(game.apply(state, move).refusal).toEqual({
      code: 'wrong-step',
      step: 'over',
      type: 'last',
    });
  });

  test('a record with an unknown color', async () => {
    const moves = [{ type: 'board', player: 0, color: 'teal' }];
    expect(await faultIn(recordOf(matchOf('lifeboat', 3)), { moves })).toBe('not-a-color');
  });
});

describe('Dance Battle refuses', () => {
  const { game } = modules['dance-battle'];
  const danced = (player, values) => [
    { type: 'maneuver', player, dc: 10 },
    { type: 'dice', player, values },
  ];
  const start = matchOf('dance-battle', 2).state;
  const placed = after(game, start, [{ type: 'place', squares: [1, 3] }]);
  const stepping = after(game, placed, [...danced(0, [9, 9]), ...danced(1, [9, 9])]);
  const pushing = after(game, stepping, [
    ...[0, 1].map((player) => ({ type: 'step', player, square: 6 })),
    ...danced(0, [9, 9]),
    ...danced(1, [2, 2]),
  ]);
  const pushed = after(game, pushing, [{ type: 'push', player: 0, square: 7 }]);
  const step = (player, square) => ({ type: 'step', player, square });
  const push = (player, square) => ({ type: 'push', player, square });
  const bonus = (player) => ({ type: 'bonus', player, bonus: 2 });
  const oneOut = after(game, matchOf('dance-battle', 3).state, [
    { type: 'place', squares: [1, 3, 16] },
    ...[0, 1, 2].flatMap((player) => danced(player, [9, 9])),
    ...[2, 2, 15].map((square, player) => step(player, square)),
    ...danced(0, [9, 9]),
    ...danced(1, [2, 2]),
  ]);

  test.each([
    [
      'two couples on one square',
      start,
      { type: 'place', squares: [1, 1] },
      { code: 'bad-placing' },
    ],
    ['a square too many', start, { type: 'place', squares: [1, 2, 2] }, { code: 'bad-placing' }],
    [
      'a start on a square that a short dance lacks',
      matchOf('dance-battle', 2, { rules: { firstRound: 6 } }).state,
      { type: 'place', squares: [1, 4] },
      { code: 'not-a-square', square: 4, round: 6 },
    ],
    [
      'a bonus before the placing',
      start,
      bonus(0),
      { code: 'wrong-step', step: 'place', type: 'bonus' },
    ],
    [
      'a bonus after the end',
      after(game, placed, [{ type: 'end' }]),
      bonus(0),
      { code: 'wrong-step', step: 'over', type: 'bonus' },
    ],
    ['a bonus for a couple that is not playing', placed, bonus(2), { code: 'no-such-seat' }],
    ['a bonus for a couple that is out', oneOut, bonus(1), { code: 'already-out', seat: 1 }],
    ['a couple that is not playing', placed, danced(2)[0], { code: 'no-such-seat' }],
    ['a couple out of turn', placed, danced(1)[0], { code: 'not-your-turn', seat: 1 }],
    [
      'dice before a maneuver',
      placed,
      danced(0, [9, 9])[1],
      { code: 'wrong-step', step: 'maneuver', type: 'dice' },
    ],
    [
      'a DC that the table lacks',
      placed,
      { type: 'maneuver', player: 0, dc: 7 },
      { code: 'not-a-dc', dc: 7 },
    ],
    ['standing still', stepping, step(0, 1), { code: 'bad-step', seat: 0 }],
    ['a step of two squares', stepping, step(1, 1), { code: 'bad-step', seat: 1 }],
    [
      'a second step',
      after(game, stepping, [step(0, 2)]),
      step(0, 5),
      { code: 'not-your-turn', seat: 0 },
    ],
    [
      'a step onto a vanishing square',
      { ...stepping, round: 3 },
      step(1, 4),
      { code: 'bad-step', seat: 1 },
    ],
    ['a step straight back after a push', pushed, step(1, 6), { code: 'bad-step', seat: 1 }],
    ['a push of two squares', pushing, push(0, 8), { code: 'bad-push' }],
    ['a push by the loser', pushing, push(1, 7), { code: 'not-your-turn', seat: 1 }],
  ])('%s', (_, state, move, refusal) => {
    expect(game.apply(state, move)).toEqual({ refusal });
  });

  test.each([
    [{ rules: { shields: [[], []] } }, 'not-three-stages'],
    [{ rules: { shields: [[], [4], []] } }, 'off-the-floor'],
    [{ rules: { scoring: 'either' } }, 'not-a-scoring'],
    [{ rules: { maneuvers: [] } }, 'not-a-table'],
    [{ rules: { maneuvers: [1, 2].map((points) => ({ name: 'Dip', dc: 9, points })) } }, 'same-dc'],
    [{ rules: { maneuvers: [{ name: 'Dip', dc: 61, points: 1 }] } }, 'not-in-range'],
    [{ rules: { maneuvers: [null, null] } }, 'not-valid'],
    [{ moves: [{ type: 'dice', player: 0, values: [9] }] }, 'not-two-rolls'],
  ])('a record with %j', async (change, code) => {
    expect(await faultIn(recordOf(matchOf('dance-battle', 2)), change)).toBe(code);
  });
});
