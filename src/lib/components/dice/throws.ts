import * as v from 'valibot';
import { range, sum } from '../../engine/lists';
import { type Random, rollDie } from '../../engine/random';
import { wholeNumber } from '../../engine/schema';
import { DIE_SIDES } from './polyhedra';

export const COIN = 2;
export const HEADS = 1;
export const KINDS = [COIN, ...DIE_SIDES, 100] as const;
export const MOST_DICE = 12;
export const MOST_MODIFIER = 99;

export type Kind = (typeof KINDS)[number];

const dieSchema = v.pipe(
  v.object({
    sides: v.picklist(KINDS),
    value: wholeNumber(1, 100),
    wasHeld: v.optional(v.boolean()),
  }),
  v.check(({ sides, value }) => value <= sides),
);

const sumSchema = v.object({
  modifier: v.optional(wholeNumber(-MOST_MODIFIER, MOST_MODIFIER), 0),
  keep: v.optional(v.picklist(['all', 'highest', 'lowest']), 'all'),
  keepCount: v.optional(wholeNumber(1, MOST_DICE), 1),
});

const diceSchema = v.pipe(v.array(dieSchema), v.minLength(1));

/** Release 1.0 stored a throw as its dice alone, in the order in which they were added. */
export const throwSchema = v.pipe(
  v.unknown(),
  v.transform((stored) => (Array.isArray(stored) ? { dice: stored } : stored)),
  v.object({ ...sumSchema.entries, dice: diceSchema }),
  v.transform((thrown) => ({
    ...thrown,
    dice: [...thrown.dice].sort((a, b) => a.sides - b.sides),
  })),
);

export const traySchema = v.object({
  ...sumSchema.entries,
  /** In order of size. */
  kinds: v.pipe(v.array(v.picklist(KINDS)), v.minLength(1), v.maxLength(MOST_DICE)),
  /** True while the dice lie as they were last thrown. */
  isRolled: v.boolean(),
  held: v.array(v.number()),
});

export type Throw = v.InferOutput<typeof throwSchema>;
export type Tray = v.InferOutput<typeof traySchema>;

export function trayFor(last?: Throw): Tray {
  const kinds = last?.dice.map(({ sides }) => sides) ?? [10];
  return { ...v.parse(sumSchema, last ?? {}), kinds, isRolled: Boolean(last), held: [] };
}

export function withKinds(tray: Tray, kinds: Kind[]): Tray {
  return { ...tray, kinds: [...kinds].sort((a, b) => a - b), isRolled: false, held: [] };
}

/** Coins have no total, so nothing is added to them or dropped. */
export function throwDice(tray: Tray, last: Throw | undefined, random: Random): Throw {
  const dice = tray.kinds.map((sides, index) =>
    last && tray.held.includes(index)
      ? { ...last.dice[index], wasHeld: true }
      : { sides, value: rollDie(random, sides) },
  );
  return { ...v.parse(sumSchema, tray.kinds[0] === COIN ? {} : tray), dice };
}

/** How many of `amount` dice count. Keeping the highest or lowest drops at least one of several. */
export function keptCount({ keep, keepCount }: Throw | Tray, amount: number): number {
  return keep === 'all' ? amount : Math.max(1, Math.min(keepCount, amount - 1));
}

/** The indexes of the dice that do not count. */
export function droppedOf(thrown: Throw): number[] {
  const { dice, keep } = thrown;
  const sign = keep === 'lowest' ? 1 : -1;
  return range(dice.length)
    .sort((a, b) => sign * (dice[a].value - dice[b].value))
    .slice(keptCount(thrown, dice.length));
}

export function totalOf(thrown: Throw): number {
  const dropped = droppedOf(thrown);
  const kept = thrown.dice.filter((_, index) => !dropped.includes(index));
  return sum(kept.map(({ value }) => value)) + thrown.modifier;
}
