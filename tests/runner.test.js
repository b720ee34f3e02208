import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { syncClock } from '../src/lib/play/clock';
import { cueOf } from '../src/lib/play/match';
import { estimatePace } from '../src/lib/play/pace';
import { act, IllegalMove, markSeen, resume, roll, settle, undo } from '../src/lib/play/steps';
import { matchOf, randomGame } from './support.js';

const CHANCE = ['roll', 'roll-off', 'deal', 'misfortune', 'place', 'dice'];
const sweethearts = (way, more = {}) =>
  matchOf('sweethearts', 4, { rules: { rounds: 3 }, table: { options: { way }, ...more } });
const play = (match, ...moves) => moves.reduce((next, move) => act(next, { moves: [move] }), match);
const crushes = range(4).map((player) => ({
  type: 'sweetheart',
  player,
  target: (player + 1) % 4,
}));
const numbers = range(4).map((player) => ({ type: 'number', player, number: player + 1 }));
const canUndo = (match) => match.progress.undo.length > 0;

describe('undo', () => {
  test.each([
    ['sweethearts', { rounds: 4 }],
    ['lifeboat', { draw: 11 }],
    ['dance-battle', {}],
  ])('in %s never takes back a roll, and lands where the table was', (id, rules) => {
    const steps = randomGame(matchOf(id, 4, { rules }), 5);
    let undone = 0;
    for (const [index, match] of steps.entries()) {
      if (!canUndo(match)) continue;
      const back = undo(match);
      expect(
        match.moves.slice(back.moves.length).filter(({ type }) => CHANCE.includes(type)),
      ).toEqual([]);
      expect([back.state, cueOf(back), back.progress.draft]).toEqual([
        steps[index - 1].state,
        cueOf(steps[index - 1]),
        steps[index - 1].progress.draft,
      ]);
      undone += 1;
    }
    expect(undone).toBeGreaterThan(20);
    expect(canUndo(steps.at(-1))).toBe(false);
  });

  test('of a secret choice goes back to its cover, and is logged', () => {
    const back = undo(play(sweethearts('pass'), crushes[0]));
    expect(cueOf(back)).toEqual({ kind: 'secret', seat: 0 });
    expect(back.notes).toEqual([{ at: 0, kind: 'took-back', seat: 0 }]);
  });

  test('stops at secret numbers once shown, but not at fingers tapped in', () => {
    const shown = (way) =>
      play(resume(resume(play(sweethearts(way), ...crushes), true), false), ...numbers);
    expect([canUndo(shown('pass')), canUndo(shown('fingers'))]).toEqual([false, true]);
  });

  test('cannot fish for other numbers in a quick game', () => {
    const drawn = settle(resume(play(sweethearts('quick'), ...crushes), true), seededRandom(1));
    expect([drawn.state.phase, canUndo(drawn)]).toEqual(['roll', false]);
  });

  test('stops at a rumor that has been seen', () => {
    const showing = randomGame(sweethearts('quick'), 3).find(
      (match) => cueOf(match).kind === 'show',
    );
    expect([canUndo(showing), canUndo(markSeen(showing))]).toEqual([true, false]);
  });
});

test('one tap rolls through the misses until somebody is up', () => {
  const { moves, state } = roll(play(sweethearts('pass'), ...crushes, ...numbers), seededRandom(4));
  const rolls = moves.slice(8).map(({ value }) => value);
  expect(rolls.length).toBeGreaterThan(1);
  expect(rolls.map((value) => value <= 4)).toEqual(
    rolls.map((_, index) => index === rolls.length - 1),
  );
  expect(state.phase).toBe('declare');
});

test('an illegal action throws its reason', () => {
  expect(() => play(sweethearts('pass'), { type: 'sweetheart', player: 0, target: 0 })).toThrow(
    new IllegalMove('P0 must pick another player as a sweetheart.'),
  );
});

test('the timer starts with each round, and stops between rounds and at the end', () => {
  let clock = null;
  const starts = [];
  for (const [now, match] of randomGame(sweethearts('pass', { timerSeconds: 60 }), 1).entries()) {
    const next = syncClock({ ...match, progress: { ...match.progress, clock } }, now).progress
      .clock;
    if (next && next !== clock) starts.push([next.round, next.timer.endsAt - now]);
    if (cueOf(match).key?.startsWith('call')) expect(next).toBeNull();
    clock = next;
  }
  expect(starts).toEqual([
    [1, 60_000],
    [2, 60_000],
    [3, 60_000],
  ]);
  expect(clock).toBeNull();
});

test('the pace estimate counts hand-offs', async () => {
  expect((await estimatePace(matchOf('lifeboat', 5))).handOffs).toBe(5);
  expect((await estimatePace(matchOf('lifeboat', 3, { computers: [1, 2] }))).handOffs).toBe(0);
  const [pass, fingers] = await Promise.all(
    ['pass', 'fingers'].map((way) =>
      estimatePace(matchOf('sweethearts', 4, { table: { options: { way } } })),
    ),
  );
  expect(pass.handOffs).toBeGreaterThanOrEqual(52);
  expect(fingers.handOffs).toBeLessThan(30);
});
