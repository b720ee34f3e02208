// Holds the sharp player's copy of Lifeboat to the real rules.
import { expect, test } from 'vitest';
import { filled, ofType, range } from '../src/lib/engine/lists';
import { draw, pick, seededRandom } from '../src/lib/engine/random';
import { FastRandom } from '../src/lib/engine/search';
import { add, candiesOf, colorsIn, EMPTY_PILE } from '../src/lib/games/lifeboat/candies';
import { halfDoneStep } from '../src/lib/games/lifeboat/early-end';
import { nextFate, proposalOf, sizeOf, waterLeft } from '../src/lib/games/lifeboat/proposal';
import { game, seatAfter } from '../src/lib/games/lifeboat/rules';
import { startingPointOf } from '../src/lib/games/lifeboat/sharp';
import { retrace } from '../src/lib/games/lifeboat/sharp/beliefs';
import { COLORS_IN, Piles } from '../src/lib/games/lifeboat/sharp/piles';
import { Simulation } from '../src/lib/games/lifeboat/sharp/simulation';
import { variations } from '../src/lib/games/lifeboat/test-plan.js';
import { canEndEarly, finishNow } from '../src/lib/runner/early-end';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { combine } from './plans.js';
import { after, matchOf, randomGame } from './support.js';

// With real candies the app follows no candy, and no computer player picks one.
const tables = combine(variations.rules).filter(({ realCandies }) => !realCandies);

const isTurn = (match) => cueOf(match).seat != null && game.waiting(match.state).kind === 'open';
const turnsOf = (rules, seed) =>
  randomGame(matchOf('lifeboat', 3 + (seed % 3), { rules, computers: [0] }), seed).filter(isTurn);

/** The real game, fed a candy at a time. Survivors and misfortunes are one move once all are picked. */
function realGame(from, proposal) {
  let [state, eaten] = [from, []];
  const sourceOf = ({ phase, water, boat }) => {
    if (phase === 'survivors') return waterLeft(state, proposal);
    return phase === 'board' ? water : add(boat, eaten, -1);
  };
  return {
    state: () => state,
    /** Who picks next, or null if it is a blind draw, and from what. */
    turn() {
      const picked = state.phase === 'survivors' ? sizeOf(proposal) : 0;
      const { kind, seats } = game.waiting(state);
      const seat = kind === 'chance' ? null : (seats[0] ?? seatAfter(state, picked));
      const rescued = state.phase === 'survivors' ? proposal.rescued : [];
      return {
        seat,
        source: sourceOf(state),
        water: state.phase === 'survivors' ? sourceOf(state) : state.water,
        boat: add(add(state.boat, [...state.hands.flat(), ...rescued]), eaten, -1),
      };
    },
    take(color) {
      const type = state.phase;
      if (type === 'survivors') {
        const fate = nextFate(state, proposal);
        proposal = { ...proposal, [fate]: [...proposal[fate], color] };
        if (nextFate(state, proposal)) return;
        state = after(game, state, [{ type, ...proposal }]);
        proposal = { rescued: [], drowned: [] };
      } else if (type !== 'misfortune')
        state = after(game, state, [{ type, player: game.waiting(state).seats[0], color }]);
      else if (eaten.push(color) === state.owners.length)
        state = after(game, state, [{ type, colors: eaten.splice(0) }]);
    },
  };
}

