import { expect, test } from 'vitest';
import { HATS } from '../src/lib/components/players/costumes';
import { range } from '../src/lib/engine/lists';
import { freeToken, TOKEN_COUNT, tokenLook } from '../src/lib/players/tokens';

test('no two tokens differ by color alone, and a table gets all different ones', () => {
  expect(
    new Set(
      range(TOKEN_COUNT)
        .map(tokenLook)
        .map(({ path, isHollow }) => path + isHollow),
    ).size,
  ).toBe(24);
  expect(new Set(HATS).size).toBe(TOKEN_COUNT);
  expect([freeToken([0], [], 5), freeToken([0, 5], [1], 5)]).toEqual([5, 2]);
});

test('the sixteen tokens that earlier releases stored look as they did', () => {
  const shapes = 'circle square hexagon diamond flower arch star pennant'.split(' ');
  const colors = '#ff9d8a #7fd4f5 #ffd666 #8fe0a8 #d3b0ff #ffb86b #ffa6d4 #c9d6e2'.split(' ');
  expect(range(16).map((token) => tokenLook(token))).toMatchObject([
    ...shapes.map((shape, at) => ({ shape, color: colors[at], isHollow: false })),
    ...shapes.map((shape, at) => ({ shape, color: colors[(at + 3) % 8], isHollow: true })),
  ]);
});
