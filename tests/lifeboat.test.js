import { expect, test } from 'vitest';
import { seededRandom } from '../src/lib/engine/random';
import { COLORS, EMPTY_PILE, winningCount } from '../src/lib/games/lifeboat/candies';
import { blankProposal } from '../src/lib/games/lifeboat/proposal';
import { roundCount } from '../src/lib/games/lifeboat/rules';
import { verdictOf } from '../src/lib/games/lifeboat/ui/ending/count';
import { flightsBetween } from '../src/lib/games/lifeboat/ui/sea/flights';
import { cueOf } from '../src/lib/runner/match';
import { chooseAtRandom } from '../src/lib/runner/playout';
import { applyAction } from '../src/lib/runner/steps';
import { matchOf, randomGame } from './support.js';

test.each([
  [[6, 4, 4, 2], 4, 'Orange and yellow tie for second with 4, and share the win.'],
  [
    [5, 5, 2],
    2,
    'Red and orange tie for the most with 5, which counts as one place. Yellow is second with 2',
  ],
  [[12, 0, 0], 0, 'tie for second with 0'],
  [[4, 4, 4], 4, 'everyone shares the win'],
])('%j is won by %i, and the result says why', (counts, winning, reason) => {
  const inPlay = COLORS.slice(0, counts.length);
  expect(winningCount(counts)).toBe(winning);
  expect(
    verdictOf({
      rules: {},
      owners: inPlay,
      inPlay,
      boat: Object.fromEntries(inPlay.map((color, index) => [color, counts[index]])),
    }),
  ).toContain(reason);
});

test.each([
  [8, 1],
  [9, 2],
  [14, 3],
  [20, 5],
  [30, 9],
])('a draw of %i lasts %i rounds', (draw, rounds) => {
  expect(roundCount(draw)).toBe(rounds);
  expect(randomGame(matchOf('lifeboat', 3, { rules: { draw } }), 1).at(-1).state.round).toBe(
    rounds,
  );
});

test('a table that cannot agree picks survivors in turns, from the first player', () => {
  const debate = randomGame(matchOf('lifeboat', 3), 1).find(
    ({ state }) => state.phase === 'survivors',
  );
  expect(cueOf(debate)).toEqual({ kind: 'table', seat: null });
  let match = applyAction(debate, { draft: blankProposal(debate.state, true) });
  const turns = [];
  while (match.state.phase === 'survivors') {
    const { seat } = cueOf(match);
    turns.push((seat - debate.state.first + 3) % 3);
    match = applyAction(match, chooseAtRandom(match, seat, seededRandom(turns.length)));
  }
  expect(turns).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
  expect(match.moves.length).toBe(debate.moves.length + 1);
});

test('a candy flies from where it was to where it is', () => {
  const pile = (red) => ({ ...EMPTY_PILE, red });
  expect(
    flightsBetween({ water: pile(3), boat: pile(0) }, { water: pile(2), boat: pile(1) }),
  ).toEqual([{ color: 'red', from: 'water', to: 'boat' }]);
});
