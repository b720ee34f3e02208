import { describe, expect, test } from 'vitest';
import lifeboatPlans from './opponents/lifeboat';
import sweetheartsPlans from './opponents/sweethearts';
import { mean, range, sum } from '../src/lib/engine/lists';
import { pick, seededRandom } from '../src/lib/engine/random';
import { bestOption } from '../src/lib/engine/search';
import { pickManeuver } from '../src/lib/games/dance-battle/sharp';
import { proposalOf } from '../src/lib/games/lifeboat/proposal';
import { startingPointOf, pickColor } from '../src/lib/games/lifeboat/sharp';
import { likelyDeals, retrace, weighPicks } from '../src/lib/games/lifeboat/sharp/beliefs';
import { beliefsOf } from '../src/lib/games/sweethearts/sharp/beliefs';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { chooseAtRandom, playOut } from '../src/lib/runner/playout';
import { leave } from '../src/lib/runner/seats';
import { playComputer } from '../src/lib/runner/steps';
import { disruptedGame } from './disruptions.js';
import { combine, partyPlans, seatsNear } from './plans.js';
import { after, chooserFor, matchOf, modules, randomGame } from './support.js';

function gameOf(match, plan, seed) {
  const choose = (latest, seat, random) =>
    plan(snapshotFor(latest, seat), seat, random) ?? chooseAtRandom(latest, seat, random);
  return [...playOut(match, choose, seededRandom(seed))];
}

function searchOf(options, valueOf) {
  let playouts = 0;
  const play = (option, rng) => (playouts++, valueOf(option, rng));
  const best = bestOption({ options, playouts: 1500, imagine() {}, play }, seededRandom(1));
  return { best, playouts };
}

test('a search finds the best option in noise, within its budget', () => {
  // Each option meets different noise, so that a few playouts cannot tell them apart.
  const play = (option, rng) => (rng.jumpTo(option), option / 20 + rng.fraction());
  const { best, playouts } = searchOf([3, 7, 1, 5, 6], play);
  expect(best).toBe(7);
  expect(playouts).toBeLessThanOrEqual(1505);
});

test('a search spends its budget on a close call, and not on a clear one', () => {
  const spent = (gap) => searchOf([0, gap], (option, rng) => option + rng.fraction()).playouts;
  expect([spent(0), spent(0.2)]).toEqual([1500, 80]);
});

const withSharp = partyPlans.filter(({ id }) => modules[id].director.computers?.sharp);

describe.each(withSharp)('a sharp player of $id', ({ id, plan, seats, usualSeats }) => {
  test('takes over at any point, under any rules, and answers alike for one seed', () => {
    const tables = combine(plan.variations.rules).filter(({ realCandies }) => !realCandies);
    const steps = new Set();
    for (const seed of range(12)) {
      const random = seededRandom(seed);
      const size = [seats.min, seats.max, seatsNear(seats, 5)][seed % 3];
      const start = matchOf(id, size, { rules: pick(random, tables) });
      const turns = disruptedGame(start, seed).filter((match) => {
        const { kind, seat } = cueOf(match);
        const isChance = match.module.game.waiting(match.state).kind === 'chance';
        return (kind === 'secret' || kind === 'table') && seat !== null && !isChance;
      });
      for (const match of [0, 1, 2].map(() => pick(random, turns))) {
        const left = leave(match, cueOf(match).seat, 'sharp');
        const [one, again] = [0, 1].map(() => playComputer(left, seededRandom(seed)));
        expect([one.moves, one.progress.draft]).not.toEqual([left.moves, left.progress.draft]);
        expect([one.moves, one.progress.draft]).toEqual([again.moves, again.progress.draft]);
        steps.add(match.state.phase);
      }
    }
    expect(steps.size).toBeGreaterThan(1);
  });

  test('plays to the end with each option set each way', () => {
    const nth = (lists, index) =>
      Object.fromEntries(Object.entries(lists).map(([key, all]) => [key, all[index % all.length]]));
    const { rules, options = {} } = plan.variations;
    const choose = chooserFor(plan);
    for (const seed of range(4)) {
      const preferences = { options: nth(options, seed), realDice: seed > 1 };
      const start = matchOf(id, usualSeats, { rules: nth(rules, seed), preferences });
      const steps = [
        ...playOut(leave(start, seed % usualSeats, 'sharp'), choose, seededRandom(seed)),
      ];
      expect(start.module.game.outcome(steps.at(-1).state).winners).not.toEqual([]);
    }
  });

  test('plays a seeded game to its end, and the same game again', () => {
    const start = leave(matchOf(id, usualSeats), 1, 'sharp');
    const [one, again] = [0, 1].map(() => randomGame(start, 1).at(-1));
    expect([cueOf(one).kind, one.moves]).toEqual(['over', again.moves]);
  });
});

describe('Sweethearts', () => {
  test.each(['plain', 'coy'])('%s players’ sweethearts are found out', (name) => {
    const chances = range(10).flatMap((seed) => {
      const last = gameOf(matchOf('sweethearts', 4), sweetheartsPlans[name], seed).at(-1);
      const { profiles } = beliefsOf(snapshotFor(last, 0).view, last.events);
      return [1, 2, 3].map((seat) => profiles[seat].crush[last.state.sweethearts[seat]]);
    });
    expect(mean(chances)).toBeGreaterThan(0.85);
  });

  test('a sharp player asks decoys early, and courts in earnest late', () => {
    const declared = (round) =>
      range(12).map((seed) => {
        const match = gameOf(matchOf('sweethearts', 4), sweetheartsPlans.plain, seed).find(
          ({ state }) => state.phase === 'declare' && state.round === round,
        );
        const [seat] = match.state.pending;
        const { sharp: sharpComputer } = match.module.director.computers;
        const action = sharpComputer(snapshotFor(match, seat), seat, seededRandom(seed));
        const [{ type, partner }] = action.moves;
        if (type !== 'dance') return type;
        return partner === match.state.sweethearts[seat] ? 'sweetheart' : 'decoy';
      });
    const [early, late] = [declared(1), declared(10)];
    expect(early).toContain('decoy');
    const count = (kind) => late.filter((move) => move === kind).length;
    expect(count('sweetheart')).toBeGreaterThan(count('decoy'));
  });
});

