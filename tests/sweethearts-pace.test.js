import { expect, test } from 'vitest';
import { mean, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { ORIGINAL, setup } from '../src/lib/games/sweethearts/setup';
import { countPace } from '../src/lib/runner/pace';
import { matchOf } from './support.js';

const SIZES = range(13, 4);
const arranged = (seats, choices) => setup.arrange(choices, matchOf('sweethearts', seats).players);

test.each(SIZES)('%i players finish in about 15 minutes by setup’s estimate', (seats) => {
  const { rules, options } = arranged(seats, {});
  const match = matchOf('sweethearts', seats, { rules, preferences: { options } });
  const games = range(6).map((seed) => [...countPace(match, seededRandom(seed))].at(-1));
  expect(Math.abs(mean(games.map(({ minutes }) => minutes)) - 15)).toBeLessThan(3);
  expect(rules.rounds).toBeGreaterThanOrEqual(seats <= 12 ? 6 : 4);
  expect(options.way).toBe(seats === 4 ? 'pass' : 'quick');
});

test.each([
  [4, 'pass'],
  [5, 'pass'],
  [12, 'fingers'],
])('the original game for %i has three rounds each, and nothing is drawn', (seats, way) => {
  const { rules, options } = arranged(seats, { blindDate: true, ...ORIGINAL });
  expect({ rules, options }).toEqual({ rules: { rounds: 3 * seats }, options: { way } });
});
