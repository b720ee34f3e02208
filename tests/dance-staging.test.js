import { describe, expect, test } from 'vitest';
import { ofType, range, sum } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { floorOf } from '../src/lib/games/dance-battle/floor';
import { backingOf } from '../src/lib/games/dance-battle/gallery';
import { remaining } from '../src/lib/games/dance-battle/round';
import { caption } from '../src/lib/games/dance-battle/ui/caption';
import {
  boxOf,
  fontSizeIn,
  mapPlan,
  spotsOf,
} from '../src/lib/games/dance-battle/ui/floor/floor-plan';
import { namesFitting } from '../src/lib/games/dance-battle/ui/floor/labels';
import { tableauOf } from '../src/lib/games/dance-battle/ui/floor/tableau';
import { inTheAir, momentAt } from '../src/lib/games/dance-battle/ui/moment';
import { offersFor } from '../src/lib/games/dance-battle/ui/offers';
import { lessons } from '../src/lib/games/dance-battle/ui/opening';
import { oddsOf } from '../src/lib/games/dance-battle/ui/words';
import { readRecord } from '../src/lib/records/reader';
import { beatOf } from '../src/lib/runner/beats';
import { finishNow, hasEndedEarly } from '../src/lib/runner/early-end';
import { canSkipAhead } from '../src/lib/runner/computers';
import { cueOf, resumeMatch, roundLabelOf, snapshotFor } from '../src/lib/runner/match';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import { applyAction, back, resume, settle } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { describeNote } from '../src/lib/session/notes';
import { publicTable } from './screens.js';
import { loadCase, matchOf, randomGame, recordOf } from './support.js';

const random = seededRandom(1);
const rules = { judges: true, leaderLast: true };
const isAtTable = (match) => !['secret', 'over'].includes(cueOf(match).kind);
const GAMES = range(12).map((seed) =>
  randomGame(
    matchOf('dance-battle', 2 + seed, {
      rules: { ...rules, firstRound: seed < 8 && seed % 4 < 2 ? 6 : 1 },
      computers: seed % 2 ? [0, 1] : [],
      preferences: { options: { gameMaster: seed % 3 === 2 } },
    }),
    seed,
  ).filter(isAtTable),
);
const STEPS = GAMES.flat();
const momentOf = (match) => momentAt(publicTable(match));
const floorAt = (match, moment = momentOf(match)) => tableauOf(publicTable(match).snapshot, moment);
const pauseAt = (match) => cueOf(match).pause?.type;
const wordsAt = (match) => Object.values(caption(publicTable(match))).join(' ');

test('every dance is performed once, and every push and exit is acted out and told', () => {
  for (const steps of GAMES) {
    const { events } = steps.at(-1);
    const performed = steps.flatMap((match) =>
      momentOf(match).dances.map((dance) => {
        const dancer = floorAt(match).dancers.find(({ seat }) => seat === dance.player);
        expect(dancer).toMatchObject({ points: dance.points, successes: expect.any(Array) });
        return dance;
      }),
    );
    expect(performed.sort((a, b) => a.at - b.at)).toEqual(ofType(events, 'danced'));

    for (const event of [...ofType(events, 'pushed'), ...ofType(events, 'eliminated')]) {
      const match = steps.find(
        (one) => pauseAt(one) === 'battle' && cueOf(one).pause.id === event.at,
      );
      const seat = event.loser ?? event.seats[0];
      const { dancers, gallery } = floorAt(match);
      expect([...dancers, ...gallery].find((one) => one.seat === seat)).toMatchObject(
        event.type === 'pushed' ? { square: event.square, act: 'shoved' } : { act: 'leave' },
      );
      expect(wordsAt(match)).toMatch(new RegExp(`P${seat}\\b`));
    }
  }
});

test('the totals count the dances that the room has seen, and no others', () => {
  for (const steps of GAMES) {
    const totals = steps[0].players.map(() => 0);
    for (const match of steps) {
      for (const { player, points } of momentOf(match).dances) totals[player] += points;
      const { dancers, gallery } = floorAt(match);
      expect(dancers.map(({ total }) => total)).toEqual(dancers.map(({ seat }) => totals[seat]));
      expect(dancers.length + gallery.length).toBe(totals.length);
    }
  }
});

