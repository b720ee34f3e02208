import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ofType, range, sum } from '../src/lib/engine/lists';
import { seatOf } from '../src/lib/engine/pairs';
import { seededRandom } from '../src/lib/engine/random';
import { championsOf, resultsOf, standingsAfter } from '../src/lib/players/evenings';
import { pointsFor } from '../src/lib/players/placing';
import { readRecord } from '../src/lib/records/reader';
import { canFinishNow, finishNow } from '../src/lib/runner/early-end';
import { leavePartner } from '../src/lib/runner/guests';
import { resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { placesOf } from '../src/lib/runner/places';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import { leave, takeSeat, withPlayer } from '../src/lib/runner/seats';
import { boardOf, placesClimbed } from '../src/routes/evening/board';
import { disruptedGame } from './disruptions.js';
import { loadedGames, uis } from './games.js';
import { caseNames, loadCase, matchOf, randomGame, SEEDED } from './support.js';

const outcomeOf = (match) => match.module.game.outcome(match.state);
const placesIn = (match) => placesOf(match, outcomeOf(match));
const placesBy = (scores) => scores.map((own) => 1 + scores.filter((one) => one > own).length);
const listed = (match) => ({
  ...match,
  summary: { outcome: outcomeOf(match), places: placesIn(match) },
});
const table = (players, scores) => ({
  players: players.map((one) => (one.name ? one : { name: one })),
  summary: { outcome: { scores, winners: [] }, places: { bySeat: placesBy(scores) } },
});
const totals = (games, roster = []) =>
  Object.fromEntries(standingsAfter(resultsOf(games, roster)).map((one) => [one.name, one.points]));

async function sheet(rules, scores, more = []) {
  const moves = scores.map((points, player) => ({ type: 'points', player, round: 1, points }));
  const record = {
    format: 'parlour-game',
    version: 3,
    game: 'scoresheet',
    players: range(scores.length || 3).map((seat) => ({ name: `P${seat}` })),
    rules,
    moves: [...moves, ...more],
  };
  if (more.at(-1)?.type !== 'tiebreak') record.moves.push({ type: 'finish' });
  return resumeMatch(await readRecord(record));
}

/** The result's own table must never go from a worse place to a better one. */
function expectAgreement(match) {
  const { bySeat } = placesIn(match);
  if (bySeat.length === 0) return;
  const [snapshot, outcome] = [snapshotFor(match, 'all'), outcomeOf(match)];
  const names = snapshot.players.map(({ name }) => name);
  const shown = uis[match.game]
    .report(snapshot, names, outcome)
    .lines.order.map((at) => bySeat[at]);
  expect(shown).toEqual([...bySeat].sort((a, b) => a - b));
  expect(range(bySeat.length).filter((seat) => bySeat[seat] === 1)).toEqual(outcome.winners);
}

describe('points', () => {
  test('are evenly spaced, and ties share', () => {
    expect(pointsFor([1, 2])).toEqual([120, 0]);
    expect(pointsFor([3, 1, 4, 2])).toEqual([40, 120, 0, 80]);
    expect(pointsFor([1, 1, 3, 4, 4])).toEqual([105, 105, 60, 15, 15]);
    expect(pointsFor([1, 1, 1])).toEqual([60, 60, 60]);
  });

  test('average 60 at every size of table, where no two places are worth the same', () => {
    for (const seats of range(59, 2)) {
      const points = pointsFor(range(seats, 1));
      expect([sum(points), new Set(points).size]).toEqual([60 * seats, seats]);
    }
  });

  test('are the mean of the places that a tie fills: exactly up to seven seats, else rounded', () => {
    const scores = fc.array(fc.nat(6), { minLength: 2, maxLength: 16 });
    fc.assert(
      fc.property(scores, (all) => {
        const places = placesBy(all);
        for (const [seat, points] of pointsFor(places).entries()) {
          const filled = range(places.filter((one) => one === places[seat]).length, places[seat]);
          const worth = filled.map((place) => (120 * (all.length - place)) / (all.length - 1));
          const error = Math.abs(points - sum(worth) / filled.length);
          expect(Number.isInteger(points)).toBe(true);
          expect(error).toBeLessThanOrEqual(all.length <= 7 ? 0 : 0.500001);
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

describe('places', () => {
  test('agree with the result of every worked case', async () => {
    for (const record of caseNames.map(loadCase).filter((one) => one.expect.finished))
      expectAgreement(resumeMatch(await readRecord(record)));
  });

  test.each(loadedGames)(
    'agree with the result of $id, whoever comes and goes',
    ({ id, seats }) => {
      for (const seed of range(6)) {
        const match = disruptedGame(matchOf(id, Math.max(seats.min, 4 + (seed % 3))), seed).at(-1);
        expectAgreement(match);
        for (const { people } of resultsOf([listed(match)], []))
          expect(new Set(people.map(({ name }) => name)).size).toBe(people.length);
      }
    },
  );

  // Gatecrasher cannot be ended before a round has been scored.
  test.each(loadedGames.filter(({ id }) => id !== 'gatecrasher'))(
    '$id gives none if it is ended at once, and does if ended later',
    ({ id }) => {
      const [random, steps] = [seededRandom(1), randomGame(matchOf(id, 5), 1)];
      const endable = steps.filter(canFinishNow);
      const pointsAfter = (step) => {
        let match = finishNow(step, random);
        for (let left = 100; left > 0 && !outcomeOf(match); left--)
          match = advance(match, chooseAtRandom, random);
        return Object.values(totals([listed(match)]));
      };
      expect(pointsAfter(endable[0])).toEqual([]);
      expect(sum(pointsAfter(endable[endable.length >> 1]))).toBe(300);
    },
  );

  test('a scoresheet goes by its own direction, tie-break and retirements', async () => {
    const retire = { type: 'retire', player: 0 };
    for (const [match, places] of [
      [await sheet({}, [5, -2, 5, 1]), [1, 4, 1, 3]],
      [await sheet({ lowestWins: true }, [5, -2, 5, 1]), [3, 1, 3, 2]],
      [await sheet({ lowestWins: true }, [0, 7, 3], [retire]), [3, 2, 1]],
      [await sheet({}, [5, 5, 1], [{ type: 'tiebreak', player: 1 }]), [2, 1, 3]],
      [await sheet({}, []), []],
    ]) {
      expect(placesIn(match).bySeat).toEqual(places);
      expectAgreement(match);
    }
  });
});

describe('who scores', () => {
  test('both partners do, and computer players and a game master’s couples only take places', () => {
    const others = [
      { name: 'Bolt', computer: true },
      { name: 'The Rivals', master: true },
    ];
    const game = table([seatOf([{ name: 'Ada' }, { name: 'Bo' }]), ...others, 'Cy'], [3, 4, 1, 2]);
    expect(totals([game])).toEqual({ Ada: 80, Bo: 80, Cy: 40 });
  });

  test('nobody does at a game master’s table', () => {
    const totalsWith = (gameMaster) => {
      const match = matchOf('dance-battle', 4, { preferences: { options: { gameMaster } } });
      return Object.keys(totals([listed(randomGame(match, 3).at(-1))]));
    };
    expect([totalsWith(true).length, totalsWith(false).length]).toEqual([0, 4]);
  });

  test('whoever did not play to the end is marked, whether or not their seat went on', async () => {
    const leaversOf = (match) =>
      resultsOf([listed(match)], [])[0].people.flatMap((one) => (one.hasLeft ? one.name : []));
    const steps = randomGame(matchOf('lifeboat', 4), 2);
    const { players, notes } = leave(steps[5], 0);
    expect(leaversOf({ ...steps.at(-1), players, notes })).toEqual(['P0']);
    const retired = await sheet({}, [5, 3, 1], [{ type: 'retire', player: 0 }]);
    expect(leaversOf(retired)).toEqual([retired.players[0].name]);
    expect(placesIn(steps.at(-1)).hasOwnRanking).toBe(true);
  });

  test('practice gives nothing, and a win for the computer crowns nobody on no points', () => {
    const bolt = { name: 'Bolt', computer: true };
    expect(totals([table(['Ada', bolt], [1, 0])])).toEqual({});
    const nobody = [{ rank: 1, points: 0 }];
    expect(championsOf(nobody)).toEqual([]);
  });

  test('a leaver gets nothing, and whoever takes the seat gets its place', () => {
    const steps = randomGame(matchOf('lifeboat', 4), 2);
    const { players, notes } = takeSeat(leave(leave(steps[5], 0), 1), 1, { name: 'New' });
    const points = pointsFor(placesIn(steps.at(-1)).bySeat);
    expect(totals([listed({ ...steps.at(-1), players, notes })])).toEqual({
      P0: 0,
      P1: 0,
      New: points[1],
      P2: points[2],
      P3: points[3],
    });
  });

  test('a guest who goes home after being put out keeps the place', () => {
    const steps = randomGame(matchOf('dance-battle', 8), 3);
    const [end, pair] = [steps.at(-1), seatOf([{ name: 'Ada' }, { name: 'Bo' }])];
    const { at, seats } = ofType(end.events, 'eliminated').at(-2);
    const points = pointsFor(placesIn(end).bySeat)[seats[0]];
    const leavingAt = (step) => {
      const { players, notes } = leavePartner(withPlayer(step, seats[0], pair), seats[0], 1);
      return totals([listed({ ...end, players, notes })]);
    };
    expect(points).toBeGreaterThan(0);
    const afterOut = steps.find(({ moves }) => moves.length > at);
    expect(leavingAt(afterOut)).toMatchObject({ Ada: points, Bo: points });
    expect(leavingAt(steps[1])).toMatchObject({ Ada: points, Bo: 0 });
  });

  test('renamed, merged and removed regulars stay one person each', () => {
    const [ada, twin, bo] = [
      { name: 'Ada', id: 'a' },
      { name: 'Addie', id: 'a2' },
      { name: 'Bo', id: 'b' },
    ];
    const roster = [
      { id: 'a', name: 'Adele', otherIds: ['a2'] },
      { id: 'b', name: 'Bo', isRemoved: true },
      { id: 'b2', name: 'Bo' },
    ];
    const games = [table([ada, twin, bo], [1, 2, 3]), table([twin, { ...bo, id: 'b2' }], [1, 0])];
    expect(totals(games, roster)).toEqual({ Adele: 180, 'Bo (2)': 120, Bo: 0 });
  });
});

test('the board adds up, ranks equal points alike, and shows who moved up', () => {
  const game = fc
    .shuffledSubarray([...'ABCDEFGHJK'], { minLength: 2 })
    .chain((names) => fc.tuple(...names.map(() => fc.nat(3))).map((one) => table(names, one)));
  fc.assert(
    fc.property(fc.array(game, { minLength: 1, maxLength: 5 }), (games) => {
      const [results, before] = [resultsOf(games, []), totals(games.slice(0, -1))];
      const lines = boardOf(results, results.at(-1));
      expect(lines.map(({ rank }) => rank)).toEqual(placesBy(lines.map(({ points }) => points)));
      for (const line of lines) {
        const had = before[line.name];
        expect(line.points).toBe((had ?? 0) + (line.gain ?? 0));
        const rank = 1 + Object.values(before).filter((points) => points > had).length;
        expect(placesClimbed(line)).toBe(had === undefined ? 0 : Math.max(0, rank - line.rank));
      }
    }),
    SEEDED,
  );
});
