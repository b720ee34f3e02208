// The short dance, the leader last and a change of bonus.
import { describe, expect, test } from 'vitest';
import { ofType, range, sum } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { isRoundHalfDanced } from '../src/lib/games/dance-battle/early-end';
import { floorOf } from '../src/lib/games/dance-battle/floor';
import { legalSteps } from '../src/lib/games/dance-battle/legal';
import { game } from '../src/lib/games/dance-battle/rules';
import { pickManeuver, pickSquare } from '../src/lib/games/dance-battle/sharp';
import { BattleOdds } from '../src/lib/games/dance-battle/sharp/battle-odds';
import { stepChances } from '../src/lib/games/dance-battle/sharp/equilibrium';
import { readRecord } from '../src/lib/records/reader';
import { resumeMatch } from '../src/lib/runner/match';
import { after, loadCase, matchOf, randomGame, recordOf } from './support.js';

const placed = (rules, squares) =>
  after(game, matchOf('dance-battle', squares.length, { rules }).state, [
    { type: 'place', squares },
  ]);

/** The next couples dance DC 10, which is worth 3 points for each die of 6 or more. */
const danced = (from, ...rolls) =>
  rolls.reduce((state, values) => {
    const [player] = state.pending;
    return after(game, state, [
      { type: 'maneuver', player, dc: 10 },
      { type: 'dice', player, values },
    ]);
  }, from);
const [BOTH, ONE, NONE] = [
  [9, 9],
  [9, 2],
  [2, 2],
];

const stepped = (state, squares) =>
  after(
    game,
    state,
    squares.map((square, player) => ({ type: 'step', player, square })),
  );
const bonus = (player, value) => ({ type: 'bonus', player, bonus: value });

describe('a short dance', () => {
  test.each([
    [3, 16],
    [6, 9],
    [9, 4],
  ])(
    'from round %i places %i couples on that round’s floor, and no more',
    async (firstRound, seats) => {
      const match = matchOf('dance-battle', seats, { rules: { firstRound } });
      const move = game.chance(match.state, seededRandom(1));
      expect(move.squares.toSorted((a, b) => a - b)).toEqual(floorOf(firstRound));
      expect([match.state.round, game.apply(match.state, move).state.round]).toEqual([
        0,
        firstRound,
      ]);
      if (seats === 16) return;
      const record = recordOf(match);
      const crowded = await readRecord({
        ...record,
        players: [...record.players, { name: 'Late' }],
      });
      expect(crowded.error).toMatchObject({
        code: 'bad-rules',
        values: { flaw: { code: 'floor-too-small' } },
      });
    },
  );

  test('has its first round danced before an early end', () => {
    expect(isRoundHalfDanced(placed({ firstRound: 6 }, [1, 2]))).toBe(true);
  });

  test('starts the picking at the first seat', () => {
    expect(danced(placed({ firstRound: 6 }, [1, 2, 3]), BOTH, BOTH, BOTH).pending).toEqual([
      0, 1, 2,
    ]);
  });
});

test('a record without the new rules is stored without them', async () => {
  const { rules } = recordOf(resumeMatch(await readRecord(loadCase('v2-dance-battle-judges'))));
  expect(Object.keys(rules).sort()).toEqual(['judges', 'scoring', 'shields', 'suddenDeath']);
});

describe('the order in a battle', () => {
  const meeting = (rules, ...moves) =>
    stepped(
      after(game, danced(placed(rules, [1, 2, 3, 5]), BOTH, ONE, NONE, ONE), moves),
      [6, 6, 6, 6],
    );

  test('is by entry, or with the leader last by points and then entry', () => {
    expect(meeting({}).heats[0].seats).toEqual([0, 1, 2, 3]);
    expect(meeting({ leaderLast: true }).heats[0].seats).toEqual([2, 1, 3, 0]);
  });

  test('puts a higher bonus first even so', () => {
    expect(meeting({ leaderLast: true }, bonus(0, 1)).heats[0].seats).toEqual([0, 2, 1, 3]);
  });

  test('stands for the round in which a bonus changes', () => {
    expect(after(game, meeting({}), [bonus(3, 5)]).heats[0].seats).toEqual([0, 1, 2, 3]);
  });

  test('has the leader last in every battle of seeded dances', () => {
    const rules = { firstRound: 6, leaderLast: true, judges: true };
    const battles = range(5)
      .flatMap((seed) => randomGame(matchOf('dance-battle', 8, { rules }), seed))
      .flatMap(({ state: { heats, couples } }) =>
        heats.map(({ seats }) =>
          seats.map((seat) => couples[seat].total - (couples[seat].points ?? 0)),
        ),
      )
      .filter((totals) => totals.length > 1);
    expect(battles.length).toBeGreaterThan(50);
    expect(battles).toEqual(battles.map((totals) => totals.toSorted((a, b) => a - b)));
  });
});

