import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { parsePoints } from '../src/lib/games/scoresheet/points';
import { game as scoresheet } from '../src/lib/games/scoresheet/rules';
import { standingsOf } from '../src/lib/play/standings';
import { toCsv } from '../src/lib/table/grid';
import { cleanName, initialOf, isolate, nameProblem, splitNames } from '../src/lib/table/names';
import { TapGuard } from '../src/lib/table/tap-guard';
import { extendTimer, formatTime, startTimer, timeLeft, toggleTimer } from '../src/lib/table/timer';
import { freeToken, TOKEN_COUNT, tokenLook } from '../src/lib/table/tokens';
import { after, matchOf } from './support.js';

describe('names', () => {
  test.each([
    'Ada\nBo Li\nCy',
    '\ufeff Ada \r\n\r\n Bo \u00a0 Li\r\nCy\r\n',
    'Ada, Bo Li; Cy,',
    'Ada\tBo Li\tCy',
    '1. Ada\n2) Bo Li\n(3) Cy',
    '1 - Ada\n2: Bo Li\n#3 Cy',
    '1. Ada 2. Bo Li 3. Cy',
    '1\tAda\n2\tBo Li\n3\tCy',
    '1 Ada\n2 Bo Li\n3 Cy',
    '- Ada\n* Bo Li\n•Cy\n-',
    '- [ ] Ada\n- [x] Bo Li\n– Cy',
    'a) Ada\nb) Bo Li\nc) Cy',
    '"Ada","Bo Li","Cy"',
    'Ada, Bo Li, and Cy',
    'Ada, Bo Li and Cy',
    'Ada，Bo Li、Cy',
  ])('%j is a list of three', (text) => expect(splitNames(text)).toEqual(['Ada', 'Bo Li', 'Cy']));

  test('what belongs to a name stays', () => {
    expect(splitNames('Ada and Bo, Cy and Dee', true)).toEqual(['Ada and Bo', 'Cy and Dee']);
    const names = ['J. R.', '50 Cent', 'Anne-Marie', 'Ada & Bo', '=1+1', '👩🏽‍🚀', 'نور', 'Zoë'];
    expect(splitNames(names.join('\n'))).toEqual(names);
  });

  test.each([
    [' \u200b\u200d ', /blank/],
    ['ZOE\u0308 ', /already have Zoë/],
    ['x'.repeat(25), /too long: 25/],
  ])('%j is refused', (name, problem) => expect(nameProblem(name, ['Zoë'])).toMatch(problem));

  test('an emoji is one character, and a right-to-left name is isolated', () => {
    expect(nameProblem('👩🏽‍🚀'.repeat(24), [])).toBeNull();
    expect(['👩🏽‍🚀 Zoë', 'e\u0301mile', 'ßa'].map(cleanName).map(initialOf)).toEqual(['👩🏽‍🚀', 'É', 'ß']);
    expect(['נועה', 'Ada'].map(isolate)).toEqual(['\u2068נועה\u2069', 'Ada']);
  });
});

test('no two tokens differ by color alone, and a table gets all different ones', () => {
  expect(
    new Set(
      range(TOKEN_COUNT)
        .map(tokenLook)
        .map(({ path, isHollow }) => path + isHollow),
    ).size,
  ).toBe(16);
  expect([freeToken([0], [], 5), freeToken([0, 5], [1], 5)]).toEqual([5, 2]);
});

describe('the tap guard', () => {
  const opens = (times, isExtra = false) => {
    const guard = new TapGuard(0);
    return times.map((time) => {
      guard.press(time, isExtra);
      guard.release(time + 20);
      return guard.click(time + 20);
    });
  };

  test('ignores a burst however long, then takes a tap after a pause', () => {
    expect(opens([100, 400, 700, 1000, 1300, 2000])).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('ignores a second finger or a held key', () => expect(opens([900], true)).toEqual([false]));

  test('ignores a finger that was down before the cover came', () => {
    const guard = new TapGuard(0);
    guard.release(900);
    expect(guard.click(900)).toBe(false);
  });

  test('lets a screen reader click', () => expect(new TapGuard(0).click(900)).toBe(true));
});

test('the timer keeps to the wall clock through pause, resume and 30 more seconds', () => {
  const paused = toggleTimer(startTimer(60, 0), 10_000);
  expect(timeLeft(paused, 500_000)).toBe(50_000);
  const running = extendTimer(toggleTimer(paused, 500_000), 30, 510_000);
  expect([520_000, 900_000].map((now) => formatTime(timeLeft(running, now)))).toEqual([
    '1:00',
    '0:00',
  ]);
  expect(timeLeft(extendTimer(running, 30, 900_000), 900_000)).toBe(30_000);
});

test('in CSV a name stays text and a score stays a number', () => {
  const rows = [
    ['=1+1', -3],
    ['-Bo', 1.5],
    ['@x', null],
    ['007', 0],
    ['1/2', 0],
    ['Say "hi", Zoë', 2],
    [isolate('نور'), 2],
  ];
  expect(toCsv([{ columns: ['+Player', 'Total'], rows }])).toBe(
    `\ufeff"'+Player","Total"\r\n"'=1+1",-3\r\n"'-Bo",1.5\r\n"'@x",\r\n"'007",0\r\n"'1/2",0\r\n"Say ""hi"", Zoë",2\r\n"نور",2\r\n`,
  );
});

describe('the scoresheet', () => {
  test.each([
    ['1.5', 1.5],
    ['1,5', 1.5],
    [' −3 ', -3],
    ['+4', 4],
    ['2½', 2.5],
    ['-.5', -0.5],
    ['1 200', 1200],
    ['１２', 12],
    ['-0', 0],
    ['', null],
  ])('reads %j as %s', (typed, points) => expect(parsePoints(typed)).toEqual({ points }));

  test.each([
    ['1,234', /thousands or decimals/],
    ['ten', /isn’t a score/],
    ['1e3', /isn’t a score/],
    ['-', /isn’t a score/],
    ['9999999999', /too large/],
  ])('refuses %j', (typed, problem) => expect(parsePoints(typed).problem).toMatch(problem));

  test('takes corrections, and finds a tie among decimals when the lowest wins', () => {
    const points = [
      [0, 1, 0.1],
      [0, 2, 0.2],
      [1, 1, 9],
      [2, 1, 4],
      [1, 1, 0.3],
    ].map(([player, round, value]) => ({ type: 'points', player, round, points: value }));
    const { state } = matchOf('scoresheet', 3, { rules: { lowestWins: true } });
    expect(scoresheet.outcome(after(scoresheet, state, [...points, { type: 'finish' }]))).toEqual({
      scores: [0.3, 0.3, 4],
      winners: [0, 1],
    });
  });
});

test('standings follow a renamed regular, count shared wins, and leave out computers and practice', () => {
  const listing = (players, winners) => ({ players, summary: { outcome: { winners } } });
  const games = [
    listing([{ name: 'Ada', id: 'a' }, { name: 'Bo' }], [0, 1]),
    listing([{ name: 'adele' }, { name: 'Bolt', computer: true }, { name: 'Cy' }], [1]),
    listing([{ name: 'Guest' }, { name: 'Bolt', computer: true }], [0]),
  ];
  expect(standingsOf(games, [{ id: 'a', name: 'Adele' }])).toMatchObject([
    { name: 'Bo', games: 1, wins: 1 },
    { name: 'Adele', games: 2, wins: 1 },
    { name: 'Cy', games: 1, wins: 0 },
  ]);
});
