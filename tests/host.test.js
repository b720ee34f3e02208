import { describe, expect, test } from 'vitest';
import { mean, range, sum } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { loadUi } from '../src/lib/games/load-ui';
import { setup } from '../src/lib/games/sweethearts/setup';
import { WAYS } from '../src/lib/games/sweethearts/types';
import { countNewcomers } from '../src/lib/players/newcomers';
import { shortNames } from '../src/lib/players/short-names';
import { beatOf } from '../src/lib/runner/beats';
import { syncClock } from '../src/lib/runner/clock';
import { cueOf, publicEvents, withProgress } from '../src/lib/runner/match';
import { countPace } from '../src/lib/runner/pace';
import { applyAction, moveOn, settle } from '../src/lib/runner/steps';
import { beatMs, openingMs, spokenPart } from '../src/lib/session/host/script';
import { loadedGames } from './games.js';
import { combine } from './plans.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf, randomGame } from './support.js';

const lineOf = (match, ui) => hostLine(match, ui);

test.each([
  ['dance-battle', 'Ada', 'Ada'],
  ['dance-battle', 'Mary-Jo', 'Mary-Jo'],
  ['dance-battle', 'Ada & Bo', 'Ada & Bo'],
  ['dance-battle', 'Ada+Bo', 'Ada+Bo'],
  ['dance-battle', 'The Rivals', 'The Rivals'],
  ['lifeboat', 'Ada', 'Ada'],
])('the host of %s calls %s “%s”', (id, name, called) => {
  const match = matchOf(id, 3);
  const players = match.players.map((player, seat) => (seat ? player : { ...player, name }));
  expect(publicTable({ ...match, players }).names[0]).toBe(called);
});

describe.each(loadedGames)('$id', ({ id, seats, usualSeats, plan, director, ui }) => {
  const setups = combine(plan.variations.rules).flatMap((rules) =>
    combine(plan.variations.options ?? {}).map((options) => ({ rules, preferences: { options } })),
  );

  test.runIf(ui.opening)('opens in a minute at most, whatever the options', () => {
    for (const one of setups) {
      const { snapshot, names } = publicTable(settle(matchOf(id, seats.min, one), seededRandom(1)));
      const lines = ui.opening.lines(snapshot, names);
      expect(lines.length).toBeGreaterThan(3);
      expect(sum(lines.map(openingMs))).toBeLessThanOrEqual(60_000);
    }
  });

  test.runIf(ui.opening)('holds its clock and its first move for the opening', () => {
    const fresh = settle(
      matchOf(id, seats.min, {
        preferences: { timerSeconds: 60 },
        computers: director.computers ? [0] : [],
      }),
      seededRandom(1),
    );
    const opened = withProgress(fresh, { openingStep: 0 });
    expect(syncClock(settle(opened, seededRandom(1)), 0)).toBe(opened);
    expect(cueOf(opened)).toEqual({ kind: 'opening', step: 0 });
  });

  test.runIf(ui.caption)('has something to say wherever the table waits or looks', () => {
    for (const match of randomGame(matchOf(id, usualSeats, { rules: plan.shortRules }), 1))
      if (['table', 'pause', 'over'].includes(cueOf(match).kind))
        expect(spokenPart(lineOf(match, ui))).not.toEqual([]);
  });

  test.runIf(director.pauses || director.dice)(
    'never chooses for anyone when it moves on, and leaves nothing to undo',
    () => {
      const game = randomGame(matchOf(id, usualSeats, { rules: plan.shortRules }), 1);
      expect(game.filter(beatOf).length).toBeGreaterThan(0);
      for (const match of game) {
        const next = moveOn(match, seededRandom(1));
        if (!beatOf(match)) expect(next).toBe(match);
        expect(next.progress.undo.length).toBeLessThanOrEqual(match.progress.undo.length);
      }
    },
  );
});

