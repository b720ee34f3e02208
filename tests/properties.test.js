import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { SHIELD_PRESETS } from '../src/lib/games/dance-battle/floor';
import { add, size } from '../src/lib/games/lifeboat/candies';
import { readRecord } from '../src/lib/games/reader';
import { cueOf, momentOf } from '../src/lib/play/match';
import { chooseAtRandom, playOut } from '../src/lib/play/playout';
import { deepFreeze, matchOf, modules, randomGame, recordOf, SEEDED } from './support.js';

const MOST_STEPS = 20_000;
const combine = (lists) =>
  Object.entries(lists).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );

/**
 * Without sudden death a Duel ends only when one couple alone is lowest. A crowd that tries hard
 * maneuvers at random nearly always has two zeros, so past round 60 it picks among the easy ones.
 */
function choose(match, seat, random) {
  if (match.game !== 'dance-battle' || match.state.round <= 60)
    return chooseAtRandom(match, seat, random);
  return { moves: [{ type: 'maneuver', player: seat, dc: 6 + 2 * random(2) }] };
}

const TABLES = {
  sweethearts: combine({
    seats: range(13, 4),
    rules: [{ rounds: 1 }, { rounds: 5 }],
    table: ['pass', 'fingers', 'quick'].map((way) => ({ options: { way } })),
  }).concat({ seats: 16 }),
  lifeboat: combine({
    seats: [3, 4, 5],
    rules: combine({ draw: range(23, 8), blindWorkers: [false, true] }),
  }),
  'dance-battle': combine({
    seats: range(15, 2),
    rules: combine({
      shields: [...Object.values(SHIELD_PRESETS), [[], [], []]],
      scoring: ['each', 'both'],
      suddenDeath: [false, true],
    }),
  }),
};

describe.each(Object.entries(TABLES))('%s', (id, tables) => {
  const { game } = modules[id];

  test('random legal play never lacks a move, ends, and replays to the same result', async () => {
    for (const [seed, { seats, ...options }] of tables.entries()) {
      const computers = seed % 4 === 0 ? range(seats).filter((seat) => seat % 2) : [];
      let [last, steps] = [null, 0];
      for (last of playOut(
        matchOf(id, seats, { ...options, computers }),
        choose,
        seededRandom(seed),
      )) {
        if (++steps > MOST_STEPS)
          throw new Error(`No end with ${seats} players and ${JSON.stringify(options)}`);
      }
      const outcome = game.outcome(last.state);
      expect(outcome.scores).toHaveLength(seats);
      expect(outcome.winners.length).toBeGreaterThan(0);
      const read = await readRecord(JSON.parse(JSON.stringify(recordOf(last))));
      expect(read.position.state).toEqual(last.state);
    }
  });

  test('every choice on offer is legal', () => {
    for (const match of randomGame(matchOf(id, 4), 7)) {
      const { kind, seat } = cueOf(match);
      if ((kind !== 'secret' && kind !== 'table') || game.waiting(match.state).kind === 'chance')
        continue;
      const choices = modules[id].director.choices(momentOf(match, seat ?? 0), seat ?? 0);
      expect(choices.length).toBeGreaterThan(0);
      for (const move of choices.flatMap(({ moves = [] }) => moves))
        expect(game.apply(match.state, move)).not.toHaveProperty('refusal');
    }
  });

  test('no move changes the state it is applied to, and an illegal one gets a reason', () => {
    const games = range(3).map((seed) => randomGame(matchOf(id, 4), seed));
    const states = games.flat().map(({ state }) => deepFreeze(state));
    const moves = games.flatMap((steps) => steps.at(-1).moves);
    let refused = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...states),
        fc.constantFrom(...moves),
        fc.nat(8),
        fc.nat(6),
        (state, move, field, value) => {
          const key = Object.keys(move)[field];
          const parsed = v.safeParse(
            game.moveSchema,
            typeof move[key] === 'number' ? { ...move, [key]: value } : move,
          );
          if (!parsed.success) return;
          const applied = game.apply(state, parsed.output);
          if (!('refusal' in applied)) return;
          refused += 1;
          expect(Object.keys(applied)).toEqual(['refusal']);
          expect(modules[id].explain(applied.refusal, ['A', 'B', 'C', 'D'])).toMatch(
            /^(?!.*undefined)[A-Z].+\.$/,
          );
        },
      ),
      { ...SEEDED, numRuns: 3000 },
    );
    expect(refused).toBeGreaterThan(1000);
  });
});

test('in Lifeboat no candy appears or vanishes', () => {
  for (const [seed, { seats, rules }] of TABLES.lifeboat.entries()) {
    const steps = randomGame(matchOf('lifeboat', seats, { rules }), seed);
    const dealt = steps[0].state.water;
    expect(size(dealt)).toBe(rules.draw * seats);
    for (const { state } of steps) {
      const piles = [state.water, add(state.boat, state.hands.flat()), state.eaten, state.drowned];
      const isWhole = Object.entries(dealt).every(
        ([color, amount]) =>
          sum(piles.map((pile) => pile[color])) === amount &&
          piles.every((pile) => pile[color] >= 0),
      );
      expect(isWhole).toBe(true);
    }
  }
});
