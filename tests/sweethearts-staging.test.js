import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { loadUi } from '../src/lib/games/load-ui';
import { scoreLines, totals } from '../src/lib/games/sweethearts/scoring';
import { report } from '../src/lib/games/sweethearts/ui/ending/report';
import { revealOrder } from '../src/lib/games/sweethearts/ui/ending/reveal-order';
import {
  floorPlan,
  fontFor,
  SMALLEST_FIGURE,
  spotlightPlan,
} from '../src/lib/games/sweethearts/ui/gym/floor-plan';
import { tableauOf } from '../src/lib/games/sweethearts/ui/gym/tableau';
import { snapshotFor } from '../src/lib/runner/match';
import { spokenPart } from '../src/lib/session/host/script';
import { matchOf, randomGame } from './support.js';

const ui = await loadUi('sweethearts');
const ROOMS = [
  [304, 168],
  [344, 290],
  [374, 420],
  [440, 250],
  [716, 650],
  [788, 620],
];

/** The seats of any named guests who leave the room or cover another. */
function misplaced({ spots }, x, y) {
  const named = spots.filter(({ nameWidth }) => nameWidth > 0);
  const covers = (one, other) =>
    Math.abs(one.x - other.x) < (one.size + other.size) * 0.32 &&
    one.y > other.y - other.size &&
    other.y > one.y - one.size;
  return named
    .filter(
      (spot) =>
        spot.size < SMALLEST_FIGURE ||
        spot.x < spot.size / 3 ||
        spot.x > x - spot.size / 3 ||
        spot.y < spot.size - 1 ||
        spot.y + fontFor(spot.size) * 1.3 > y + 1 ||
        named.some((other) => other !== spot && covers(spot, other)),
    )
    .map((spot) => spots.indexOf(spot));
}

describe.each(ROOMS)('a gym of %i by %i', (x, y) => {
  test('has a place for every guest, however many dance or step forward', () => {
    for (const seats of range(13, 4))
      for (const pairs of range(Math.floor(seats / 2) + 1))
        for (const upCount of [0, 1, 3]) {
          const couples = range(pairs).map((pair) => [pair, seats - 1 - pair]);
          const up = range(seats - 2 * pairs, pairs).slice(0, upCount);
          const plan = floorPlan(seats, couples, { x, y }, up);
          expect(plan.spots.filter(Boolean)).toHaveLength(seats);
          expect(misplaced(plan, x, y), `${seats} seats, ${pairs} pairs`).toEqual([]);
          expect(Math.min(...plan.spots.map(({ nameWidth }) => nameWidth))).toBeGreaterThan(44);
        }
  });

  test('names everyone in a spotlight, and draws a few of them larger than the crowd', () => {
    for (const seats of [4, 9, 16])
      for (const count of range(seats, 1)) {
        const cast = range(count).map((seat) => [seat]);
        const plan = spotlightPlan(seats, cast, { x, y });
        expect(misplaced(plan, x, y), `${count} of ${seats}`).toEqual([]);
        expect(plan.spots.slice(0, count).every(({ nameWidth }) => nameWidth > 0)).toBe(true);
        if (count <= 3) expect(plan.spots[0].size).toBeGreaterThan(plan.spots[3].size * 1.9);
      }
  });
});

test('a roll-off stands the wanted partner between the rivals, with their rolls', () => {
  const view = {
    declarations: [0, 3].map((player) => ({ type: 'dance', player, partner: 1 })),
    rollOff: [{ player: 0, value: 8 }],
  };
  const { cast, looks } = tableauOf({ kind: 'roll-off', seats: [0, 3] }, view);
  expect(cast).toEqual([[0], [1], [3]]);
  expect([looks[0].tag, looks[3].tag]).toEqual(['8', '?']);
});

