import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { catalog } from '../src/lib/games/catalog';
import { EMPTY_PILE, handfuls } from '../src/lib/games/lifeboat/candies';
import { seatedCount } from '../src/lib/runner/match';
import { playOut } from '../src/lib/runner/playout';
import { disruptedGame } from './disruptions.js';
import { combine, plans, seatsNear } from './plans.js';
import { chanceMove, chooserFor, matchOf, modules } from './support.js';

const distinct = (values) => [...new Map(values.map((one) => [JSON.stringify(one), one])).values()];

/** Every well-formed move that can be made of the values in `played`, or of numbers just past them. */
function candidatesLike(played, schema) {
  return distinct(played.map(({ type }) => type)).flatMap((type) => {
    const examples = played.filter((move) => move.type === type);
    const valuesOf = (field) => {
      const seen = distinct(examples.map((move) => move[field]));
      return typeof seen[0] === 'number' ? range(Math.max(...seen) + 3) : seen;
    };
    const fields = Object.keys(examples[0]).map((field) => [field, valuesOf(field)]);
    return combine(Object.fromEntries(fields)).filter((move) => v.is(schema, move));
  });
}

describe.each(catalog)('$id', ({ id, isKit, seats: limits }) => {
  const { game, director } = modules[id];
  const { shortRules: rules, canonical = (move) => move } = plans[id];
  const seats = range(seatsNear(limits, 4));
  const keyOf = (move) => JSON.stringify(Object.entries(canonical(move)).sort());

  test('the rules accept every legal move, and every move that they accept is a legal one', () => {
    const play = (match, seed) =>
      seed % 2 === 1 && !isKit
        ? disruptedGame(match, seed)
        : [...playOut(match, chooserFor(plans[id]), seededRandom(seed))];
    const games = range(12).map((seed) => play(matchOf(id, seats.length, { rules }), seed));
    const candidates = candidatesLike(
      [director.earlyEnd?.move ?? [], ...games.map((steps) => steps.at(-1).moves)].flat(),
      game.moveSchema,
    );
    const checked = new Set();

    const withGuest = games.find((steps) => steps.at(-1).players.length > seats.length);
    for (const match of [...games[0], ...(withGuest ?? games[1])]) {
      const { state } = match;
      const isAccepted = (move) => !('refusal' in game.apply(state, move));
      const offered = range(seatedCount(match)).flatMap((seat) => [
        ...game.legalMoves(game.view(state, seat), seat),
      ]);
      expect(offered.filter((move) => !v.is(game.moveSchema, move) || !isAccepted(move))).toEqual(
        [],
      );

      const byChance =
        game.waiting(state).kind === 'chance' && chanceMove(match, seededRandom(1)).type;
      const accepted = candidates.filter((move) => move.type !== byChance && isAccepted(move));
      const keys = new Set(offered.map(keyOf));
      expect(accepted.filter((move) => !keys.has(keyOf(move)))).toEqual([]);
      for (const move of accepted) checked.add(keyOf(move));
    }
    expect(checked.size).toBeGreaterThan(10);
  });
});

test('each handful of candies comes once', () => {
  expect(
    [...handfuls({ ...EMPTY_PILE, red: 2, green: 1, blue: 3 }, 3)].map((colors) =>
      colors.map(([initial]) => initial).join(''),
    ),
  ).toEqual(['rrg', 'rrb', 'rgb', 'rbb', 'gbb', 'bbb']);
});
