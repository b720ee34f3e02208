import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { bagsFor, CANDIES_A_BAG } from '../src/lib/games/lifeboat/amounts';
import { game } from '../src/lib/games/lifeboat/rules';
import { BAGS, setup, VOYAGES, WAYS } from '../src/lib/games/lifeboat/setup';
import { decisionOf } from '../src/lib/games/lifeboat/tie-break';
import { lessonsOf } from '../src/lib/games/lifeboat/ui/opening';
import { after, loadCase, matchOf, randomGame } from './support.js';

function finalState(name, change = {}) {
  const { players, rules, moves } = loadCase(name);
  const start = game.start(players, v.parse(game.rulesSchema, { ...rules, ...change }));
  return after(game, start, moves);
}

const choicesOf = (given) => v.parse(setup.choicesSchema, given);

test('the all-seeing view explains a broken tie, and the same moves without the rule share it', () => {
  const { seconds, ownEaten, winners } = decisionOf(
    game.view(finalState('v3-lifeboat-tie-break'), 'all'),
  );
  expect([seconds, winners]).toEqual([[1, 2], [2]]);
  expect(ownEaten[2]).toBeGreaterThan(ownEaten[1]);
  for (const tieBreak of [undefined, false])
    expect(decisionOf(finalState('v3-lifeboat-tie-break', { tieBreak }))).toMatchObject({
      ownEaten: null,
      winners: [1, 2],
    });
});

test('only loafers and last picks count as a seat’s meals', () => {
  const { state, moves } = randomGame(matchOf('lifeboat', 4, { rules: WAYS.party }), 1).at(-1);
  const picks = moves.filter(({ type }) => type === 'overboard' || type === 'last');
  expect(state.meals).toEqual(
    range(4).map((seat) => picks.filter(({ player }) => player === seat).map(({ color }) => color)),
  );
});

test('with real candies a tie is shared and the opening teaches no tie-break, whatever the record says', () => {
  const state = finalState('v2-lifeboat-real-candies', { tieBreak: true });
  const boat = { ...state.boat, red: 4 };
  expect(decisionOf({ ...state, boat })).toMatchObject({ ownEaten: null, winners: [1, 2] });
  expect(lessonsOf(state.rules)).not.toContain('tie');
  expect(lessonsOf(WAYS.party)).toContain('tie');
});

test('a record without the rule stays without it, and a rematch gets it unless it was turned off', () => {
  const again = (rules) => ({ ...setup.defaultRules(rules), ...rules });
  const older = v.parse(game.rulesSchema, {});
  expect(older).toStrictEqual({ draw: 20, blindWorkers: false });
  expect(again(older)).toEqual({ ...older, tieBreak: true });
  expect(again(setup.arrange(choicesOf(WAYS.original), []).rules).tieBreak).toBe(false);
});

test('setup starts on the party’s way, with gentle words', () => {
  expect(choicesOf({})).toMatchObject(WAYS.party);
  expect(setup.arrange(choicesOf({}), []).options).toEqual({ isGentle: true });
});

test('the bags that setup asks for nearly always fill the water, and one does for a Dash', () => {
  const random = seededRandom(1);
  for (const { length: colors } of Object.values(BAGS))
    for (const seats of [3, 4, 5]) {
      expect(bagsFor(VOYAGES.dash, seats, colors)).toBe(1);
      for (const each of Object.values(VOYAGES)) {
        const candies = range(bagsFor(each, seats, colors) * CANDIES_A_BAG);
        const enough = range(100).filter(
          () => candies.filter(() => random(colors) < seats).length >= each * seats,
        );
        expect(enough.length).toBeGreaterThanOrEqual(90);
      }
    }
});
