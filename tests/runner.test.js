import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { syncClock } from '../src/lib/runner/clock';
import { cueOf } from '../src/lib/runner/match';
import { IllegalMove } from '../src/lib/runner/moves';
import { countPace } from '../src/lib/runner/pace';
import { applyAction, markSeen, resume, roll, settle } from '../src/lib/runner/steps';
import { timeLeft } from '../src/lib/runner/timer';
import { needsConsent, undo } from '../src/lib/runner/undo';
import { matchOf, randomGame } from './support.js';

const CHANCE = ['roll', 'roll-off', 'deal', 'misfortune', 'place', 'dice'];
const sweethearts = (way, more = {}) =>
  matchOf('sweethearts', 4, { rules: { rounds: 3 }, preferences: { options: { way }, ...more } });
const play = (match, ...moves) =>
  moves.reduce((next, move) => applyAction(next, { moves: [move] }), match);
const crushes = range(4).map((player) => ({
  type: 'sweetheart',
  player,
  target: (player + 1) % 4,
}));
const numbers = range(4).map((player) => ({ type: 'number', player, number: player + 1 }));
const canUndo = (match) => match.progress.undo.length > 0 && !needsConsent(match);

describe('undo', () => {
  test.each([
    ['sweethearts', { rounds: 4 }],
    ['lifeboat', { draw: 11 }],
    ['dance-battle', {}],
  ])('in %s takes back no roll unasked, and lands where the table was', (id, rules) => {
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
    new IllegalMove({ code: 'picks-self', owner: 'sweethearts', values: { seat: 0, name: 'P0' } }),
  );
});

test('the timer starts with each round, and stops between rounds and at the end', () => {
  let clock = null;
  const starts = [];
  for (const [now, match] of randomGame(sweethearts('pass', { timerSeconds: 60 }), 1).entries()) {
    const next = syncClock({ ...match, progress: { ...match.progress, clock } }, now).progress
      .clock;
    if (next && next !== clock) starts.push([next.round, next.timer.endsAt - now]);
    if (cueOf(match).pause?.type === 'call') expect(next).toBeNull();
    clock = next;
  }
  expect(starts).toEqual([
    [1, 60_000],
    [2, 60_000],
    [3, 60_000],
  ]);
  expect(clock).toBeNull();
});

describe('the timer and undo', () => {
  const at = (seconds, match) => syncClock(match, seconds * 1000);
  const left = (match, seconds) => timeLeft(match.progress.clock.timer, seconds * 1000) / 1000;
  const called = play(sweethearts('fingers', { timerSeconds: 60, realDice: true }), ...crushes);
  const begun = at(0, resume(resume(called, true), false));

  test('back across a round’s end, the round has the time that it had', () => {
    const lastTurn = play(
      begun,
      ...numbers,
      { type: 'roll', value: 1 },
      { type: 'dance', player: 0, partner: 1 },
      { type: 'roll', value: 3 },
    );
    const ended = at(40, resume(play(lastTurn, { type: 'dance', player: 2, partner: 3 }), false));
    const next = at(50, resume(resume(ended, true), false));
    expect([ended.progress.clock, left(next, 55)]).toEqual([null, 55]);
    const back = at(200, undo(at(100, undo(next))));
    expect([left(back, 200), left(back, 205)]).toEqual([20, 15]);
  });

  test('back to the call, it stops, and the round then starts afresh', () => {
    const back = at(30, undo(begun));
    expect(back.progress.clock).toBeNull();
    expect(left(at(90, resume(resume(back, true), false)), 90)).toBe(60);
  });
});

test('the pace estimate counts hand-offs', () => {
  const paceOf = (...setup) => [...countPace(matchOf(...setup))].at(-1);
  expect(paceOf('lifeboat', 5).handOffs).toBe(5);
  expect(paceOf('lifeboat', 3, { computers: [1, 2] }).handOffs).toBe(0);
  const [pass, fingers] = ['pass', 'fingers'].map((way) =>
    paceOf('sweethearts', 4, { preferences: { options: { way } } }),
  );
  expect(pass.handOffs).toBeGreaterThanOrEqual(52);
  expect(fingers.handOffs).toBeLessThan(30);
});
