import { filled, sum } from '../../engine/lists';

/** Public lists keep this order, because seat order would give the owners away. */
export const COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;

export type Color = (typeof COLORS)[number];
export type Pile = Record<Color, number>;

export const EMPTY_PILE: Pile = { red: 0, orange: 0, yellow: 0, green: 0, blue: 0, purple: 0 };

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

/** A color of which `candies` asks for more than the pile holds. */
export function lacking(pile: Pile, candies: readonly Color[]): Color | undefined {
  const left = take(pile, candies);
  return COLORS.find((color) => left[color] < 0);
}

/** The second-highest distinct count, or the only count when all are equal. */
export function winningCount(counts: readonly number[]): number {
  const highest = Math.max(...counts);
  const rest = counts.filter((count) => count < highest);
  return rest.length > 0 ? Math.max(...rest) : highest;
}
