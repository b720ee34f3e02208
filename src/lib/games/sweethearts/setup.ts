import * as v from 'valibot';
import { lenient } from '../../engine/record';
import { wholeNumber } from '../../engine/schema';
import type { SetupPlan } from '../../engine/setup';
import { defaultWay } from './director';
import { meta } from './meta';
import { ROUNDS_PER_PLAYER, type Sweethearts, type Way, WAYS } from './types';

const TASTER_ROUNDS = 2;
const PARTY_SECONDS = 15 * 60;
/** For each player, fitted to the setup page's estimate. */
const SECONDS_TO_START = 17;
const SECONDS_A_ROUND: Record<Way, number> = { pass: 31, fingers: 16, quick: 10 };

const choicesSchema = v.object({
  /** 0 is the taster. Until it is chosen, a game lasts about a quarter of an hour. */
  roundsEach: lenient(wholeNumber(0, ROUNDS_PER_PLAYER)),
  /** Until it is chosen, it follows the size of the table. */
  way: lenient(v.picklist(WAYS)),
  blindDate: lenient(v.boolean()),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

function partyRounds(seats: number, way: Way): number {
  const rounds = (PARTY_SECONDS / seats - SECONDS_TO_START) / SECONDS_A_ROUND[way];
  return Math.min(seats * ROUNDS_PER_PLAYER, Math.max(TASTER_ROUNDS, Math.round(rounds)));
}

export const setup: SetupPlan<Sweethearts, Choices> = {
  choicesSchema,
  arrange(choices, players) {
    const seats = Math.min(meta.seats.max, Math.max(meta.seats.min, players.length));
    const { roundsEach, blindDate, way = defaultWay(seats) } = choices;
    const rounds =
      roundsEach === undefined ? partyRounds(seats, way) : roundsEach * seats || TASTER_ROUNDS;
    return { players, rules: { rounds }, options: { way, ...(blindDate && { blindDate }) } };
  },
};
