import { expect, test } from 'vitest';
import { stepsFrom } from '../src/lib/games/dance-battle/floor';
import { successCounts, totalsOf } from '../src/lib/games/dance-battle/maneuvers';
import { game } from '../src/lib/games/dance-battle/rules';
import { spellSum } from '../src/lib/games/dance-battle/ui/words';
import { readRecord } from '../src/lib/records/reader';
import { cueOf } from '../src/lib/runner/match';
import { after, loadCase, matchOf, randomGame } from './support.js';

test('naturals swing the other partner', () => {
  expect(totalsOf([1, 20], 4)).toEqual([9, 20]);
  const dance = { values: [1, 12], dmb: -2 };
  expect([spellSum(dance, 0), spellSum(dance, 1)]).toEqual(['1 − 2 = −1', '12 − 2 − 4 = 6']);
});

test('the chances count naturals exactly', () => {
  // Needing 22 on a d20 takes the partner's 20 and 18 or more: (20,20) for both, four pairs for one.
  expect(successCounts(4, 26)).toEqual([395, 4, 1]);
  // Needing 2: all 19 × 19 pairs with no 1, and a 1 lifted by a 20. A 1 sinks a partner's 2 to 5.
  expect(successCounts(4, 6)).toEqual([9, 28, 363]);
});

test('steps keep to next round’s floor, and go back after a push only as a last resort', () => {
  expect(stepsFrom(3, null, 3)).toEqual([2, 6, 7]);
  expect(stepsFrom(3, 7, 3)).toEqual([2, 6]);
  expect(stepsFrom(16, 11, 3)).toEqual([11]);
});

test.each([1, 2, 3])(
  'a record of version %i has its maneuvers and bonuses read',
  async (version) => {
    const stored = loadCase('dance-battle-four-couples');
    const maneuvers = [{ name: 'Dip', dc: 7, points: 1 }];
    const { record } = await readRecord({
      ...stored,
      version,
      players: stored.players.map((couple) => ({ ...couple, bonus: 9 })),
      rules: { ...stored.rules, maneuvers },
      moves: [],
    });
    expect([record.rules.maneuvers, record.players[0].bonus]).toEqual([maneuvers, 9]);
  },
);

function duel(rules, rolls) {
  const { state } = matchOf('dance-battle', rolls.length, { rules });
  const couples = state.couples.map((couple) => ({ ...couple, square: 1 }));
  const start = {
    ...state,
    couples,
    round: 10,
    phase: 'maneuver',
    pending: [0],
    heats: [{ square: 1, seats: rolls.map((_, seat) => seat) }],
  };
  const moves = rolls.flatMap((value, player) => [
    { type: 'maneuver', player, dc: 14 },
    { type: 'dice', player, values: [value, value] },
  ]);
  return after(game, start, moves).couples.map(({ outInRound }) => outInRound !== null);
}

test('a tie for lowest saves everyone, except under sudden death', () => {
  expect(duel({}, [15, 2, 2])).toEqual([false, false, false]);
  expect(duel({ suddenDeath: true }, [15, 2, 2])).toEqual([false, true, true]);
  expect(duel({ suddenDeath: true }, [2, 2, 2])).toEqual([false, false, false]);
});

test('picking starts one seat on each round, and one legal square needs no hand-off', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) =>
    randomGame(matchOf('dance-battle', 16, { rules: { shields: [[], [], []] } }), seed),
  );
  const steps = games.flat();
  const beforePicking = steps.filter((match) => cueOf(match).pause?.type === 'move');
  expect(beforePicking.length).toBeGreaterThan(0);
  for (const { state } of beforePicking) {
    expect(state.pending[0]).toBe(
      state.couples.findIndex(
        (couple, seat) => seat >= state.round - 1 && couple.outInRound === null,
      ),
    );
  }
  const handOffs = steps.filter((match) => cueOf(match).kind === 'secret');
  for (const { state } of handOffs) {
    const { square, pushedFrom } = state.couples[state.pending[0]];
    expect(stepsFrom(square, pushedFrom, state.round).length).toBeGreaterThan(1);
  }
  expect(handOffs.length).toBeLessThan(
    games.flatMap((game) => game.at(-1).moves).filter(({ type }) => type === 'step').length,
  );
});