describe('the reveal', () => {
  const names = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli'];
  const ending = (sweethearts, rumors, dances = [], options = {}) => ({
    players: names.map((name) => ({ name })),
    formerHolders: [],
    options,
    events: rumors.map(([player], at) => ({ type: 'wrote', player, at })),
    view: {
      sweethearts,
      dances,
      rumors: rumors.map(([author, lover, beloved]) => ({
        author,
        initials: [],
        words: { lover, beloved },
      })),
    },
  });
  const spoken = (snapshot) =>
    ui.ending.revealSteps(snapshot, names).map((step) => spokenPart(step).join(' '));
  const ring = [1, 2, 3, 4, 0];

  test('reads out each rumor once, with all its authors, before the heart that settles it', () => {
    const rumors = [
      [2, 0, 1],
      [4, 0, 3],
      [3, 0, 1],
    ];
    expect(spoken(ending(ring, rumors)).filter((line) => line.includes('Ada loves'))).toEqual([
      'Cy and Dee each wrote: “Ada loves Bo” True or false? Shout it out!',
      'Eli wrote: “Ada loves Dee” True or false? Shout it out!',
      'Found out! Ada loses 2 points. Ada loves Bo They never danced.',
    ]);
  });

  test('says “right back” only for the second heart of a pair', () => {
    const lines = spoken(ending([1, 0, 0, 1, 2], [])).filter((line) => line.includes('loves'));
    expect(lines.slice(-3, -1)).toEqual([
      'Ada loves Bo They never danced.',
      'Bo loves Ada right back! They never danced.',
    ]);
  });

  test('ends with the two best scorers, in the same order whichever of them won', () => {
    const last = (...dances) =>
      revealOrder(ending(ring, [], dances).view)
        .filter(({ type }) => type === 'heart')
        .map(({ lover }) => lover)
        .slice(-2);
    const [adas, cys] = [0, 2].map((seat) => [seat, seat + 1]);
    expect(last(adas, adas, cys)).toEqual([0, 2]);
    expect(last(adas, cys, cys)).toEqual([0, 2]);
  });

  test('of a blind date asks for no guess that the hearts on show have already settled', () => {
    const steps = ui.ending.revealSteps(ending(ring, [], [], { blindDate: true }), names);
    const lastGuess = steps.findLastIndex(({ title }) => title.startsWith('Who does'));
    const hidden = steps.slice(lastGuess).filter(({ title }) => /^(?!Who)\w+ loves/.test(title));
    expect(hidden).toHaveLength(3);
  });

  test.each([4, 12])('for %i shows every heart and every rumor exactly once', (seats) => {
    const match = randomGame(matchOf('sweethearts', seats, { rules: { rounds: 4 } }), 3).at(-1);
    const { view } = snapshotFor(match, 'all');
    const moments = revealOrder(view);
    const ofType = (wanted) => moments.filter(({ type }) => type === wanted);
    const ascending = (list) => list.sort((a, b) => a - b);
    expect(view.rumors.length).toBeGreaterThan(0);
    expect(ascending(ofType('heart').map(({ lover }) => lover))).toEqual(range(seats));
    expect(ascending(ofType('guess').flatMap(({ claims }) => claims.at(-1)?.rumors ?? []))).toEqual(
      range(view.rumors.length),
    );
    const scores = totals(view);
    const finalists = ofType('heart').slice(-2);
    expect(finalists.map(({ lover }) => scores[lover])).toContain(Math.max(...scores));
  });
});

test.each([
  [{ way: 'quick' }, ['the app gives you a number', 'Pick a secret sweetheart']],
  [{ way: 'fingers' }, ['on your fingers']],
  [{ way: 'pass', blindDate: true }, ['pick a number in secret', 'The app picks your secret']],
])('the opening for %j teaches those options', (options, phrases) => {
  const text = ui.opening.lines({ options }, ['A', 'B', 'C', 'D']).flatMap(spokenPart).join(' ');
  for (const phrase of phrases) expect(text).toContain(phrase);
  expect(text.includes('Pick a secret sweetheart')).toBe(!options.blindDate);
});

test('nobody who was found out gets the award for hiding a crush', () => {
  const ends = range(12).map((seed) =>
    randomGame(matchOf('sweethearts', 5, { rules: { rounds: 6 } }), seed).at(-1),
  );
  const exposures = ends.flatMap((end) => {
    const snapshot = snapshotFor(end, 'all');
    const names = end.players.map(({ name }) => name);
    const { awards } = report(snapshot, names, end.module.game.outcome(end.state));
    const { seats = [] } = awards.find(({ title }) => title === 'Smoke screen') ?? {};
    return seats.map((seat) => Math.abs(scoreLines(snapshot.view, seat).exposed));
  });
  expect(new Set(exposures)).toEqual(new Set([0]));
});
