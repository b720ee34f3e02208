import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { amountsOf } from '../src/lib/games/lifeboat/amounts';
import { callOf, enterCount, expectedTotal, leftAfter } from '../src/lib/games/lifeboat/calls';
import { size } from '../src/lib/games/lifeboat/candies';
import { BAGS, setup } from '../src/lib/games/lifeboat/setup';
import { loadUi } from '../src/lib/games/load-ui';
import { readRecord } from '../src/lib/records/reader';
import { syncClock } from '../src/lib/runner/clock';
import { finishNow, isTooEarlyToEnd, makeLastRound } from '../src/lib/runner/early-end';
import { cueOf, resumeMatch, roundLabelOf, snapshotFor } from '../src/lib/runner/match';
import { countPace } from '../src/lib/runner/pace';
import { applyAction, settle } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { disruptedGame } from './disruptions.js';
import { publicTable } from './screens.js';
import { loadCase, matchOf, randomGame, recordOf } from './support.js';

const real = (seats, rules, more) =>
  matchOf('lifeboat', seats, { rules: { realCandies: true, ...rules }, ...more });
const seen = (match) => snapshotFor(match, 'table');
const namesOf = (match) => match.players.map(({ name }) => name);
const callAt = (match) => {
  const { kind, pause } = cueOf(match);
  return kind === 'show' ? null : callOf(match.state, pause);
};
const captionAt = (match) => ui.caption(publicTable(match));
const textAt = (match) => captionAt(match).text;
const atCount = (from) =>
  randomGame(from, 1).find((match) => match.state.phase === 'count' && !callAt(match));

const ui = await loadUi('lifeboat');
const ROUND = ['work', 'overboard', 'survivors', 'misfortune'];
const steps = randomGame(real(4, { colors: BAGS.skittles }), 1);
const at = (call, round = 1) =>
  steps.find((match) => callAt(match) === call && match.state.round === round);

describe('the calls', () => {
  test('come in the order of the rules, and leave only rounds in the record', () => {
    expect(steps.flatMap((match) => callAt(match) ?? [])).toEqual([
      ...['sort', 'pour', 'board'],
      ...range(5).flatMap(() => ROUND),
      'last',
    ]);
    expect(
      steps
        .at(-1)
        .moves.map(({ type }) => type)
        .join(' '),
    ).toBe('deal round round round round round count');
  });

  test('set aside the bag’s colors that nobody has, if there are any', () => {
    const [spare] = BAGS.skittles.filter((color) => !steps[0].state.owners.includes(color));
    expect(textAt(at('sort'))).toContain(`all the ${spare} candies`);
    const five = randomGame(real(5, { colors: BAGS.skittles }), 1);
    expect(five.map(callAt).find(Boolean)).toBe('pour');
  });

  test('name who goes first, one seat on after each round', () => {
    const { first } = steps[0].moves[0];
    const turns = [at('board'), at('misfortune'), at('work', 2), at('overboard', 3), at('last', 5)];
    expect(turns.map((match) => Number(textAt(match).match(/P(\d)/)[1]))).toEqual(
      [0, 0, 1, 2, 5].map((on) => (first + on) % 4),
    );
    expect(textAt(at('misfortune'))).toContain('close your eyes and draw one');
    expect(captionAt(at('survivors', 2)).note).toContain(`P${(first + 1) % 4}`);
  });

  test('drown nobody, unless the table turns gentle words off', () => {
    const words = (isGentle) =>
      randomGame(real(4, {}, { preferences: { options: { isGentle } } }), 1)
        .filter(callAt)
        .map((match) => JSON.stringify(captionAt(match)))
        .join();
    expect(words(true)).toContain('8 to rescue and 4 to leave behind');
    expect(words(true)).not.toMatch(/drown/i);
    expect(words(false)).toContain('4 to drown. Eat the drowned.');
  });

  test('ask for clean hands once, before anything is touched', () => {
    for (const seats of [4, 5]) {
      const calls = randomGame(real(seats, { colors: BAGS.skittles }), 1).filter(callAt);
      expect(calls.filter((match) => /hands first/.test(captionAt(match).news))).toEqual([
        calls[0],
      ]);
    }
  });

  test.each([8, 9, 10, 14, 20, 30])('give the amounts of a voyage on screen (draw %i)', (draw) => {
    const onScreen = randomGame(matchOf('lifeboat', 3, { rules: { draw } }), 1).at(-1);
    const { game } = onScreen.module;
    let state = game.start(onScreen.players, onScreen.rules);
    const afterEachStep = onScreen.moves.flatMap((move) => {
      const { phase } = state;
      state = game.apply(state, move).state;
      return state.phase === phase ? [] : { boat: size(state.boat), water: size(state.water) };
    });
    const called = randomGame(real(3, { draw }), 1).flatMap(
      (match) => (callAt(match) && leftAfter(callAt(match), seen(match))) ?? [],
    );
    expect(called).toEqual(afterEachStep);
  });

  test('count as boarding until the boat is filled, even under the covers', () => {
    const points = [steps[0], at('board'), at('work')];
    expect(points.map((match) => roundLabelOf(match).type)).toEqual([
      'boarding',
      'boarding',
      'round',
    ]);
    expect(points.map(isTooEarlyToEnd)).toEqual([true, true, false]);
  });

  test('are undone one by one, across rounds', () => {
    const calls = steps.filter(callAt);
    const back = calls.slice(1).map((match) => settle(undo(match), seededRandom(1)));
    const place = (match) => [callAt(match), match.state.round];
    expect(back.map(place)).toEqual(calls.slice(0, -1).map(place));
  });

  test('take up an imported game at the start of its round', async () => {
    const record = loadCase('v2-lifeboat-real-candies');
    const read = await readRecord({ ...record, moves: record.moves.slice(0, 3), unseen: [] });
    const match = settle(resumeMatch(read), seededRandom(1));
    expect([callAt(match), match.state.round]).toEqual(['work', 3]);
  });

  test('run the timer for the debate alone', () => {
    let progress = {};
    const timed = randomGame(
      real(3, { draw: 11 }, { preferences: { timerSeconds: 60 } }),
      1,
    ).filter((match) => {
      const { clock = null, stoppedClocks } = progress;
      ({ progress } = syncClock(
        { ...match, progress: { ...match.progress, clock, stoppedClocks } },
        0,
      ));
      return progress.clock;
    });
    expect(timed.map(callAt)).toEqual(['survivors', 'survivors']);
  });
});

