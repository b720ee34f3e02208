import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { loadUi } from '../src/lib/games/load-ui';
import { readRecord } from '../src/lib/records/reader';
import { consequencesOf, correct, typedMoves } from '../src/lib/runner/corrections';
import { resumeMatch } from '../src/lib/runner/match';
import { applyAction, settle } from '../src/lib/runner/steps';
import { loadCase, matchOf } from './support.js';

const play = (match, ...moves) =>
  moves.reduce(
    (next, move) =>
      settle(applyAction(next, { moves: [move], isTyped: 'values' in move }), seededRandom(1)),
    match,
  );
const dance = (player, dc, values) => [
  { type: 'maneuver', player, dc },
  { type: 'dice', player, values },
];

describe('a die in a battle of three on a shielded square', () => {
  const start = matchOf('dance-battle', 3, {
    preferences: { realDice: true, options: { gameMaster: true } },
  });
  const battle = play(
    applyAction(start, { moves: [{ type: 'place', squares: [1, 2, 3] }] }),
    ...range(3).flatMap((player) => dance(player, 6, [10, 10])),
    ...range(3).map((player) => ({ type: 'step', player, square: 6 })),
    ...dance(0, 14, [15, 15]),
    ...dance(1, 10, [15, 15]),
    ...dance(2, 10, [15, 2]),
  );
  const die = (values) => ({
    at: battle.moves.length - 3,
    move: { type: 'dice', player: 1, values },
  });

  test('that changes nothing else is corrected with no question', () => {
    expect(consequencesOf(battle, die([16, 15]))).toMatchObject({
      droppedCount: 0,
      undone: [],
      instead: [],
    });
  });

  test('that changes who is pushed says so first', () => {
    expect(consequencesOf(battle, die([2, 2]))).toMatchObject({
      undone: [{ type: 'shielded', loser: 2 }],
      instead: [{ type: 'shielded', loser: 1 }],
    });
  });

  test('never hands a push that was made to another couple', () => {
    const pushed = play(battle, { type: 'push', player: 0, square: 1 });
    expect(consequencesOf(pushed, die([2, 2])).droppedCount).toBeGreaterThan(0);
    expect(correct(pushed, die([2, 2])).state).toMatchObject({ phase: 'push', loser: 1 });
  });

  test('has the same preview whichever square a couple has picked in secret', () => {
    const pushed = play(battle, { type: 'push', player: 0, square: 3 });
    const [near, far] = [2, 4].map((square) =>
      consequencesOf(play(pushed, { type: 'step', player: 2, square }), die([2, 2])),
    );
    expect(near).toEqual(far);
    expect(near.secretsOf).toEqual([2]);
  });
});

test('a count of real candies is corrected from the result, in a game from a file too', async () => {
  const match = resumeMatch(await readRecord(loadCase('v2-lifeboat-real-candies')));
  const { outcome } = match.module.game;
  const [{ at, move }] = typedMoves(match);
  const [winner] = outcome(match.state).winners;
  const count = (await loadUi('lifeboat')).typedValues
    .of(move)
    .find(({ label }) => label.toLowerCase() === match.state.owners[winner]);
  const corrected = correct(match, { at, move: count.withValue(40) });
  expect(outcome(corrected.state).scores[winner]).toBe(40);
  expect(outcome(corrected.state).winners).not.toContain(winner);
  expect(corrected.notes).toMatchObject([{ kind: 'corrected', numbers: [count.value, 40, at] }]);
});

describe('a die typed before a change of bonus', () => {
  const start = matchOf('dance-battle', 3, {
    preferences: { realDice: true, options: { gameMaster: true } },
  });
  const battle = play(
    applyAction(start, { moves: [{ type: 'place', squares: [1, 3, 16] }] }),
    ...range(3).flatMap((player) => dance(player, 6, [10, 10])),
    ...[2, 2, 15].map((square, player) => ({ type: 'step', player, square })),
    ...dance(0, 14, [15, 15]),
  );
  const bonus = (player) => ({ type: 'bonus', player, bonus: 5 });
  const die = (values) => ({
    at: battle.moves.length - 1,
    move: { type: 'dice', player: 0, values },
  });
  const rest = [...dance(1, 10, [15, 15]), ...dance(2, 10, [15, 15])];

  test('is corrected under the bonus that it was rolled with, and the change stays', () => {
    const { state, moves } = correct(play(battle, bonus(0)), die([9, 15]));
    expect([state.couples[0].points, state.couples[0].dmb, moves.at(-1)]).toEqual([5, 9, bonus(0)]);
  });

  test('drops the change if it puts that couple out, and says so first', () => {
    const later = play(battle, ...rest, bonus(0));
    expect(consequencesOf(later, die([2, 2]))).toMatchObject({
      droppedCount: 1,
      undone: expect.arrayContaining([expect.objectContaining(bonus(0))]),
    });
    expect(correct(later, die([2, 2])).state.couples[0]).toMatchObject({ bonus: 0, outInRound: 2 });
  });

  test('names whose secret step would be dropped, on either side of the change', () => {
    const step = { type: 'step', player: 2, square: 11 };
    for (const moves of [
      [step, bonus(0)],
      [bonus(0), step],
    ])
      expect(consequencesOf(play(battle, ...rest, ...moves), die([2, 2])).secretsOf).toEqual([2]);
  });
});
