import * as v from 'valibot';
import { lenient } from '../../engine/record';
import { wholeNumber } from '../../engine/schema';
import type { SetupPlan } from '../../engine/setup';
import { defaultWay } from './director';
import { meta } from './meta';
import { ROUNDS_PER_PLAYER, type Sweethearts, type Way, WAYS } from './types';

const TASTER_ROUNDS = 2;
const PARTY_SECONDS = 15 * 60;
const PARTY_ROUNDS = { least: 6, upToSeats: 12 };
/** Fitted to the setup page's estimate. */
const SECONDS_TO_START_EACH = 7;
const SECONDS_A_ROUND = 12;
const SECONDS_A_ROUND_EACH: Record<Way, number> = { pass: 34, fingers: 17, quick: 11.5 };

const choicesSchema = v.object({
  /** 0 is the taster. Until it is chosen, a game lasts about a quarter of an hour. */
  roundsEach: lenient(wholeNumber(0, ROUNDS_PER_PLAYER)),
  /** Until it is chosen, it follows the size of the table. */
  way: lenient(v.picklist(WAYS)),
  /** Until `way` is chosen, it is one in which the app draws no numbers. */
  picksNumbers: lenient(v.boolean()),
  blindDate: lenient(v.boolean()),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

/** Only four have time to pass the device for every number in a quarter of an hour. */
export function partyWay(seats: number): Way {
  return seats <= 4 ? 'pass' : 'quick';
}

function partyRounds(seats: number, way: Way): number {
  const rounds =
    (PARTY_SECONDS - seats * SECONDS_TO_START_EACH) /
    (SECONDS_A_ROUND + seats * SECONDS_A_ROUND_EACH[way]);
  // With fewer, a game too often ends before someone has had a turn.
  const least =
    way === partyWay(seats) && seats <= PARTY_ROUNDS.upToSeats ? PARTY_ROUNDS.least : TASTER_ROUNDS;
  return Math.min(seats * ROUNDS_PER_PLAYER, Math.max(least, Math.round(rounds)));
}

/** The game as its author wrote it. */
export const ORIGINAL: Choices = {
  roundsEach: ROUNDS_PER_PLAYER,
  way: undefined,
  picksNumbers: true,
  blindDate: false,
};

export const setup: SetupPlan<Sweethearts, Choices> = {
  choicesSchema,
  arrange(choices, players) {
    const seats = Math.min(meta.seats.max, Math.max(meta.seats.min, players.length));
    const { roundsEach, picksNumbers, blindDate } = choices;
    const way = choices.way ?? (picksNumbers ? defaultWay : partyWay)(seats);
    const rounds =
      roundsEach === undefined ? partyRounds(seats, way) : roundsEach * seats || TASTER_ROUNDS;
    return { players, rules: { rounds }, options: { way, ...(blindDate && { blindDate }) } };
  },
};