describe('the count', () => {
  const counted = (match, counts) =>
    match.state.inPlay.reduce(
      (next, color, index) => applyAction(next, enterCount(seen(next), color, counts[index])),
      match,
    );

  test('says when its total is off', () => {
    const check = (counts) => captionAt(counted(atCount(steps[0]), counts)).title;
    expect(check([8, 4, 4, 0])).toBe('That makes 16 in the boat');
    expect(check([8, 4, 3, 0])).toBe('That makes 15, and there should be 16');
  });

  test('is checked after a round that was played out, and not after Finish now', () => {
    expect(expectedTotal(seen(atCount(makeLastRound(at('work', 2)))))).toBe(16);
    for (const call of ROUND)
      expect(expectedTotal(seen(atCount(finishNow(at(call, 2), seededRandom(1)))))).toBe(null);
    expect(expectedTotal(seen(atCount(real(4, { draw: 9 }))))).toBe(12);
    expect(amountsOf(9, 4, 2)).toMatchObject({ rescued: 4, drowned: 0 });
  });

  test('is all that the result shows', () => {
    const match = steps.at(-1);
    const all = [snapshotFor(match, 'all'), namesOf(match)];
    const report = ui.report(...all, match.module.game.outcome(match.state));
    expect(report).toMatchObject({ hasNoReplay: true, standings: undefined, awards: [] });
    expect(JSON.stringify([report.lines, ui.sheets(...all)])).not.toMatch(/Eaten|Drown|Round/);
  });
});

test('whatever the table does, a voyage with real candies ends, and its record opens', async () => {
  for (const seed of range(30)) {
    const last = disruptedGame(real(4, { draw: 11 }, { computers: [3] }), seed).at(-1);
    expect((await readRecord(recordOf(last))).position.state).toEqual(last.state);
  }
});

test('the length estimate allows for moving the candies by hand', () => {
  const [byHand, onScreen] = [real(4), matchOf('lifeboat', 4)].map((match) =>
    [...countPace(match)].at(-1),
  );
  expect(byHand.taps).toBe(37);
  expect(byHand.minutes).toBeGreaterThan(onScreen.minutes * 0.8);
});

test('setup deals from the chosen bag, and on screen from the usual one', () => {
  const rulesOf = (choices) => setup.arrange(v.parse(setup.choicesSchema, choices), []).rules;
  const colors = ['pink', 'brown', 'red', 'pink'];
  const { owners } = randomGame(real(3, rulesOf({ realCandies: true, colors })), 1)[0].state;
  expect(owners.toSorted()).toEqual(['brown', 'pink', 'red']);
  expect(rulesOf({ colors })).toEqual({ draw: 14, blindWorkers: true, tieBreak: true });
});

describe('a record is refused for', () => {
  const record = loadCase('v2-lifeboat-real-candies');
  const [deal, count] = [record.moves[0], record.moves[6]];
  const withMove = (index, move) => ({ moves: record.moves.with(index, move) });
  const withCounts = (counts) => withMove(6, { ...count, counts });
  const withBag = (colors) => ({ rules: { ...record.rules, colors } });

  test.each([
    ['too few colors', withBag(['red', 'orange', 'yellow']), 'too-few-colors'],
    ['a color twice', withBag([...record.rules.colors, 'red']), 'repeated-color'],
    ['a deal from outside the bag', withBag(BAGS.skittles), 'not-in-bag'],
    ['a deal with water', withMove(0, { ...deal, water: {} }), 'real-water'],
    ['no water on screen', { rules: { colors: record.rules.colors } }, 'bad-water'],
    ['a single candy', withMove(1, { type: 'board', player: 1, color: 'red' }), 'wrong-step'],
    ['a count too soon', withMove(5, count), 'wrong-step'],
    ['a sixth round', withMove(6, { type: 'round' }), 'wrong-step'],
    ['an end with no round left', withMove(6, { type: 'end' }), 'wrong-step'],
    ['a color left uncounted', withCounts({ red: 1, orange: 1, yellow: 1 }), 'bad-counts'],
    ['a color that is not in play', withCounts({ ...count.counts, green: 0 }), 'bad-counts'],
    ['a count of 1000', withCounts({ ...count.counts, red: 1000 }), 'not-in-range'],
  ])('%s', async (_, change, code) => {
    const { error } = await readRecord({ ...record, ...change });
    expect(JSON.stringify(error)).toContain(`"${code}"`);
  });
});
