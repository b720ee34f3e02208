import { expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { freeToken, TOKEN_COUNT, tokenLook } from '../src/lib/players/tokens';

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
