// Holds the sharp player's copy of Dance Battle to the real rules.
import { describe, expect, test } from 'vitest';
import { range, sum } from '../src/lib/engine/lists';
import { draw, pick, seededRandom } from '../src/lib/engine/random';
import { FastRandom } from '../src/lib/engine/search';
import { DUEL_ROUND } from '../src/lib/games/dance-battle/floor';
import { answers, legalSteps } from '../src/lib/games/dance-battle/legal';
import { maneuversOf } from '../src/lib/games/dance-battle/maneuvers';
import { beginRound, MOST_STALLS, remaining } from '../src/lib/games/dance-battle/round';
import { game } from '../src/lib/games/dance-battle/rules';
import { tieWorth } from '../src/lib/games/dance-battle/sharp';
import { BattleOdds } from '../src/lib/games/dance-battle/sharp/battle-odds';
import { horizonOf, Simulation } from '../src/lib/games/dance-battle/sharp/simulation';
import { StepModel, watchSteps } from '../src/lib/games/dance-battle/sharp/step-model';
import { variations } from '../src/lib/games/dance-battle/test-plan.js';
import { combine } from './plans.js';
import { after } from './support.js';

const tables = combine(variations.rules);

/** Some couples are better than others, and some are level, since both decide who dances first. */
const startOf = (rules, seats) =>
  game.start(
    range(seats).map((seat) => ({ name: `P${seat}`, bonus: seat % 3 })),
    rules,
  );

function dance(state, dc, values) {
  const [player] = state.pending;
  return after(game, state, [
    { type: 'maneuver', player, dc },
    { type: 'dice', player, values },
  ]);
}

/** Every point of a random game, up to the Duel. */
function randomPoints(rules, seats, random) {
  const points = [];
  let [state, events] = [startOf(rules, seats), []];
  while (state.phase !== 'over' && state.round < DUEL_ROUND) {
    const move =
      game.waiting(state).kind === 'chance'
        ? game.chance(state, random)
        : pick(random, answers(state, state.pending[0]));
    points.push({ state, events, move });
    const applied = game.apply(state, move);
    [state, events] = [applied.state, [...events, ...applied.events]];
  }
  return points;
}

const games = draw(seededRandom(1), tables, 24).map((rules, seed) => {
  const seats = [3, 16, 8, 12, 5][seed % 5];
  const firstRound = rules.firstRound && (seats > 9 ? 3 : 6);
  return randomPoints({ ...rules, firstRound }, seats, seededRandom(seed));
});
const isFirstStep = ({ state }) => state.phase === 'step' && state.picks.length === 0;

/**
 * Plays the copy out from a step or a push, and makes each of its moves in the real game too. It
 * draws a battle's loser from the odds, so the real game is given dice that have that result.
 */
function playBoth({ state: from, events, move }, seed) {
  const simulation = new Simulation(game.view(from, move.player), events, move.player);
  const { dc } = maneuversOf(from.rules).find(({ points }) => points > 0);
  const horizon = horizonOf(from.round);
  const [ours, theirs] = [[], []];
  let state = from;
  const catchUp = () => {
    while (state.phase === 'maneuver' && state.heats[0].seats.length === 1)
      state = dance(state, dc, [1, 1]);
    // While the Duel is far off, it goes straight there from its horizon, entering in seat order.
    if (state.phase === 'step' && state.round === horizon) state = inDuel(state);
    // It draws each round's points apart from its battles, so the real game is given its totals.
    if (state.phase === 'step') state = withTotals(state, simulation.totals);
    else if (state.phase !== 'over' && state.round >= DUEL_ROUND)
      state = reordered(withTotals(state, simulation.totals));
  };

  simulation.onMove = (next) => {
    catchUp();
    // The copy steps on alone once every rival is out, which changes nothing.
    if (state.phase === 'over' && next.type === 'step') return;
    const [player] = state.pending;
    if (next.type === 'battle') {
      const [{ square, seats }] = state.heats;
      ours.push(`maneuver: ${next.seats} on ${next.square}`);
      theirs.push(`${state.phase}: ${seats} on ${square}`);
      for (const seat of seats)
        state = dance(state, dc, next.loser < 0 || seat === next.loser ? [1, 1] : [20, 20]);
      return;
    }
    if (next.type === 'step') {
      ours.push(`${next.player} to ${simulation.stepModel.steps(next.player, state.round)}`);
      theirs.push(`${player} to ${legalSteps(state, player)}`);
    }
    state = after(game, state, [{ player, ...next }]);
  };
  const rng = new FastRandom();
  rng.restart(seed);
  simulation.imagine(rng);
  if (move.type === 'step') simulation.afterStep(move.square, rng);
  else simulation.afterPush(from.loser, move.square, rng);

  catchUp();
  expect(ours).toEqual(theirs);
  if (state.phase === 'over') return expect(state.winners).toEqual([move.player]);
  // It stops short only in a Duel that it expects to be tied for ever.
  const odds = new BattleOdds(game.view(from, move.player), events, move.player);
  expect(state.round).toBeGreaterThanOrEqual(DUEL_ROUND);
  expect(sum(odds.risks(state.heats[0].seats))).toBeCloseTo(0, 8);
}