describe('Sweethearts', () => {
  const tableOf = (way, more) =>
    matchOf('sweethearts', 4, { preferences: { options: { way }, ...more } });
  const sharing = (way) =>
    applyAction(tableOf(way), {
      moves: [
        ...[1, 0, 0, 0].map((target, player) => ({ type: 'sweetheart', player, target })),
        ...[7, 7, 1, 2].map((number, player) => ({ type: 'number', player, number })),
        { type: 'roll', value: 7 },
      ],
    });

  test.each(['fingers', 'quick'])('counts to three again for a shared number, by %s', (way) => {
    const [thinking, counting, saying] = randomGame(sharing(way), 1);
    expect([thinking, counting, saying].map(beatOf)).toEqual(['beat', 'count', null]);
    expect(saying.moves).toEqual(thinking.moves);
  });

  test('starts each count by itself, after time to think that a plain call does not get', async () => {
    const ui = await loadUi('sweethearts');
    const callOf = (way) =>
      randomGame(tableOf(way), 1).find((match) => cueOf(match).pause?.type === 'call');
    const thinking = [callOf('fingers'), sharing('fingers'), sharing('quick')];
    expect(thinking.map(beatOf)).toEqual(['beat', 'beat', 'beat']);
    for (const match of thinking) expect(beatMs(lineOf(match, ui))).toBeGreaterThan(7000);
    expect(beatMs(lineOf(callOf('quick'), ui))).toBeLessThan(7000);
  });

  test('keeps secret choices from the table until their count of three is over', () => {
    const counting = randomGame(sharing('pass'), 1).find((match) => beatOf(match) === 'count');
    const declared = (match) => publicEvents(match).filter(({ type }) => type === 'declared');
    expect(declared(counting)).toHaveLength(0);
    expect(declared(moveOn(counting, seededRandom(1)))).toHaveLength(2);
  });

  test('waits before the last call is over, and for real dice', () => {
    const game = randomGame(tableOf('quick', { realDice: true }), 1);
    const waiting = game.filter((match) => cueOf(match).kind === 'table');
    expect(waiting.map(({ state }) => state.phase)).toEqual(
      expect.arrayContaining(['roll', 'reveal']),
    );
    expect(waiting.filter(beatOf)).toEqual([]);
  });

  test('calls twenty rounds with one set call and twenty songs', async () => {
    const ui = await loadUi('sweethearts');
    const calls = randomGame({ ...matchOf('sweethearts', 4, { rules: { rounds: 20 } }) }, 1)
      .filter((match) => cueOf(match).pause?.type === 'call')
      .map((match) => lineOf(match, ui));
    expect(new Set(calls.map(({ title }) => title)).size).toBe(1);
    expect(new Set(calls.map(({ text }) => text)).size).toBe(20);
  });

  test.each([5, 7, 10])(
    'makes a game for %i about fifteen minutes, unless a full one is chosen',
    (seats) => {
      const { players } = matchOf('sweethearts', seats);
      for (const way of WAYS) {
        const { rules, options } = setup.arrange({ way }, players);
        const match = matchOf('sweethearts', seats, { rules, preferences: { options } });
        const minutes = mean(
          range(3).map((seed) => [...countPace(match, seededRandom(seed))].at(-1).minutes),
        );
        expect(Math.abs(minutes - 15)).toBeLessThan(4);
      }
      expect(setup.arrange({ roundsEach: 3 }, players).rules.rounds).toBe(seats * 3);
    },
  );
});

test('short names can be told apart', () => {
  expect(
    shortNames(
      ['Christopher', 'Christina', 'Ada', 'Anna Karlsson', 'Anna Meyer', 'Jean-Baptiste'],
      8,
    ),
  ).toEqual(['Christo…', 'Christi…', 'Ada', 'Anna K.', 'Anna M.', 'Jean']);
  const alike = [
    'Alexander',
    'Alexandra',
    'Alexandre',
    'Player number 1',
    'Player number 2',
    '👩🏽‍🚀 Alexander',
    'Alex',
  ];
  for (const most of range(8, 4)) expect(new Set(shortNames(alike, most)).size).toBe(alike.length);
});

test('a newcomer is a person who has finished no such game, under any name', () => {
  const roster = [{ id: 'a', name: 'Adele', token: 0, formerNames: ['Ada'] }];
  const earlier = [[{ name: 'Ada' }, { name: 'Bo', computer: true }]];
  const table = [{ name: 'Adele', id: 'a' }, { name: 'Bo' }, { name: 'Cog', computer: true }];
  expect(countNewcomers(table, earlier, roster)).toBe(1);
});
