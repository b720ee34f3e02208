import { catalog } from '../src/lib/games/catalog';

/** By game id, what the shared tests need to know of it. A game without a plan fails them all. */
export const plans = Object.fromEntries(
  await Promise.all(
    catalog.map(async ({ id }) => [id, await import(`../src/lib/games/${id}/test-plan.js`)]),
  ),
);

export const partyPlans = catalog
  .filter(({ isKit }) => !isKit)
  .map((entry) => ({ ...entry, plan: plans[entry.id] }));

/** Every way to take one value from each list. */
export const combine = (lists) =>
  Object.entries(lists).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );
