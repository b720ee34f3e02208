import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { EMPTY_PILE } from '../src/lib/games/lifeboat/candies';
import { blankProposal, object, proposalOf, withdraw } from '../src/lib/games/lifeboat/proposal';
import { guessingBoard, stagesOf } from '../src/lib/games/lifeboat/ui/ending/stages';
import { boardOf, crowned } from '../src/lib/games/lifeboat/ui/sea/board';
import { loadUi } from '../src/lib/games/load-ui';
import { beatOf } from '../src/lib/runner/beats';
import { syncClock } from '../src/lib/runner/clock';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { countPace } from '../src/lib/runner/pace';
import { choicesFor } from '../src/lib/runner/playout';
import { applyAction, settle } from '../src/lib/runner/steps';
import { timeLeft } from '../src/lib/runner/timer';
import { undo } from '../src/lib/runner/undo';
import { framesOf } from '../src/lib/session/ending/frames';
import { logOf } from '../src/lib/session/log';
import { publicTable } from './screens.js';
import { matchOf, randomGame } from './support.js';

const ui = await loadUi('lifeboat');
const NAMES = ['P0', 'P1', 'P2', 'P3', 'P4'];
const firstRules = ui.setup.arrange(v.parse(ui.setup.choicesSchema, {}), []).rules;
const voyage = (seats, seed, rules) =>
  randomGame(matchOf('lifeboat', seats, { rules: { ...firstRules, ...rules } }), seed);
const captionOf = (match) => ui.caption(publicTable(match));
const shown = (match) => boardOf(publicTable(match).snapshot, cueOf(match));
const revealOf = (match) => ui.ending.revealSteps(snapshotFor(match, 'all'), NAMES);
const withTable = (match, change) => ({
  ...match,
  preferences: { ...match.preferences, ...change },
});

test('a first game for three takes at most 80 taps, with an objection in every round', () => {
  const tapsAt = (match) => {
    const { kind } = cueOf(match);
    if (kind === 'over') return revealOf(match).length;
    // A cover is opened and closed. An objection is raised, and one candy is swapped.
    if (kind === 'show') return 2;
    return beatOf(match) ? 0 : 1 + (shown(match).objectors?.length > 0 ? 3 : 0);
  };
  const taps = range(100).map((seed) =>
    voyage(3, seed).reduce((sum, match) => sum + tapsAt(match), 0),
  );
  expect(Math.min(...taps)).toBeGreaterThan(50);
  expect(Math.max(...taps)).toBeLessThanOrEqual(80);
});

describe('the argument', () => {
  const steps = voyage(4, 1);
  const begins = steps.filter(
    ({ state }, index) =>
      state.phase === 'survivors' && steps[index - 1].state.phase !== state.phase,
  );
  const whole = steps.find((match) => shown(match).objectors?.length > 0);
  const planOf = (match) => proposalOf(publicTable(match).snapshot);
  const { first } = steps[0].moves[0];

  test('has the next player as its proposer in each round', () => {
    const proposers = range(3, first).map((turn) => turn % 4);
    expect(begins.map((match) => shown(match).turn)).toEqual(proposers);
    expect(begins.map((match) => captionOf(match).title)).toEqual(
      proposers.map((seat) => `P${seat}, make a plan`),
    );
  });

  test('passes to whoever objects, and the first proposer may then object in turn', () => {
    const [objector, ...others] = shown(whole).objectors;
    expect([first, objector, ...others].sort()).toEqual(range(4));
    const objected = settle(applyAction(whole, object(planOf(whole), objector)), seededRandom(1));
    expect([captionOf(objected).title, objected.moves]).toEqual([
      `P${objector} objects!`,
      whole.moves,
    ]);
    const plan = planOf(objected);
    const opened = applyAction(objected, withdraw(plan, 'rescued', plan.rescued[0]));
    const changed = applyAction(opened, choicesFor(opened, 0)[0]);
    expect(captionOf(changed).title).toBe(`P${objector} has a plan. Who objects?`);
    expect(shown(changed).objectors).toContain(first);
  });

  test('gives no voice to a computer player who takes over in the middle of it', () => {
    const players = whole.players.with(first, { name: 'Dot', computer: true });
    const { turn, objectors } = shown({ ...whole, players });
    expect([turn, ...objectors].sort()).toEqual(range(4).filter((seat) => seat !== first));
  });

  test('is all that the clock times, and undo gives its time back', () => {
    for (const match of steps)
      expect(syncClock(match, 0).progress.clock !== null).toBe(match.state.phase === 'survivors');
    const timed = syncClock(whole, 0);
    const inTurns = syncClock(
      applyAction(timed, { draft: blankProposal(whole.state, true) }),
      50_000,
    );
    expect(inTurns.progress.clock).toBeNull();
    expect(timeLeft(syncClock(undo(inTurns), 900_000).progress.clock.timer, 900_000)).toBe(70_000);
  });

  test('leaves a table’s own round timer running as its only clock', () => {
    const { clock } = syncClock(
      withTable(
        steps.find(({ state }) => state.phase === 'overboard'),
        { timerSeconds: 300 },
      ),
      0,
    ).progress;
    const arguing = withTable(
      { ...whole, progress: { ...whole.progress, clock } },
      { timerSeconds: 300 },
    );
    expect(syncClock(arguing, 10_000).progress.clock).toBe(clock);
  });
});

