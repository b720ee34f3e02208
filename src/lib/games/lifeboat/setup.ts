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

/** The two ways to play that are one tap each. */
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

/** Undefined for a mix of the table's own. Real candies have no tie-break either way. */
export function wayOf(choices: Choices): Way | undefined {
  return (Object.keys(WAYS) as Way[]).find(
    (way) =>
      WAYS[way].draw === choices.draw &&
      WAYS[way].blindWorkers === choices.blindWorkers &&
      (choices.realCandies || WAYS[way].tieBreak === choices.tieBreak),
  );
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
