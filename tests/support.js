import { readdirSync, readFileSync } from 'node:fs';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { catalog } from '../src/lib/games/catalog';
import { newMatch, snapshotFor, toSaved } from '../src/lib/runner/match';
import { chooseAtRandom, playOut } from '../src/lib/runner/playout';

export const CASES = 'tests/fixtures/cases';
export const caseNames = readdirSync(CASES).map((file) => file.replace('.json', ''));
export const loadCase = (name) => JSON.parse(readFileSync(`${CASES}/${name}.json`, 'utf8'));

export const modules = Object.fromEntries(
  await Promise.all(catalog.map(async (entry) => [entry.id, (await entry.loadRules()).default])),
);

export const SEEDED = { seed: 20261225, numRuns: 40 };

export function matchOf(game, seats, { rules = {}, preferences = {}, computers = [] } = {}) {
  const players = range(seats).map((seat) => ({
    name: `P${seat}`,
    ...(computers.includes(seat) && { computer: true }),
  }));
  return newMatch(modules[game], { game, players, rules, preferences });
}

export const randomGame = (match, seed) => [...playOut(match, chooseAtRandom, seededRandom(seed))];

export const recordOf = (match, id = 'one') =>
  toSaved(match, {
    id,
    createdAt: '2026-01-01T20:00:00.000Z',
    updatedAt: '2026-01-01T21:00:00.000Z',
  }).record;

export const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));

export function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Applies moves straight to the rules, and throws on a refusal. */
export function after(game, state, moves) {
  return moves.reduce((before, move) => {
    const applied = game.apply(before, move);
    if ('refusal' in applied) throw new Error(`${JSON.stringify(move)}: ${applied.refusal.code}`);
    return applied.state;
  }, state);
}

/** What chance would do here, with no device to supply it. */
export function chanceMove(match, random) {
  const { game, director } = match.module;
  return game.chance(
    match.state,
    random,
    director.standInSupply?.(snapshotFor(match, 'table'), random),
  );
}

/** Chooses at random, except where a game's test plan steers. */
export const chooserFor = (plan) => (match, seat, random) =>
  plan.steer?.(match, seat, random) ?? chooseAtRandom(match, seat, random);
