import { expect, test } from 'vitest';
import { drawDie } from '../src/lib/components/dice/die-drawing';
import { DIE_SIDES, facesOf } from '../src/lib/components/dice/polyhedra';
import { secureRandom } from '../src/lib/device/entropy';
import { range, sum } from '../src/lib/engine/lists';
import { draw, fromWords, rollDie, seededRandom } from '../src/lib/engine/random';

function chiSquared(outcomes, sample, samples = 100_000) {
  const counts = new Map();
  for (let index = 0; index < samples; index++) {
    const outcome = sample();
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual([...outcomes].sort());
  const expected = samples / outcomes.length;
  return sum([...counts.values()].map((count) => (count - expected) ** 2 / expected));
}

/** With up to 19 degrees of freedom, a fair die passes 90 less than once in ten billion runs. */
const LIMIT = 90;

test.each(DIE_SIDES)('the d%i that the app rolls is fair', (sides) => {
  expect(chiSquared(range(sides, 1), () => rollDie(secureRandom, sides))).toBeLessThan(LIMIT);
});

test('that test would catch a die with the bias of a byte’s remainder', () => {
  const random = seededRandom(1);
  expect(chiSquared(range(20), () => random(256) % 20)).toBeGreaterThan(LIMIT);
});

test('the words that would bias a remainder are dropped', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 6, 2 ** 32 - 7];
  expect(fromWords(() => words.shift())(10)).toBe(9);
  expect(words).toEqual([]);
});

test('every order of a draw is equally likely', () => {
  const random = seededRandom(2);
  expect(
    chiSquared(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'], () =>
      draw(random, [...'abc'], 3).join(''),
    ),
  ).toBeLessThan(LIMIT);
});

test.each([
  [4, 3],
  [6, 4],
  [8, 3],
  [10, 4],
  [12, 5],
  [20, 3],
])('the d%i is a solid with faces of %i corners, and rests showing its roll', (sides, corners) => {
  expect(facesOf(sides).map((face) => face.corners.length)).toEqual(Array(sides).fill(corners));
  for (const value of range(sides, 1))
    expect(drawDie(sides, value, 0).map(({ number }) => number)).toContain(value);
});