describe('the ending', () => {
  const over = voyage(4, 1).at(-1);
  const owners = ['green', 'red', 'blue', 'yellow'];
  const ending = (counts, meals, tieBreak = true) => ({
    ...over,
    state: {
      ...over.state,
      rules: { ...over.state.rules, tieBreak },
      inPlay: ['red', 'yellow', 'green', 'blue'],
      owners,
      boat: {
        ...EMPTY_PILE,
        ...Object.fromEntries(owners.map((own, seat) => [own, counts[seat]])),
      },
      meals: owners.map((own, seat) => Array(meals[seat]).fill(own)),
    },
  });
  const reportOf = (match) =>
    ui.report(snapshotFor(match, 'all'), NAMES, match.module.game.outcome(match.state));

  test('has the room point before each owner is shown, and then lands', () => {
    const match = ending([6, 4, 3, 2], [0, 0, 0, 0]);
    expect(revealOf(match).map(({ title }) => title)).toEqual([
      ...['Who was yellow?', 'Yellow was P3', 'Who was blue?', 'Blue was P2'],
      ...['Who was green?', 'Green was P0', 'Who was red?', 'Red was P1'],
      ...['P0: too many!', 'P1 wins'],
    ]);
    for (const { kind, color, known } of stagesOf(match.state).slice(0, 8))
      expect(guessingBoard(match.state, color, known).owners.includes(color)).toBe(
        kind === 'owner',
      );
  });

  test.each([
    [[6, 4, 4, 2], [3, 1, 2, 0], true, 'P2 wins', /own color: P2 ate 2 and P1 ate 1\.$/],
    [[6, 4, 4, 2], [3, 1, 1, 0], true, 'P1 and P2 share the win', /Each ate 1 of their own/],
    [[6, 4, 4, 2], [3, 0, 0, 1], true, 'P1 and P2 share the win', /None of them ate their own/],
    [[6, 4, 4, 2], [3, 1, 2, 0], false, 'P1 and P2 share the win', /with 4, and share the win\.$/],
    [[4, 4, 4, 4], [0, 0, 0, 1], true, 'P3 wins', /own color: P3 ate 1, P0 ate 0/],
    [[6, 4, 4, 4], [0, 2, 2, 1], true, 'P1 and P2 share the win', /P2 ate 2 and P3 ate 1\.$/],
  ])('of %j, with %j eaten and tie-break %s, is explained', (counts, meals, isOn, title, why) => {
    const match = ending(counts, meals, isOn);
    expect(revealOf(match).at(-1)).toMatchObject({ title, text: expect.stringMatching(why) });
    const { verdict } = reportOf(match);
    expect(verdict).toMatch(why);
    if (title.endsWith('wins')) expect(verdict).not.toContain('share');
  });

  test('and the crown are the same whoever wins a tie, until the last step', () => {
    const [one, other] = [
      [0, 1, 2, 0],
      [0, 2, 1, 0],
    ].map((meals) => ending([6, 4, 4, 2], meals));
    expect(revealOf(one).slice(0, -1)).toEqual(revealOf(other).slice(0, -1));
    expect(revealOf(one).at(-1).title).not.toBe(revealOf(other).at(-1).title);
    for (const match of [one, other])
      expect(crowned(boardOf(snapshotFor(match, 'all')))).toEqual(['red', 'blue']);
  });
});

describe('the words of a voyage', () => {
  const wordsOf = (isGentle, computers) => {
    const start = matchOf('lifeboat', 3, { rules: { draw: 14 }, computers });
    const steps = randomGame(withTable(start, { options: { isGentle } }), 1);
    const [end, all] = [steps.at(-1), snapshotFor(steps.at(-1), 'all')];
    return [
      steps.filter((match) => !['show', 'over'].includes(cueOf(match).kind)).map(captionOf),
      logOf(end, ui, NAMES).map(({ text }) => text),
      framesOf(end, ui, NAMES),
      ui.story(all, NAMES.slice(0, 3)),
      ui.sheets(all),
      ui.report(all, NAMES, end.module.game.outcome(end.state)),
    ].map((part) => JSON.stringify(part));
  };

  test.each([[[]], [[2]]])('drown nobody when gentle, with computers at %j', (computers) => {
    for (const words of wordsOf(true, computers)) expect(words).not.toMatch(/drown|sink|deep/i);
    for (const words of wordsOf(false, computers)) expect(words).toMatch(/drown/i);
  });

  test('call a worker nothing else', () =>
    expect(wordsOf(true, []).join()).not.toMatch(/rower|\boar|bucket/i));

  test('say what a loafer is when they first speak of one', () => {
    const lines = voyage(3, 1)
      .filter((match) => cueOf(match).kind === 'table')
      .map(captionOf);
    expect(lines.find((line) => /loafer/.test(JSON.stringify(line))).text).toMatch(/no job/);
  });
});

test('setup’s estimate counts each round’s argument once', () => {
  const voyage = matchOf('lifeboat', 3, { rules: { draw: 14, blindWorkers: true } });
  const director = { ...voyage.module.director, talkClock: undefined };
  const silent = { ...voyage, module: { ...voyage.module, director } };
  const [argued, unargued] = [voyage, silent].map((match) => [...countPace(match)].at(-1).minutes);
  expect(argued - unargued).toBeCloseTo(3 * 1.5);
});
