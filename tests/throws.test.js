import * as v from 'valibot';
import { expect, test } from 'vitest';
import { describeCoins, notation } from '../src/lib/components/dice/throw-words';
import {
  COIN,
  droppedOf,
  throwDice,
  throwSchema,
  totalOf,
  trayFor,
  withKinds,
} from '../src/lib/components/dice/throws';

const showing =
  (...values) =>
  () =>
    values.shift() - 1;
const trayOf = (kinds, more) => ({ ...withKinds(trayFor(), kinds), ...more });

test.each([
  [{}, 14, []],
  [{ modifier: -20 }, -6, []],
  [{ keep: 'highest', keepCount: 3 }, 12, [2]],
  [{ keep: 'lowest', keepCount: 1, modifier: 3 }, 5, [2, 3, 1]],
  [{ keep: 'highest', keepCount: 9 }, 12, [2]],
])('2, 6, 2 and 4 with %j come to %i', (more, total, dropped) => {
  const thrown = throwDice(trayOf([6, 6, 6, 6], more), undefined, showing(2, 6, 2, 4));
  expect([totalOf(thrown), droppedOf(thrown)]).toEqual([total, dropped]);
});

test('held dice keep their values, and only the rest are rolled', () => {
  const tray = trayOf([100, 4, 20]);
  const first = throwDice(tray, undefined, showing(1, 17, 100));
  const bounds = [];
  const second = throwDice({ ...tray, held: [1] }, first, (bound) => bounds.push(bound));
  expect(bounds).toEqual([4, 100]);
  expect(second.dice).toEqual([
    { sides: 4, value: 2 },
    { sides: 20, value: 17, wasHeld: true },
    { sides: 100, value: 3 },
  ]);
});

test('coins take no modifier, and none is dropped', () => {
  const tray = trayOf([COIN, COIN, COIN], { modifier: 5, keep: 'highest' });
  const thrown = throwDice(tray, undefined, showing(1, 2, 1));
  expect([describeCoins(thrown), droppedOf(thrown)]).toEqual(['2 heads, 1 tail', []]);
});

test('a throw stored by release 1.0 keeps each value with its die, in order of size', () => {
  const [d20, d4, d6] = [
    { sides: 20, value: 19 },
    { sides: 4, value: 1 },
    { sides: 6, value: 5 },
  ];
  const thrown = v.parse(throwSchema, [d20, d4, d6]);
  expect([thrown.dice, totalOf(thrown)]).toEqual([[d4, d6, d20], 25]);
  expect(notation([20, 6, 10, 6, 4], -1)).toBe('d4 + 2d6 + d10 + d20 − 1');
});
