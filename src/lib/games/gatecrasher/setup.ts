import * as v from 'valibot';
import { wholeNumber } from '../../engine/schema';
import type { SetupPlan } from '../../engine/setup';
import { optionsSchema } from './director';
import { type Gatecrasher, MOST_ROUNDS } from './types';

const choicesSchema = v.object({
  rounds: v.fallback(wholeNumber(1, MOST_ROUNDS), 3),
  ...optionsSchema.entries,
});

export type Choices = Gatecrasher['rules'] & Gatecrasher['options'];

export const setup: SetupPlan<Gatecrasher, Choices> = {
  choicesSchema,
  arrange: ({ rounds, crashers, seconds, words }, players) => ({
    players,
    rules: { rounds },
    options: { crashers, seconds, words },
  }),
};