/** Plays the copy out from a turn, and makes each of its picks in the real game too. */
function playBoth(match, seed) {
  const { inPlay, owners } = match.state;
  const snapshot = snapshotFor(match, 'table');
  const real = realGame(match.state, proposalOf(snapshot));
  const simulation = new Simulation(startingPointOf(snapshot.view, proposalOf(snapshot)));
  const { piles } = simulation;
  const counts = (pile) => inPlay.map((color) => pile[color]);
  const [ours, theirs] = [[], []];

  const { seat, source } = real.turn();
  const first = pick(seededRandom(seed), colorsIn(source));
  let picker = { seat, colors: colorsIn(source) };
  const plan = (_, own, step, there) => {
    const colors = COLORS_IN[there].map((color) => inPlay[color]);
    picker = { seat: owners.indexOf(inPlay[own]), colors };
    return there;
  };
  simulation.owners = owners.map((color) => inPlay.indexOf(color));
  simulation.styles = filled(owners.length, { plan, early: 1, late: 1 });

  // A blind draw is a place in the row of all the candies that it could take.
  const rng = new FastRandom();
  let roll;
  rng.restart(seed);
  rng.below = (of) => (roll = { of, at: FastRandom.prototype.below.call(rng, of) }).at;

  piles.move = (step, color) => {
    const turn = real.turn();
    const row = candiesOf(turn.source);
    const choice =
      turn.seat === null
        ? `${row[roll.at]} of ${row.length}`
        : `${turn.seat}: ${colorsIn(turn.source)}`;
    const own = picker ? `${picker.seat}: ${picker.colors}` : `${inPlay[color]} of ${roll.of}`;
    theirs.push(`${choice}, water ${counts(turn.water)}, boat ${counts(turn.boat)}`);
    ours.push(`${own}, water ${piles.water}, boat ${piles.boat}`);
    picker = null;
    real.take(inPlay[color]);
    Piles.prototype.move.call(piles, step, color);
  };
  const share = simulation.play(seat, inPlay.indexOf(first), rng);

  expect(ours).toEqual(theirs);
  expect(piles.boat).toEqual(counts(real.state().boat));
  const { winners } = game.outcome(real.state());
  expect(share).toBe(winners.includes(seat) ? 1 / winners.length : 0);
}

test('an imagined voyage is a real one: the same turns, choices, draws, piles and winners', () => {
  const phases = new Set();
  for (const [seed, rules] of tables.entries()) {
    const turns = turnsOf(rules, seed);
    for (const match of [...draw(seededRandom(seed), turns, 2), turns.at(-1)]) {
      playBoth(match, seed);
      phases.add(match.state.phase);
    }
  }
  expect([...phases].sort()).toEqual(['board', 'last', 'overboard', 'survivors', 'work']);
});

test('an imagined win is shared as a real one is, ties and all', () => {
  const match = turnsOf({ draw: 8 }, 1).at(-1);
  const { inPlay } = match.state;
  for (const boat of combine(Object.fromEntries(inPlay.map((color) => [color, range(3, 1)]))))
    playBoth({ ...match, state: { ...match.state, boat: { ...match.state.boat, ...boat } } }, 1);
});

test('after an early end the piles are retraced, and the host’s draws count as nobody’s picks', () => {
  const retraced = (match) => {
    const snapshot = snapshotFor(match, 'table');
    const picks = [];
    const piles = retrace(snapshot.view, snapshot.events, (_, ...one) => picks.push(one));
    return { picks, piles, real: startingPointOf(snapshot.view, proposalOf(snapshot)).piles };
  };
  const endings = new Set();
  for (const match of turnsOf({ draw: 11 }, 1).filter(canEndEarly)) {
    const ended = finishNow(match, seededRandom(1));
    const { picks, piles, real } = retraced(ended);
    expect([piles.water, piles.boat]).toEqual([real.water, real.boat]);
    expect(picks).toEqual(retraced(match).picks);
    const isCancelled = ofType(ended.events, 'round').length < match.state.round;
    endings.add(isCancelled ? 'cancelled' : halfDoneStep(snapshotFor(match, 'table')));
  }
  expect(endings).toEqual(new Set(['cancelled', 'overboard', 'survivors', null]));
});

test('an imagined tie is broken as a real one is, by what was eaten before and after', () => {
  for (const seed of range(3)) {
    const match = turnsOf({ draw: 8, tieBreak: true }, seed).at(-2);
    const { inPlay, owners } = match.state;
    const boat = add(EMPTY_PILE, inPlay, 3);
    for (const eaters of combine({ ...filled(3, [0, 1]) })) {
      const meals = owners.map((own, seat) => filled(eaters[seat] ?? 0, own));
      for (const luck of range(4))
        playBoth({ ...match, state: { ...match.state, boat, meals } }, luck);
    }
  }
});
