import { filled, sum } from '../../engine/lists';

export const USUAL_COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;

/** Public lists keep this order, because seat order would give the owners away. */
export const COLORS = [...USUAL_COLORS, 'brown', 'pink'] as const;

export type Color = (typeof COLORS)[number];
export type Pile = Record<Color, number>;

export const EMPTY_PILE = Object.fromEntries(COLORS.map((color) => [color, 0])) as Pile;

export function inOrder(colors: readonly Color[]): Color[] {
  return COLORS.filter((color) => colors.includes(color));
}

export function add(pile: Pile, candies: readonly Color[], each = 1): Pile {
  const next = { ...pile };
  for (const color of candies) next[color] += each;
  return next;
}

export function take(pile: Pile, candies: readonly Color[]): Pile {
  return add(pile, candies, -1);
}

export function size(pile: Pile): number {
  return sum(Object.values(pile));
}

export function candiesOf(pile: Pile): Color[] {
  return COLORS.flatMap((color) => filled(pile[color], color));
}

export function colorsIn(pile: Pile): Color[] {
  return COLORS.filter((color) => pile[color] > 0);
}

/** Every way to take `amount` candies from a pile, each in the order of `COLORS`. */
export function* handfuls(pile: Pile, amount: number, colors = colorsIn(pile)): Generator<Color[]> {
  const [color, ...others] = colors;
  if (amount === 0) yield [];
  else if (color)
    for (let taken = Math.min(amount, pile[color]); taken >= 0; taken--)
      for (const rest of handfuls(pile, amount - taken, others))
        yield [...filled(taken, color), ...rest];
}

/** A color of which `candies` asks for more than the pile holds. */
export function lacking(pile: Pile, candies: readonly Color[]): Color | undefined {
  const left = take(pile, candies);
  return COLORS.find((color) => left[color] < 0);
}

/** The second-highest distinct count, or the only count when all are equal. */
export function winningCount(counts: readonly number[]): number {
  // One pass, since a computer player asks hundreds of times a pick.
  let highest = -Infinity;
  let second = -Infinity;
  for (const count of counts) {
    if (count > highest) {
      second = highest;
      highest = count;
    } else if (count < highest && count > second) second = count;
  }
  return second > -Infinity ? second : highest;
}

/** The colors that would win if this boat were counted. */
export function winningColors(inPlay: readonly Color[], boat: Pile): Color[] {
  const winning = winningCount(inPlay.map((color) => boat[color]));
  return inPlay.filter((color) => boat[color] === winning);
}
