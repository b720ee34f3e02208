import { existsSync } from 'node:fs';
import { catalog } from '../src/lib/games/catalog';

/** The size of table nearest to `wanted` that a game allows. */
export const seatsNear = ({ min, max }, wanted) => Math.min(max, Math.max(min, wanted));

async function planOf({ id, seats }) {
  const hasPlan = existsSync(`src/lib/games/${id}/test-plan.js`);
  return {
    variations: { rules: {} },
    shortRules: {},
    secretOptions: [{}],
    screens: { short: { seats: seats.min, choose: [] }, fewest: [], most: [], doubled: [[]] },
    ...(hasPlan && (await import(`../src/lib/games/${id}/test-plan.js`))),
  };
}

/** By game id, what the shared tests need to know of it. */
export const plans = Object.fromEntries(
  await Promise.all(catalog.map(async (entry) => [entry.id, await planOf(entry)])),
);

export const partyPlans = catalog
  .filter(({ isKit }) => !isKit)
  .map((entry) => ({ ...entry, plan: plans[entry.id], usualSeats: seatsNear(entry.seats, 4) }));

/** Every way to take one value from each list. */
export const combine = (lists) =>
  Object.entries(lists).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );
