import * as v from 'valibot';
import type { SetupPlan } from '../../engine/setup';
import { type Color, COLORS, inOrder } from './candies';
import { type Lifeboat, rulesSchema } from './types';

/** Candies a player. */
export const VOYAGES = { dash: 8, short: 14, standard: 20, long: 29 };

export const BAGS = {
  skittles: ['red', 'orange', 'yellow', 'green', 'purple'],
  mms: ['red', 'orange', 'yellow', 'green', 'blue', 'brown'],
} satisfies Record<string, Color[]>;

const choicesSchema = v.object({
  draw: v.fallback(v.picklist(Object.values(VOYAGES)), VOYAGES.standard),
  blindWorkers: v.fallback(v.boolean(), false),
  realCandies: v.fallback(v.boolean(), false),
  colors: v.fallback(v.array(v.picklist(COLORS)), () => [...BAGS.skittles]),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export const setup: SetupPlan<Lifeboat, Choices> = {
  choicesSchema,
  arrange: ({ realCandies, colors, ...voyage }, players) => ({
    players,
    rules: v.parse(rulesSchema, {
      ...voyage,
      ...(realCandies && { realCandies, colors: inOrder(colors) }),
    }),
    options: {},
  }),
};
