// Dance Battle's result, sheets, story and awards.
import { describe, expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { announceWinners } from '../src/lib/language/format';
import { readRecord } from '../src/lib/records/reader';
import { resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { chooseAtRandom, playOut } from '../src/lib/runner/playout';
import { framesOf } from '../src/lib/session/ending/frames';
import { storyOf } from '../src/lib/session/ending/story';
import { uis } from './games.js';
import { loadCase, matchOf, recordOf } from './support.js';

const ui = uis['dance-battle'];

async function endingOf(record, change = {}) {
  const match = resumeMatch(await readRecord({ ...record, expect: undefined }));
  const snapshot = { ...snapshotFor(match, 'all'), ...change };
  const names = snapshot.players.map(({ name }) => name);
  const parts = ui.story(snapshot, names);
  return {
    match,
    names,
    parts,
    story: parts.flatMap(({ lines }) => lines).join('\n'),
    sheets: ui.sheets(snapshot, names),
    steps: ui.ending.revealSteps(snapshot, names),
    ...ui.report(snapshot, names, match.module.game.outcome(match.state)),
  };
}

const dance = (player, dc, values) => [
  { type: 'maneuver', player, dc },
  { type: 'dice', player, values },
];

/** Each dances alone in round 9. Then the Duel puts out Cy and Dee, and after them Nina. */
const party = {
  format: 'parlour-game',
  version: 3,
  game: 'dance-battle',
  players: [
    { name: 'Ada & Bo', guests: [{ name: 'Ada' }, { name: 'Bo' }] },
    { name: 'Nina' },
    { name: 'Cy & Dee', guests: [{ name: 'Cy' }, { name: 'Dee' }] },
  ],
  rules: { firstRound: 9 },
  moves: [
    { type: 'place', squares: [1, 2, 5] },
    ...dance(0, 6, [10, 1]),
    ...dance(1, 22, [19, 19]),
    ...dance(2, 6, [1, 10]),
    ...dance(0, 12, [15, 1]),
    ...dance(1, 8, [10, 10]),
    ...dance(2, 12, [2, 1]),
    ...dance(0, 10, [10, 10]),
    ...dance(1, 6, [10, 10]),
  ],
};
const award = ({ awards }, name) => awards.find(({ title }) => title === name);
const mastered = { options: { gameMaster: true } };

describe('a short dance', () => {
  test('numbers its rounds as they were called, in the verdict too', async () => {
    const { match, names, sheets, parts, standings, verdict, steps } = await endingOf(party);
    const rounds = ['Round 9', 'Round 10', 'Round 11'];
    expect(sheets.map(({ title }) => title)).toEqual(rounds);
    expect(standings.labels).toEqual(['Start', ...rounds]);
    expect(standings.values.map((totals) => totals[2])).toEqual([0, 1, 1, null]);
    expect(parts.map(({ heading }) => heading)).toEqual([
      expect.stringMatching(/^Round 9: .*Conflict/),
      expect.stringMatching(/^Round 10: .*Duel/),
      expect.stringMatching(/^Round 11: .*Duel/),
    ]);
    expect([verdict, steps.at(-1).text]).toEqual(
      range(2).map(() => expect.stringContaining('after round 11')),
    );
    const headings = framesOf(match, ui, names).flatMap(
      ({ heading }) => heading.match(/(?<=round )\d+/i) ?? [],
    );
    expect([...new Set(headings)]).toEqual(['9', '10', '11']);
  });

  test.each([1, 2, 3])(
    'with the leader last lists couples as they danced, seed %i',
    async (seed) => {
      const start = matchOf('dance-battle', 6, { rules: { firstRound: 6, leaderLast: true } });
      const last = [...playOut(start, chooseAtRandom, seededRandom(seed))].at(-1);
      const { sheets, names } = await endingOf(recordOf(last));
      expect(sheets[0].title).toBe('Round 6');
      expect(sheets.flatMap(({ rows }) => rows.map(([name]) => name))).toEqual(
        ofType(last.events, 'danced').map(({ player }) => names[player]),
      );
    },
  );
});

test('the verdict explains points only where the winner has fewer than a rival', async () => {
  expect((await endingOf(party)).verdict).toContain('Total points decide only');
  const moves = party.moves.with(4, { type: 'dice', player: 1, values: [2, 2] });
  expect((await endingOf({ ...party, moves })).verdict).toBe(
    'The last couple on the floor, after round 11.',
  );
});

test('a win before the Duel names the round in which the last rival went out', async () => {
  const wins = range(20)
    .map((seed) => {
      const start = matchOf('dance-battle', 2, { rules: { firstRound: 6 } });
      return [...playOut(start, chooseAtRandom, seededRandom(seed))].at(-1);
    })
    .map((last) => ({ last, round: ofType(last.events, 'round').at(-1).round }))
    .filter(({ round }) => round < 10);
  expect(wins.length).toBeGreaterThan(0);
  for (const { last, round } of wins) {
    const { verdict, lines } = await endingOf(recordOf(last));
    expect(lines.rows.flat()).toContain(`Out in round ${round}`);
    expect(verdict).toContain(`after round ${round}.`);
  }
});

test('the story opens with every guest', async () => {
  const { match, names } = await endingOf(party);
  expect(storyOf(match, ui, names, 'today')).toContain('With Ada, Bo, Nina, Cy and Dee.');
});

test('only a game master’s result has a column for the bonus', async () => {
  expect((await endingOf(party)).lines.columns).toEqual(['Couple', 'Result', 'Battles', 'Points']);
  expect((await endingOf(party, mastered)).lines.columns).toContain('Bonus');
});

test('a bonus changed between a maneuver and its dice is told, and costs no award', async () => {
  const moves = party.moves
    .toSpliced(5, 0, { type: 'bonus', player: 1, bonus: 0 })
    .toSpliced(4, 0, { type: 'bonus', player: 1, bonus: 3 })
    .toSpliced(-1, 0, { type: 'bonus', player: 1, bonus: -1 });
  const ending = await endingOf({ ...party, moves }, mastered);
  expect(ending.story).toMatch(/The bonus for Nina changed to \W*\+7/);
  expect(ending.sheets.at(-1)).toMatchObject({
    title: 'Changes of bonus',
    rows: [
      ['Nina', 9, 7],
      ['Nina', 9, 4],
      ['Nina', 11, 3],
    ],
  });
  expect(ending.lines.rows.map((row) => row[2])).toEqual([4, 3, 4]);
  expect(award(ending, 'Boldest maneuver').seats).toEqual([1]);
});

test('at a party, what the host picked for a lone couple is not their boldest maneuver', async () => {
  expect(award(await endingOf(party), 'Boldest maneuver').seats).toEqual([0]);
});

test('a natural 1 belongs to the partner who rolled it', async () => {
  const ending = await endingOf(party);
  expect(award(ending, 'Two left feet')).toMatchObject({
    seats: [0],
    reason: 'Bo rolled 2 natural 1s.',
  });
  expect(ending.story.match(/\w+(?= tripped)/g)).toEqual(['Bo', 'Cy', 'Bo', 'Dee']);
  expect(ending.steps.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^Dee rolled a 1/),
  );
});

test.each(['v2-dance-battle-judges', 'v2-dance-battle-judges-share-the-win'])(
  'in %s, nobody is said to dance on from a round that the judges ended',
  async (name) => {
    const { parts, match } = await endingOf(loadCase(name));
    const { lines } = parts.find(({ heading }) =>
      heading.startsWith(`Round ${match.state.judgedRound}:`),
    );
    expect(lines.join()).toContain('the judges stepped in');
    expect(lines.join()).not.toContain('danced on');
  },
);

describe('the gallery', () => {
  const backing = (target, at = 13) => ({ backings: [{ seat: 2, target, at }] });
  const TITLE = 'Eye for a winner';

  test('earns an award and a line by backing the winner', async () => {
    const ending = await endingOf(party, backing(0));
    expect(award(ending, TITLE)).toMatchObject({
      seats: [2],
      reason: 'Backed Ada & Bo from the gallery.',
    });
    expect(ending.story).toContain(
      'Cy & Dee went out.\nFrom the gallery, Cy & Dee backed Ada & Bo to win, and guessed right.',
    );
  });

  test('earns only a line by backing a loser', async () => {
    const ending = await endingOf(party, backing(1));
    expect(award(ending, TITLE)).toBeUndefined();
    expect(ending.story).toContain('Cy & Dee backed Nina to win.');
  });

  test('earns nothing for a pick from before an exit that was undone', async () => {
    const ending = await endingOf(party, backing(0, 9));
    expect([award(ending, TITLE), ending.story.includes('backed')]).toEqual([undefined, false]);
  });

  test.each([
    ['the computer', { name: 'Cy & Dee', computer: true, leavers: 1 }],
    ['a newcomer', { name: 'Eli' }],
  ])('leaves no award to %s in a leaver’s seat', async (_, holder) => {
    const ending = await endingOf(party, {
      ...backing(0),
      players: party.players.with(2, holder),
      formerHolders: [{ ...party.players[2], seat: 2, until: 13 }],
    });
    expect(award(ending, TITLE)).toBeUndefined();
    expect(ending.story).toContain('Cy & Dee backed Ada & Bo');
  });
});

test.each(['Nina', 'Ada & Bo', 'The Rivals'])('the headline suits %s', (name) => {
  expect(announceWinners([0], [name, 'Eli'], 'couple')).toBe(`A win for ${name}`);
});

test('a partner who has left takes their natural 1s with them', async () => {
  const ending = await endingOf(party, {
    players: party.players.with(0, { name: 'Ada' }),
    formerHolders: [{ ...party.players[0], seat: 0, until: 13 }],
  });
  expect(award(ending, 'Two left feet')).toMatchObject({
    seats: [2],
    reason: 'A natural 1 each for Cy and Dee.',
  });
});