describe('Lifeboat', () => {
  const isTurn = (match) =>
    cueOf(match).kind === 'table' && match.module.game.waiting(match.state).kind === 'open';
  const withComputer = (rules) => matchOf('lifeboat', 4, { rules, computers: [3] });

  test('the piles retraced from the events are the real ones, however survivors were picked', () => {
    for (const seed of range(12)) {
      const rules = { draw: 8 + seed, blindWorkers: seed % 3 === 0 };
      const start = seed % 2 ? withComputer(rules) : matchOf('lifeboat', 3, { rules });
      for (const match of disruptedGame(start, seed).filter(isTurn)) {
        const snapshot = snapshotFor(match, 'table');
        const proposal = proposalOf(snapshot);
        if (snapshot.view.phase === 'survivors' && !proposal.inTurns) continue;
        const { water, boat } = startingPointOf(snapshot.view, proposal).piles;
        expect(retrace(snapshot.view, snapshot.events, () => {})).toMatchObject({ water, boat });
      }
    }
  });

  /** How sure the table is of a seat's color when round 2 begins. */
  function suspicion(plan, seed) {
    const match = gameOf(matchOf('lifeboat', 4), plan, seed).find(({ state }) => state.round === 2);
    const { view, events } = snapshotFor(match, 'table');
    const { deals, odds } = likelyDeals(view, weighPicks(view, events));
    const own = view.inPlay.indexOf(match.state.owners[0]);
    return sum(odds.filter((_, index) => deals[index][0] === own));
  }

  test('plain play gives a color away in boarding', () => {
    expect(mean(range(12).map((seed) => suspicion(lifeboatPlans.plain, seed)))).toBeGreaterThan(
      0.8,
    );
  });

  test('a sharp player’s early picks leave the table guessing', () => {
    const { sharp: sharpComputer } = modules.lifeboat.director.computers;
    const plan = (snapshot, seat, random) =>
      seat === 0 && snapshot.view.round < 2 && snapshot.view.phase !== 'survivors'
        ? sharpComputer(snapshot, seat, random)
        : undefined;
    expect(mean(range(20).map((seed) => suspicion(plan, seed)))).toBeLessThan(0.55);
  });

  test('with the last pick, it takes the one candy that wins', () => {
    const match = randomGame(withComputer({ draw: 8 }), 1).findLast(
      ({ state }) => state.phase === 'last',
    );
    const { seat } = cueOf(match);
    const snapshot = snapshotFor(match, seat);
    const own = snapshot.view.owners[seat];
    const [first, second, third] = snapshot.view.inPlay.filter((color) => color !== own);
    const boat = { ...snapshot.view.boat, [first]: 7, [own]: 4, [second]: 4, [third]: 2 };
    const color = pickColor({ ...snapshot.view, boat }, [], proposalOf(snapshot), seat, () => 0);
    expect(color).toBe(second);
  });
});

describe('Dance Battle', () => {
  const { game } = modules['dance-battle'];

  /** Seats 0 and 1 meet on square 2, and seat 0 is to dance. */
  const meeting = (rules) =>
    after(game, matchOf('dance-battle', 2, { rules }).state, [
      { type: 'place', squares: [1, 3] },
      ...[0, 1].flatMap((player) => [
        { type: 'maneuver', player, dc: 10 },
        { type: 'dice', player, values: [10, 10] },
      ]),
      ...[0, 1].map((player) => ({ type: 'step', player, square: 2 })),
    ]);

  test('it answers a score with the safest of a game master’s maneuvers that beats it', () => {
    const maneuvers = [
      { name: 'Lift', dc: 22, points: 30 },
      { name: 'Bow', dc: 2, points: 1 },
      { name: 'Twirl', dc: 10, points: 4 },
    ];
    const answer = (values) => {
      const state = after(game, meeting({ maneuvers }), [
        { type: 'maneuver', player: 0, dc: 10 },
        { type: 'dice', player: 0, values },
      ]);
      return pickManeuver(game.view(state, 1), [], 1, seededRandom(1)).dc;
    };
    expect([answer([2, 2]), answer([2, 10])]).toEqual([2, 10]);
  });

  test.each([
    ['one that nobody can dance', [{ name: 'Fly', dc: 60, points: 100 }]],
    ['one worth nothing', [{ name: 'Stand', dc: 1, points: 0 }]],
    ['twenty', range(20).map((row) => ({ name: `M${row}`, dc: 1 + 3 * row, points: 5 * row }))],
  ])('sharp couples finish a dance whose maneuvers are %s', (_, maneuvers) => {
    const start = matchOf('dance-battle', 3, { rules: { maneuvers, judges: true } });
    const sharp = leave(leave(start, 0, 'sharp'), 1, 'sharp');
    const { state } = randomGame(sharp, 1).at(-1);
    expect(game.outcome(state).winners).not.toEqual([]);
  });
});
