import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mean, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { setup } from '../src/lib/games/dance-battle/setup';
import { newMatch } from '../src/lib/runner/match';
import { countPace } from '../src/lib/runner/pace';
import { modules } from './support.js';

const guests = range(12).map((index) => ({ name: `Guest ${index}` }));
const { players, rules, options } = setup.arrange(v.parse(setup.choicesSchema, {}), guests);
const game = 'dance-battle';
const match = newMatch(modules[game], { game, players, rules, preferences: { options } });
const paceWith = (random) => [...countPace(match, random)].at(-1);

test('twelve guests finish in 15 minutes by setup’s estimate, with 20 hand-offs at most', () => {
  const games = range(60).map((seed) => paceWith(seededRandom(seed)));
  expect(players).toHaveLength(6);
  expect(paceWith().minutes).toBeLessThanOrEqual(15);
  expect(mean(games.map(({ minutes }) => minutes))).toBeLessThanOrEqual(15);
  expect(mean(games.map(({ handOffs }) => handOffs))).toBeLessThanOrEqual(20);
});