test('the header is in the round that the floor shows', () => {
  expect(STEPS.some((match) => match.state.round > floorAt(match).round)).toBe(true);
  for (const match of STEPS) expect(roundLabelOf(match).values.round).toBe(floorAt(match).round);
});

test('the edge falls as each smaller floor begins, and every couple stands on the floor', () => {
  for (const steps of GAMES) {
    const floors = steps.map((match) => floorAt(match));
    const falls = floors.filter(({ isShrinking }) => isShrinking).map(({ round }) => round);
    const [first, last] = [steps[0].state.round, steps.at(-1).state.round];
    expect(falls).toEqual([4, 8].filter((round) => round > first && round <= last));
    for (const { round, dancers } of floors)
      expect(floorOf(round)).toEqual(expect.arrayContaining(dancers.map(({ square }) => square)));
  }
});

test('at any size, everyone stands inside the room, and a square can be tapped', () => {
  const floors = GAMES.at(-1).map((match) => floorAt(match));
  for (const [width, height] of [
    [304, 190],
    [374, 560],
    [720, 730],
  ])
    for (const tableau of floors) {
      const room = { width, height };
      const isOutside = ({ x, y, size }) =>
        !(x - size * 0.3 > 0 && x + size * 0.3 < width && y - size * 0.95 > -4 && y < height - 14);
      expect([...spotsOf(room, tableau).values()].filter(isOutside)).toEqual([]);
      const box = boxOf(mapPlan(room, tableau.round), 1);
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
});

test('a name on the map ends within its own square', () => {
  const dancers = range(16).map((seat) => ({ seat, square: seat + 1 }));
  for (const room of [
    { width: 344, height: 290 },
    { width: 720, height: 480 },
    { width: 720, height: 560 },
  ])
    for (const [seat, spot] of spotsOf(room, { round: 1, dancers })) {
      const { y, height } = boxOf(mapPlan(room, 1), seat + 1);
      expect(spot.y + 2 + fontSizeIn(room) * 1.3).toBeLessThan(y + height + 0.01);
    }
});

test('while the dice are in the air, the floor shows nothing of how they fell', () => {
  const rolls = STEPS.filter(({ state }) => state.phase === 'dice' && state.heats[0].seats[1]);
  expect(rolls.length).toBeGreaterThan(20);
  for (const match of rolls) {
    const [low, high] = [2, 20].map((value) => {
      const move = { type: 'dice', player: match.state.pending[0], values: [value, value] };
      const next = applyAction(match, { moves: [move] });
      const { stage, ...floor } = floorAt(next, inTheAir(momentOf(next)));
      return { ...floor, ...stage, roll: null };
    });
    expect(low).toEqual(high);
  }
});

describe('couples that are alone', () => {
  const start = (options) =>
    settle(matchOf('dance-battle', 5, { preferences: { options } }), random);
  const goOn = (match) => settle(resume(match, false), random);

  test('dance together at a party, with no tap', () => {
    const match = goOn(start({ gameMaster: false }));
    expect([pauseAt(match), beatOf(match)]).toEqual(['alone', 'beat']);
    expect(floorAt(match).dancers.filter(({ successes }) => successes)).toHaveLength(5);
    expect(wordsAt(match)).toMatch(/^5 couples dance alone/);
  });

  test('wait for a game master, who may leave them to the host', () => {
    const match = goOn(start({ gameMaster: true }));
    expect(cueOf(match).kind).toBe('table');
    const left = settle(applyAction(match, { draft: { soloRound: 1 } }), random);
    expect(wordsAt(left)).toMatch(/^5 couples dance alone/);
  });
});

test('the only taps are choices and the last bow, but real dice hold the device on the table', () => {
  const waitsOf = (steps) =>
    new Set(
      steps
        .filter((match) => ['table', 'pause'].includes(cueOf(match).kind) && !beatOf(match))
        .map((match) => pauseAt(match) ?? match.state.phase),
    );
  expect(waitsOf(STEPS)).toEqual(new Set(['maneuver', 'push', 'gallery', 'end']));
  const real = randomGame(
    matchOf('dance-battle', 4, { rules, preferences: { realDice: true } }),
    1,
  );
  expect([...waitsOf(real)]).toEqual(expect.arrayContaining(['dice', 'move']));
});

test('after a person’s dance in a battle, the room gets a pose or a story', () => {
  const shows = GAMES[4].filter((match) => pauseAt(match) === 'dance');
  const kinds = shows.map((match) => {
    const [{ points }] = momentOf(match).dances;
    expect(cueOf(match).pause.talkSeconds).toBeGreaterThan(0);
    expect(wordsAt(match)).toMatch(points > 0 ? /strike the pose/ : /what went wrong/);
    return points > 0;
  });
  expect(new Set(kinds).size).toBe(2);
});

test('“Skip ahead” passes computer couples’ dances, and stops at a person’s', () => {
  const skip = (match) =>
    canSkipAhead(cueOf(match))
      ? skip(settle(advance(match, chooseAtRandom, random), random))
      : match;
  const skips = GAMES[3]
    .filter((match) => cueOf(match).kind === 'computer' && match.state.phase === 'maneuver')
    .map((match) => [match, skip(match)]);
  expect(skips.length).toBeGreaterThan(0);
  for (const [, after] of skips) expect(pauseAt(after)).not.toBe('dance');
});

describe('the judges', async () => {
  const record = loadCase('v2-dance-battle-judges');
  const matches = await Promise.all(
    range(record.moves.length, 1).map(async (count) =>
      resumeMatch(await readRecord({ ...record, moves: record.moves.slice(0, count) })),
    ),
  );
  const steps = matches.flatMap((match) => {
    const shown = [{ ...match, progress: { ...match.progress, lastPause: null } }];
    while (pauseAt(shown.at(-1))) shown.push(resume(shown.at(-1), false));
    return shown.filter(isAtTable);
  });

  test('are announced before they come', () => {
    const ruling = steps.findIndex((match) => pauseAt(match) === 'judges');
    const calls = steps.slice(0, ruling).filter((match) => pauseAt(match) === 'round');
    expect(calls.slice(-2).map((match) => floorAt(match).judgesIn)).toEqual([2, 1]);
    expect(wordsAt(calls.at(-1))).toMatch(/If nobody goes out now, the judges decide/);
  });

  test('never follow a line that says that everyone stays', () => {
    const ruling = steps.findIndex((match) => pauseAt(match) === 'judges');
    expect(wordsAt(steps[ruling - 1])).toBe('Another tie! The judges rise.');
  });
});

describe('the gallery', () => {
  const asked = GAMES[4].find((match) => pauseAt(match) === 'gallery');
  const { seat } = cueOf(asked).pause;
  const [one, other] = floorAt(asked).dancers.map((dancer) => dancer.seat);
  const pickOf = (match) => backingOf(snapshotFor(match, 'table'), seat)?.target;

  test('backs a couple with one tap, which is shown, logged and exported', async () => {
    const match = back(asked, one);
    expect(pauseAt(match)).not.toBe('gallery');
    expect(floorAt(match).gallery).toMatchObject([{ seat, backs: one }]);
    expect(describeNote(match.notes.at(-1), match)).toMatch(
      new RegExp(`P${seat}.* backed .*P${one}`),
    );
    expect(pickOf(resumeMatch(await readRecord(recordOf(match))))).toBe(one);
  });

  test('can change its mind with undo, and has no say once its exit is undone', () => {
    const again = undo(back(asked, one));
    expect(pickOf(resume(again, true))).toBeUndefined();
    expect(describeNote(again.notes.at(-1), again)).toBe(`P${seat} took that pick back.`);
    expect(pickOf(back(again, other))).toBe(other);
    let before = again;
    while (before.moves.length === asked.moves.length) before = undo(before, true);
    const outAgain = applyAction(before, { moves: asked.moves.slice(before.moves.length) });
    expect(pickOf(outAgain)).toBeUndefined();
  });
});

describe('the three maneuvers on offer', () => {
  const usual = { scoring: 'each' };

  test('are an easy, a middling and a hard one where nobody has danced', () => {
    expect(offersFor(4, null, usual).map(({ dc }) => dc)).toEqual([8, 14, 20]);
  });

  test.each(['each', 'both'])('rise in points, with the best chance among them (%s)', (scoring) => {
    const pairs = range(20, 1).flatMap((a) => range(20, 1).map((b) => [a, b]));
    const swing = (roll) => ({ 1: -4, 20: 4 })[roll] ?? 0;
    const chanceAt = (dc, toBeat) =>
      sum(
        pairs.map(([a, b]) => {
          const count = Number(a + 4 + swing(b) >= dc) + Number(b + 4 + swing(a) >= dc);
          return Number((dc / 2 - 2) * (scoring === 'each' ? count : count >> 1) > toBeat);
        }),
      ) / 400;
    for (const toBeat of range(23)) {
      const offers = offersFor(4, toBeat, { scoring });
      const [safe, bold, wild] = offers.map(({ most }) => most);
      expect(safe < bold && bold < wild).toBe(true);
      for (const { dc, chance } of offers) expect(chance).toBeCloseTo(chanceAt(dc, toBeat));
      expect(Math.max(...offers.map(({ chance }) => chance))).toBeCloseTo(
        Math.max(...range(11).map((index) => chanceAt(6 + 2 * index, toBeat))),
      );
    }
  });
});

test('odds are whole percents, and round to neither never nor always', () => {
  expect([0, 1, 5, 363, 399, 400].map(oddsOf)).toEqual(['0%', '<1%', '1%', '91%', '>99%', '100%']);
});

test.each([
  [{}, 7],
  [{ shields: [[], [], []] }, 6],
  [{ shields: [[], [], [2]] }, 7],
  [{ firstRound: 3, shields: [[1], [], []] }, 7],
  [{ shields: [range(16, 1), [], []], maneuvers: [{ name: 'Dip', dc: 9, points: 3 }] }, 7],
])('the opening for %j has %i steps, each on its floor', (own, length) => {
  for (const seats of [2, 16]) {
    const steps = lessons(snapshotFor(matchOf('dance-battle', seats, { rules: own }), 'table'), [
      'Ada',
      'Bo',
    ]);
    expect(steps).toHaveLength(length);
    expect(steps[3].tableau.stage.roll.points).toBeGreaterThan(0);
    for (const { round, dancers } of steps.map(({ tableau }) => tableau))
      expect(floorOf(round)).toEqual(expect.arrayContaining(dancers.map(({ square }) => square)));
  }
});

test('couples’ short names differ', () => {
  const names = [
    'Christopher & Anna',
    'Christina & Ben',
    'Ada & Bo',
    'Ada & Cyril',
    'Valeros & Seoni',
  ];
  const fit = namesFitting(names.map((name) => ({ name })));
  expect(new Set(names.map((_, seat) => fit(seat, 7))).size).toBe(5);
  expect([fit(2, 8), fit(4, 8)]).toEqual(['Ada & Bo', 'Valeros']);
});

test('an early end shows every couple that is left, and says whom the host’s dances put out', () => {
  const ends = STEPS.filter(({ state }) => state.phase === 'maneuver' && state.heats[0].seats[1])
    .map((match) => [match, finishNow(match, seededRandom(2))])
    .filter(([, end]) => hasEndedEarly(end));
  const putOut = ends.flatMap(([match, end]) => {
    const out = ofType(end.events.slice(match.events.length), 'eliminated').flatMap(
      ({ seats }) => seats,
    );
    expect(floorAt(end).stage.seats).toEqual(remaining(end.state));
    for (const seat of out) expect(wordsAt(end)).toMatch(new RegExp(`Out: .*P${seat}\\b`));
    return out;
  });
  expect(putOut.length).toBeGreaterThan(0);
});
