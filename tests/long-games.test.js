import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import ScoreTable from '../src/lib/components/scores/ScoreTable.svelte';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { MAX_MOVES } from '../src/lib/engine/record';
import { timeline } from '../src/lib/engine/timeline';
import { findGame } from '../src/lib/games/catalog';
import { loadUi } from '../src/lib/games/load-ui';
import { MAX_ROUNDS } from '../src/lib/games/scoresheet/sheet';
import { readRecord } from '../src/lib/records/reader';
import { canFinishNow, finishNow } from '../src/lib/runner/early-end';
import { cueOf, resumeMatch } from '../src/lib/runner/match';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import { applyAction, settle } from '../src/lib/runner/steps';
import { framesOf } from '../src/lib/session/ending/frames';
import { partyPlans } from './plans.js';
import { after, matchOf, modules, randomGame, recordOf } from './support.js';

const entry = (player, round) => ({ type: 'points', player, round, points: player + 1 });
const fullSheet = (seats, rounds) =>
  range(rounds, 1).flatMap((round) => range(seats).map((player) => entry(player, round)));
const opened = async (seats, moves) =>
  resumeMatch(await readRecord({ ...recordOf(matchOf('scoresheet', seats)), moves }));
const FINISH = { moves: [{ type: 'finish' }] };

describe('the limit on moves', () => {
  test('leaves room for the largest sheet', async () => {
    const { max } = findGame('scoresheet').seats;
    const match = applyAction(await opened(max, fullSheet(max, MAX_ROUNDS)), FINISH);
    expect(match.module.game.outcome(match.state)).toEqual({
      scores: range(max, 1).map((points) => points * MAX_ROUNDS),
      winners: [max - 1],
    });
  });

  test('refuses an entry, but lets the sheet finish and open again', async () => {
    const match = await opened(2, Array(MAX_MOVES).fill(entry(1, 1)));
    expect(() => applyAction(match, { moves: [entry(0, 1)] })).toThrow('move-limit');
    const { module, position } = await readRecord(recordOf(applyAction(match, FINISH)));
    expect(module.game.outcome(position.state).winners).toEqual([1]);
  });

  const withEarlyEnd = partyPlans.filter(({ id }) => modules[id].director.earlyEnd);

  test.each(withEarlyEnd)(
    'lets $id play out its ending from any point',
    ({ id, plan, usualSeats }) => {
      const random = seededRandom(1);
      const steps = randomGame(matchOf(id, usualSeats, { rules: plan.shortRules }), 1);
      const padding = Array(MAX_MOVES).fill({ type: 'earlier' });
      for (const step of steps.filter((_, index) => index % Math.ceil(steps.length / 9) === 0)) {
        let match = { ...step, moves: padding };
        while (cueOf(match).kind !== 'over') {
          const next = canFinishNow(match)
            ? finishNow(match, random)
            : advance(match, chooseAtRandom, random);
          match = settle(next, random);
        }
        expect(match.module.game.outcome(match.state).winners).not.toEqual([]);
      }
    },
  );
});

describe('the replay', () => {
  /** Every slot of every array and object that can be reached. */
  function slotsIn(value, seen = new Set()) {
    if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
    seen.add(value);
    return Object.values(value).reduce((total, part) => total + 1 + slotsIn(part, seen), 0);
  }

  test('holds ten times as much for ten times the moves', async () => {
    const ui = await loadUi('scoresheet');
    const [short, long] = await Promise.all(
      [50, 500].map(async (rounds) =>
        slotsIn(framesOf(await opened(2, fullSheet(2, rounds)), ui, ['Ada', 'Bo'])),
      ),
    );
    expect(long / short).toBeLessThan(10.5);
  });

  test('finds the state at any move, in any order, without starting over', () => {
    const { module, state } = matchOf('scoresheet', 3);
    const moves = fullSheet(3, 333);
    let applied = 0;
    const counting = { apply: (...both) => (applied++, module.game.apply(...both)) };
    const stateAt = timeline(counting, state, moves);
    for (const count of [15, 0, 999, 500, 1, 10, 998])
      expect(stateAt(count)).toEqual(after(module.game, state, moves.slice(0, count)));
    expect(applied).toBeLessThan(999 + 7 * 10);
  });
});

test('a long table comes a page at a time, and whole for printing', () => {
  const grid = { title: 'Long', columns: ['Round', 'Ada'], rows: range(999).map((n) => [n, n]) };
  const rowsIn = (props) => render(ScoreTable, { props }).body.match(/<tr data-row/g).length;
  expect([rowsIn({ grid }), rowsIn({ grid, isWhole: true })]).toEqual([100, 999]);
});
