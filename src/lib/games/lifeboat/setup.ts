import * as v from 'valibot';
import type { SetupPlan } from '../../engine/setup';
import { type Color, COLORS, inOrder } from './candies';
import { meta } from './meta';
import { type Lifeboat, rulesSchema } from './types';

/** Candies a player. */
export const VOYAGES = { dash: 8, short: 14, standard: 20, long: 29 };

export const BAGS = {
  skittles: ['red', 'orange', 'yellow', 'green', 'purple'],
  mms: ['red', 'orange', 'yellow', 'green', 'blue', 'brown'],
} satisfies Record<string, Color[]>;

export const BRANDS = Object.keys(BAGS) as (keyof typeof BAGS)[];

/** The party's rules, and the author's. */
export const WAYS = {
  party: { draw: VOYAGES.short, blindWorkers: true, tieBreak: true },
  original: { draw: VOYAGES.standard, blindWorkers: false, tieBreak: false },
};

export type Way = keyof typeof WAYS;

const choicesSchema = v.object({
  draw: v.fallback(v.picklist(Object.values(VOYAGES)), WAYS.party.draw),
  blindWorkers: v.fallback(v.boolean(), WAYS.party.blindWorkers),
  tieBreak: v.fallback(v.boolean(), WAYS.party.tieBreak),
  isGentle: v.fallback(v.boolean(), true),
  realCandies: v.fallback(v.boolean(), false),
  colors: v.fallback(v.array(v.picklist(COLORS)), () => [...BAGS.skittles]),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export function brandOf(colors: Color[]): keyof typeof BAGS | undefined {
  return BRANDS.find((one) => String(BAGS[one]) === String(inOrder(colors)));
}

/** The nearest table that can play. */
export function seatsFor(players: unknown[]): number {
  return Math.min(meta.seats.max, Math.max(meta.seats.min, players.length));
}

export const setup: SetupPlan<Lifeboat, Choices> = {
  choicesSchema,
  arrange: ({ realCandies, colors, tieBreak, isGentle, ...voyage }, players) => ({
    players,
    rules: v.parse(rulesSchema, {
      ...voyage,
      ...(realCandies ? { realCandies, colors: inOrder(colors) } : { tieBreak }),
    }),
    options: { isGentle },
  }),
  defaultRules: ({ realCandies }) => (realCandies ? {} : WAYS.party),
  // The candies have been sorted once, and the other colors may well have been eaten.
  rematchRules: ({ rules, inPlay }) => (rules.realCandies ? { colors: inPlay } : {}),
};