test('a bonus replaces the last one, even between a maneuver and its dice', () => {
  const players = [{ name: 'Ada', dex: 3, bonus: 2 }, { name: 'Bo' }];
  const picked = after(game, game.start(players, matchOf('dance-battle', 2).rules), [
    { type: 'place', squares: [1, 2] },
    { type: 'maneuver', player: 0, dc: 10 },
    bonus(0, 5),
  ]);
  const { state, events } = game.apply(picked, bonus(0, -1));
  expect(events).toEqual([{ type: 'bonus', player: 0, bonus: -1, dmb: 4 }]);
  const rolled = game.apply(state, { type: 'dice', player: 0, values: [5, 6] });
  expect(ofType(rolled.events, 'danced')).toMatchObject([{ dmb: 4, points: 3 }]);
});

describe('a sharp couple', () => {
  test('dances for points on a shield when the leader is last, and for safety when not', () => {
    const answer = (leaderLast) => {
      const met = stepped(
        danced(placed({ firstRound: 6, leaderLast }, [1, 2, 3]), BOTH, BOTH, BOTH),
        [6, 6, 6],
      );
      return pickManeuver(game.view(danced(met, NONE, BOTH), 2), [], 2, seededRandom(1)).dc;
    };
    expect(answer(false)).toBe(6);
    expect(answer(true)).toBeGreaterThanOrEqual(12);
  });

  test('judges a rival’s picks by the bonus that it had then', () => {
    const view = game.view(after(game, placed({}, [1, 2]), [bonus(1, 10)]), 0);
    const risksAfter = (dmb) => {
      const dance = { type: 'danced', square: 1, inBattle: true };
      const events = [
        { ...dance, player: 0, dc: 14, dmb: 4, points: 5 },
        { ...dance, player: 1, dc: 10, dmb, points: 6 },
      ];
      return new BattleOdds(view, events, 0).risks([0, 1]);
    };
    expect(risksAfter(4)).not.toEqual(risksAfter(14));
  });

  describe('among other sharp couples', () => {
    const players = range(3).map((seat) => ({ name: `P${seat}`, computer: true, level: 'sharp' }));

    /** Seat 0's steps after a round, over many seeds. */
    function stepsAfter(round, squares) {
      const state = danced(
        placed({ firstRound: round, leaderLast: true }, squares),
        BOTH,
        BOTH,
        BOTH,
      );
      const events = [{ type: 'round', round, squares }];
      const steps = range(30).map(
        (seed) => pickSquare(game.view(state, 0), events, 0, seededRandom(seed), players).square,
      );
      return [...new Set(steps)].sort();
    }

    test('spreads its steps, so that they do not all take the one best square', () => {
      expect(stepsAfter(8, [1, 2, 5]).length).toBeGreaterThan(1);
    });

    test('meets them less often than if each took the others for people', () => {
      const state = danced(placed({ firstRound: 8, leaderLast: true }, [1, 2, 5]), BOTH, ONE, NONE);
      const events = [{ type: 'round', round: 8, squares: [1, 2, 5] }];
      const meetings = (sharpFor) => {
        const [one, two, three] = range(3).map((seat) => {
          const chances = stepChances(game.view(state, seat), events, seat, sharpFor(seat));
          return floorOf(9).map((square) => chances[legalSteps(state, seat).indexOf(square)] ?? 0);
        });
        return sum(one.map((own, at) => own * (two[at] + three[at]) + two[at] * three[at]));
      };
      expect(meetings(() => range(3))).toBeLessThan(meetings((seat) => [seat]));
    });

    test('keeps off the square that another has to take', () => {
      expect(stepsAfter(7, [3, 11, 9])).toEqual([2]);
    });
  });
});
