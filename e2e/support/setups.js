import { partyPlans } from '../../tests/plans.js';
import { NAMES } from './player.js';

/** By game id, the quickest way to play it to the end, as `startGame` takes it. */
export const SHORT = Object.fromEntries(
  partyPlans.map(
    ({
      id,
      plan: {
        screens: { short },
      },
    }) => [id, { names: NAMES.slice(0, short.seats), choose: short.choose }],
  ),
);
