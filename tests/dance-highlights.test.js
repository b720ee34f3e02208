// The best moments that Dance Battle's ending shows.
import { expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { bestHighlights, highlightsIn } from '../src/lib/games/dance-battle/ui/ending/highlights';
import { highlightTableau } from '../src/lib/games/dance-battle/ui/ending/tableaus';
import { readRecord } from '../src/lib/records/reader';
import { resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { uis } from './games.js';
import { loadCase, matchOf, randomGame } from './support.js';

const dance = (player, dc, values) => [
  { type: 'maneuver', player, dc },
  { type: 'dice', player, values },
];

async function stepsOf(record) {
  const match = resumeMatch(await readRecord(record));
  const names = match.players.map(({ name }) => name);
  return uis['dance-battle'].ending
    .revealSteps(snapshotFor(match, 'all'), names)
    .map(({ title, text }) => `${title} ${text}`);
}

const fromRoundNine = (...moves) => ({
  format: 'parlour-game',
  version: 3,
  game: 'dance-battle',
  players: [{ name: 'Nina' }, { name: 'The Rivals' }],
  rules: { firstRound: 9 },
  moves: [{ type: 'place', squares: [1, 2] }, ...moves.flat()],
});
const duel = (...moves) => fromRoundNine(dance(0, 6, [9, 9]), dance(1, 6, [9, 9]), ...moves);

test.each([
  [
    // Each die needs 18: 9 pairs of 400, and 8 more where a 20 lifts a 14 to 17.
    [dance(0, 22, [18, 19]), dance(1, 6, [9, 9])],
    ['Nina beat the odds! The Ronde and Slip earned 18 points, a chance of about 1 in 24.'],
  ],
  [
    [dance(0, 12, [9, 9]), dance(1, 14, [12, 12])],
    [
      'What a comeback by The Rivals! Nina scored 8. The answer was the Right Turnich Lock, for 10.',
    ],
  ],
  [
    [dance(0, 6, [20, 20]), dance(1, 6, [1, 1])],
    [
      'Two 20s for Nina! The Box Step earned 2 points.',
      'Two 1s for The Rivals! The Box Step ended in a heap on the floor.',
    ],
  ],
  [
    [dance(0, 6, [9, 9]), dance(1, 12, [3, 3])],
    [
      'A knockout by Nina! The Box Step sent The Rivals off the floor, 2 to 0.',
      'What a fall for The Rivals! The Promenade went wrong, and that was their last dance.',
    ],
  ],
])('a short Duel tells only what it has: %#', async (moves, moments) => {
  expect((await stepsOf(duel(...moves))).slice(0, -1)).toEqual(moments);
});

test('a dance that ends before any battle goes straight to its winners', async () => {
  expect(await stepsOf(duel({ type: 'end' }))).toEqual([
    expect.stringMatching(/^Everyone shares the win .*tie for the most points: 2/),
  ]);
});

test.each(['v2-dance-battle-judges', 'v2-dance-battle-judges-share-the-win'])(
  'in %s, the tie that brought the judges saved nobody',
  async (name) => {
    const { events, state } = resumeMatch(await readRecord(loadCase(name)));
    const rounds = highlightsIn(events).flatMap(({ kind, round }) =>
      kind === 'escape' ? round : [],
    );
    expect(rounds).toContain(state.judgedRound - 1);
    expect(rounds).not.toContain(state.judgedRound);
  },
);

test('whole dances get three moments of three kinds, spread over the couples where they can be', () => {
  const kinds = new Set();
  for (const seed of range(30)) {
    const rules = { firstRound: 6, leaderLast: true, judges: true };
    const { events } = randomGame(matchOf('dance-battle', 6, { rules }), seed).at(-1);
    const best = bestHighlights(events);
    const [stars, times] = ['player', 'at'].map((key) => best.map((one) => one.dance[key]));
    expect(new Set(best.map(({ kind }) => kind)).size).toBe(3);
    expect([...new Set(times)].sort((a, b) => a - b)).toEqual(times);
    const passedOver = highlightsIn(events).filter(
      (one) => !stars.includes(one.dance.player) && best.every(({ kind }) => kind !== one.kind),
    );
    expect(new Set(stars).size === 3 || passedOver.length === 0, `seed ${seed}`).toBe(true);
    for (const one of best) {
      kinds.add(one.kind);
      const pointsOfStar = (beat) =>
        highlightTableau(one, beat).dancers.find(({ seat }) => seat === one.dance.player).points;
      expect([pointsOfStar('rolling'), pointsOfStar('landed')]).toEqual([
        undefined,
        one.dance.points,
      ]);
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['longshot', 'comeback', 'fall', 'shove', 'twenty']),
  );
});
