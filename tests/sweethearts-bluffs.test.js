// What a sharp player makes of bluffers, and of a blind date.
import { expect, test } from 'vitest';
import { mean, range, sum } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { FastRandom } from '../src/lib/engine/search';
import { debtOf } from '../src/lib/games/sweethearts/legal';
import { write } from '../src/lib/games/sweethearts/sharp';
import { beliefsOf, withRing } from '../src/lib/games/sweethearts/sharp/beliefs';
import { Rings } from '../src/lib/games/sweethearts/sharp/rings';
import { snapshotFor } from '../src/lib/runner/match';
import { chooseAtRandom, playOut } from '../src/lib/runner/playout';
import { disruptedGame } from './disruptions.js';
import plans from './opponents/sweethearts';
import { matchOf } from './support.js';

const BLIND = { preferences: { options: { way: 'quick', blindDate: true } } };

function gameOf(plan, seed, setup) {
  const choose = (match, seat, random) =>
    plan(snapshotFor(match, seat), seat, random) ?? chooseAtRandom(match, seat, random);
  return [...playOut(matchOf('sweethearts', 4, setup), choose, seededRandom(seed))];
}

test('it doubts a patient bluffer’s decoy at half time, and has seen through it by the end', () => {
  const games = range(10).map((seed) => gameOf(plans.patient, seed));
  const beliefs = (match) =>
    beliefsOf(snapshotFor(match, 0).view, match.events)
      .profiles.map(({ crush }, seat) => ({
        most: Math.max(...crush),
        truth: crush[match.state.sweethearts[seat]],
      }))
      .slice(1);
  const halfway = games.flatMap((steps) => beliefs(steps.find(({ state }) => state.round === 7)));
  const last = games.flatMap((steps) => beliefs(steps.at(-1)));
  expect(mean(halfway.map(({ most }) => most))).toBeLessThan(0.7);
  expect(mean(last.map(({ truth }) => truth))).toBeGreaterThan(0.75);
});

test('each ring is drawn as often as the product of its links says', () => {
  const links = range(5).map((lover) =>
    range(5).map((beloved) => (lover === beloved ? 0 : 1 + ((lover * 3 + beloved * 7) % 5))),
  );
  const orders = (seats) =>
    seats.length === 0
      ? [[]]
      : seats.flatMap((seat) =>
          orders(seats.filter((other) => other !== seat)).map((rest) => [seat, ...rest]),
        );
  const all = orders([1, 2, 3, 4])
    .map((order) => [0, ...order])
    .map((order) => range(5).map((seat) => order[(order.indexOf(seat) + 1) % 5]));
  const weightOf = (rings) =>
    sum(rings.map((ring) => ring.reduce((weight, to, from) => weight * links[from][to], 1)));

  for (const known of [undefined, { lover: 2, beloved: 4 }]) {
    const rings = all.filter((ring) => !known || ring[known.lover] === known.beloved);
    const chances = new Rings(links, known).chances(5000, new FastRandom());
    for (const lover of range(5))
      for (const beloved of range(5)) {
        const share = weightOf(rings.filter((ring) => ring[lover] === beloved)) / weightOf(rings);
        expect(Math.abs(chances[lover][beloved] - share)).toBeLessThan(0.03);
      }
  }
});

test('on a blind date it writes no rumor that the ring rules out', () => {
  const writing = range(8)
    .flatMap((seed) => gameOf(() => undefined, seed, { rules: { rounds: 4 }, ...BLIND }))
    .filter(({ state }) => debtOf(state, state.pending[0])?.type === 'rumor');
  expect(writing.length).toBeGreaterThan(10);
  for (const match of writing) {
    const [seat] = match.state.pending;
    const { view, events, options } = snapshotFor(match, seat);
    const { lover, beloved } = write(view, events, seat, seededRandom(1), options);
    const own = view.sweethearts[seat];
    expect(beloved).not.toBe(own);
    expect([lover, beloved]).not.toEqual([own, seat]);
  }
});

test('the ring leaves late guests out, whoever does the thinking', () => {
  const { state, ...match } = range(20)
    .map((seed) => disruptedGame(matchOf('sweethearts', 4, BLIND), seed).at(-1))
    .find((last) => last.state.sweethearts.length > 4);
  for (const seat of [0, 4]) {
    const { view, events } = snapshotFor({ ...match, state }, seat);
    const { profiles } = withRing(beliefsOf(view, events), view, events, seat);
    const admirers = (beloved) => sum(profiles.slice(0, 4).map(({ crush }) => crush[beloved]));
    for (const beloved of range(5)) expect(admirers(beloved)).toBeCloseTo(beloved < 4 ? 1 : 0);
    expect(profiles[seat].crush[state.sweethearts[seat]]).toBeCloseTo(1);
  }
});