const withTotals = (state, totals) =>
  state.rules.leaderLast
    ? { ...state, couples: state.couples.map((one, seat) => ({ ...one, total: totals[seat] })) }
    : state;

const reordered = (state) => beginRound({ ...state, round: state.round - 1 }, []).state;

function inDuel(state) {
  const couples = state.couples.map((couple, entered) => ({ ...couple, square: 1, entered }));
  return beginRound({ ...state, couples, round: DUEL_ROUND - 1 }, []).state;
}

test.each([
  ['step', isFirstStep],
  ['push', ({ state }) => state.phase === 'push'],
])(
  'a dance imagined after a %s is a real one: the same steps, battles and pushes',
  (_, isStart) => {
    const starts = games.flatMap((points, seed) => {
      const all = points.filter(isStart);
      return draw(seededRandom(seed), all, Math.min(5, all.length));
    });
    expect(starts.length).toBeGreaterThan(15);
    starts.forEach(playBoth);
  },
);

test('the floor retraced from the events is the real one', () => {
  for (const { state, events } of games.flat().filter(isFirstStep)) {
    const model = new StepModel(game.view(state, 'table'));
    watchSteps(model, events);
    expect([model.squares, model.pushedFrom]).toEqual([
      state.couples.map(({ outInRound, square }) => (outInRound === null ? square : 0)),
      state.couples.map(({ pushedFrom }) => pushedFrom ?? 0),
    ]);
  }
});

test('a maneuver that the host picked tells nothing of a couple’s habits', () => {
  const { state, events } = games[0].findLast(isFirstStep);
  const risks = (seen) => new BattleOdds(game.view(state, 0), seen, 0).risks([0, 1, 2]);
  const byHost = games[0].flatMap(
    ({ state: then, move }) => game.apply(then, { ...move, byHost: true }).events,
  );
  const withoutDances = (seen) => seen.filter(({ type }) => type !== 'danced');
  expect(risks(events)).not.toEqual(risks(withoutDances(events)));
  expect(risks(byHost)).toEqual(risks(withoutDances(byHost)));
});

