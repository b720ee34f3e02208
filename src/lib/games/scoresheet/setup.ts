import * as v from 'valibot';
import { parseCount } from '../../engine/digits';
import type { SetupPlan } from '../../engine/setup';
import { parsePoints } from './points';
import type { Rules, Scoresheet } from './rules';
import { MAX_ROUNDS } from './sheet';

export const ENDINGS = ['open', 'target', 'rounds'] as const;

/** The target and the rounds are kept as they were typed. */
const choicesSchema = v.object({
  title: v.fallback(v.string(), ''),
  lowestWins: v.fallback(v.boolean(), false),
  ending: v.fallback(v.picklist(ENDINGS), 'open'),
  target: v.fallback(v.string(), '100'),
  rounds: v.fallback(v.string(), '10'),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

/** Null if what is typed for the chosen ending cannot be used. */
export function endingOf({ ending, target, rounds }: Choices): Partial<Rules> | null {
  if (ending === 'open') return {};
  if (ending === 'target') {
    const parsed = parsePoints(target);
    return 'points' in parsed && parsed.points ? { target: parsed.points } : null;
  }
  const count = parseCount(rounds);
  return count && count <= MAX_ROUNDS ? { rounds: count } : null;
}

/** The choices that give an earlier sheet's rules again. */
export function choicesFor({
  lowestWins = false,
  target,
  rounds,
}: Partial<Rules>): Partial<Choices> {
  if (target) return { lowestWins, ending: 'target', target: String(target) };
  return rounds
    ? { lowestWins, ending: 'rounds', rounds: String(rounds) }
    : { lowestWins, ending: 'open' };
}

export const setup: SetupPlan<Scoresheet, Choices> = {
  choicesSchema,
  arrange: (choices, players) => ({
    players,
    rules: { lowestWins: choices.lowestWins, ...endingOf(choices) },
    options: { title: choices.title },
  }),
  isReady: (choices) => endingOf(choices) !== null,
};