// Which maneuver a rival picks is a guess, so these give the couples only one. The rest is exact.
describe('odds worked out ahead, against every roll of the dice under the real rules', () => {
  const ROLLS = range(20, 1).flatMap((one) => range(20, 1).map((other) => [one, other]));
  const rollsByCase = new Map();

  /** One roll for each score that the next couple can get, with the chance of that score. */
  function rollsOf(state, dc) {
    const [player] = state.pending;
    const key = `${state.couples[player].dmb} ${dc} ${state.rules.scoring}`;
    if (!rollsByCase.has(key)) {
      const picked = after(game, state, [{ type: 'maneuver', player, dc }]);
      const byPoints = {};
      for (const values of ROLLS) {
        const [{ points }] = game.apply(picked, { type: 'dice', player, values }).events;
        (byPoints[points] ??= { values, chance: 0 }).chance += 1 / ROLLS.length;
      }
      rollsByCase.set(key, Object.values(byPoints));
    }
    return rollsByCase.get(key);
  }

  /** The average of `valueOf` over every way that a round of the Duel can end. */
  function average(state, valueOf, round = state.round) {
    if (state.phase === 'over' || state.round > round) return valueOf(state);
    const [{ dc }] = state.rules.maneuvers;
    return sum(
      rollsOf(state, dc).map(
        ({ values, chance }) => chance * average(dance(state, dc, values), valueOf, round),
      ),
    );
  }

  const duels = (seats, changes) =>
    tables
      .filter(
        ({ shields, firstRound, leaderLast }) =>
          shields === tables[0].shields && !firstRound && !leaderLast,
      )
      .flatMap((rules) =>
        maneuversOf(rules)
          .filter((_, row) => rules.maneuvers || row % 2 === 0)
          .map((row) => inDuel(startOf({ ...rules, maneuvers: [row], ...changes }, seats))),
      );
  const oddsOf = (state, seat) => new BattleOdds(game.view(state, seat), [], seat);
  const isIn = (state, seat) => Number(remaining(state).includes(seat));
  const shareOf = ({ winners }, seat) => Number(winners.includes(seat)) / winners.length;

  test('each couple’s risk of being lowest alone', () => {
    for (const state of [2, 3, 4].flatMap((seats) => duels(seats, { suddenDeath: false }))) {
      const [{ seats }] = state.heats;
      const risks = seats.map((seat) => average(state, (end) => 1 - isIn(end, seat)));
      expect(oddsOf(state, 0).risks(seats)).toEqual(risks.map((risk) => expect.closeTo(risk, 9)));
    }
  });

  test('a maneuver’s chance of staying in, after any scores', () => {
    function check(state, earlier) {
      if (earlier.length === 3) return;
      const [seat, ...later] = state.heats[0].seats.slice(earlier.length);
      const [{ dc }] = state.rules.maneuvers;
      const [worth] = oddsOf(state, seat).worths(earlier, later, 1);
      expect(worth).toBeCloseTo(
        average(state, (end) => isIn(end, seat)),
        9,
      );
      for (const { values } of rollsOf(state, dc)) {
        const next = dance(state, dc, values);
        check(next, [...earlier, next.couples[seat].points]);
      }
    }
    for (const state of duels(3, { suddenDeath: false })) check(state, []);
  });

  /** A round that changes nothing is danced again, so the others share its chance. */
  function chanceToWin(state, seat) {
    if (state.phase === 'over') return shareOf(state, seat);
    if (!isIn(state, seat)) return 0;
    const isStall = (end) =>
      end.phase !== 'over' && remaining(end).length === remaining(state).length;
    const stalls = average(state, (end) => Number(isStall(end)));
    if (state.rules.judges) return average(state, (end) => chanceToWin(end, seat));
    if (stalls > 1 - 1e-9) return 1 / remaining(state).length;
    return average(state, (end) => (isStall(end) ? 0 : chanceToWin(end, seat))) / (1 - stalls);
  }

  /** The copy's chance of winning from the last step before the Duel, with nobody in a battle. */
  function imaginedChance(duel, seat, playouts) {
    const couples = duel.couples.map((couple) => ({ ...couple, square: 2 }));
    const view = { ...game.view(duel, seat), couples, round: DUEL_ROUND - 1 };
    const simulation = new Simulation(view, [], seat);
    const rng = new FastRandom();
    return (
      sum(range(playouts).map((seed) => (rng.restart(seed), simulation.afterStep(1, rng)))) /
      playouts
    );
  }

  // The copy takes every tie to be danced again, which is exact only without judges or sudden death.
  test.each([
    [2, { judges: false }, 1e-9],
    [3, { judges: false, suddenDeath: false }, 0.01],
    [3, { judges: false, suddenDeath: true }, 0.03],
  ])('the chance of winning a Duel of %i with %o, to within %d', (seats, changes, margin) => {
    const gaps = duels(seats, changes).map((duel) =>
      Math.abs(imaginedChance(duel, 0, 300) - chanceToWin(duel, 0)),
    );
    expect(Math.max(...gaps)).toBeLessThan(margin);
  });

  test('under the judges, that chance is out by no more than their ruling can move it', () => {
    for (const duel of duels(2, { judges: true })) {
      const ruling = average(duel, (end) => Number(end.phase !== 'over')) ** MOST_STALLS;
      const chance = imaginedChance(duel, 0, 1);
      expect(chanceToWin(duel, 0)).toBeGreaterThan((1 - ruling) * chance - 1e-9);
      expect(chanceToWin(duel, 0)).toBeLessThan((1 - ruling) * chance + ruling + 1e-9);
    }
  });

  test('what a tie is worth to one of the last two, with the judges about to rule or none', () => {
    for (const duel of duels(2)) {
      const [{ dc }] = duel.rules.maneuvers;
      for (const [judges, total] of [
        [false, 0],
        [true, 0],
        [true, 1],
        [true, 2],
      ]) {
        const couples = duel.couples.map((one, seat) => ({ ...one, total: seat ? 1 : total }));
        const state = {
          ...duel,
          couples,
          stalls: MOST_STALLS - 1,
          rules: { ...duel.rules, judges },
        };
        const tied = dance(dance(state, dc, [1, 1]), dc, [1, 1]);
        const worth = tieWorth(game.view(state, 0), oddsOf(state, 0), 0);
        expect(worth).toBeCloseTo(chanceToWin(tied, 0), 9);
      }
    }
  });
});
