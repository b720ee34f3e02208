import { describe, expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { loadUi } from '../src/lib/games/load-ui';
import { standingsOf } from '../src/lib/players/standings';
import { snapshotFor, toSaved } from '../src/lib/runner/match';
import { editPlayer, leave, takeSeat } from '../src/lib/runner/seats';
import { framesOf } from '../src/lib/session/ending/frames';
import { storyOf } from '../src/lib/session/ending/story';
import { logOf } from '../src/lib/session/log';
import { loadedGames } from './games.js';
import { publicTable } from './screens.js';
import { matchOf, randomGame, recordOf } from './support.js';

const CY = 2;
const partWay = (match, share, seed = 1) => {
  const steps = randomGame(match, seed);
  return steps[Math.floor(steps.length * share)];
};
const reportOf = (match, ui) =>
  ui.report(
    snapshotFor(match, 'all'),
    publicTable(match).names,
    match.module.game.outcome(match.state),
  );

const withLeavers = loadedGames.filter(
  ({ director, seats }) => director.computers && seats.max > CY,
);

describe.each(withLeavers)('$id', ({ id, plan, usualSeats, ui }) => {
  const start = editPlayer(matchOf(id, usualSeats, { rules: plan.shortRules }), CY, {
    name: 'Cy',
    id: 'c',
  });
  const left = leave(partWay({ ...start, notes: [] }, 0.2), CY);
  const taken = takeSeat(partWay(left, 0.3), CY, { name: 'Fay', id: 'f' });
  const last = randomGame(taken, 1).at(-1);
  const holderOf = (at) => {
    if (at < left.moves.length) return 'Cy';
    return at < taken.moves.length ? 'computer' : 'Fay';
  };
  const namedIn = (text) =>
    (text.match(/Cy \(computer\)|Cy|Fay/g) ?? []).map((name) =>
      name.includes('computer') ? 'computer' : name,
    );

  test('the log and the replay name whoever held the seat then', () => {
    const { names } = publicTable(last);
    const log = logOf(last, ui, names).toReversed();
    const lines = [
      ...log.filter(({ kind }) => kind !== 'note').map(({ text, order }) => [text, order]),
      ...framesOf(last, ui, names).map(({ text, moveCount }) => [text, moveCount - 1]),
    ];
    for (const [text, at] of lines)
      for (const name of namedIn(text)) expect(name).toBe(holderOf(at));
    expect(new Set(lines.flatMap(([text]) => namedIn(text))).size).toBe(3);
    expect(log.filter(({ kind }) => kind === 'note').map(({ text }) => namedIn(text))).toEqual([
      ['Cy'],
      ['Fay', 'Cy'],
    ]);
  });

  test('a rename reaches that person’s old lines, and nobody else’s', () => {
    const linesOf = (match) => logOf(match, ui, publicTable(match).names).map(({ text }) => text);
    expect(linesOf(editPlayer(last, CY, { name: 'Faye' })).slice(1)).toEqual(
      linesOf(last).map((line) => line.replaceAll('Fay', 'Faye')),
    );
  });

  test('the story has everyone who played, and says who left', () => {
    const story = storyOf(last, ui, publicTable(last).names, '');
    expect(story).toMatch(/With [^\n]*Cy[^\n]*Fay/);
    expect(story).toMatch(/Cy[^\n]* left/);
  });

  test('a leaver has played a game, and has not won it', () => {
    const { summary } = toSaved(last, {});
    const outcome = { ...summary.outcome, winners: [CY] };
    const standings = standingsOf([{ ...recordOf(last), summary: { outcome } }], []);
    expect(standings.filter(({ name }) => /Cy|Fay/.test(name))).toMatchObject([
      { name: 'Fay', games: 1, wins: 1 },
      { name: 'Cy', games: 1, wins: 0 },
    ]);
  });

  const hasAwards = reportOf(last, ui).awards.length > 0;

  test.runIf(hasAwards)(
    'a newcomer who made no move wins no award for what was done in the seat',
    () => {
      const OF_THE_SEAT = /Heartthrob|Worst luck/;
      const awarded = (match) =>
        reportOf(match, ui).awards.filter(
          ({ seats, title }) => seats.includes(CY) && !OF_THE_SEAT.test(title),
        );
      const ends = range(12).map((seed) => randomGame(leave(start, CY), seed).at(-1));
      expect(ends.flatMap(awarded).length).toBeGreaterThan(0);
      for (const end of ends) expect(awarded(takeSeat(end, CY, { name: 'Fay' }))).toEqual([]);
    },
  );
});

test('Lifeboat’s story gives each meal to whoever ate it', async () => {
  const afloat = randomGame(matchOf('lifeboat', 3, { rules: { draw: 14 } }), 1);
  const inRound = (steps, round) => steps.find(({ state }) => state.round === round);
  const left = leave(inRound(afloat, 2), CY);
  const taken = takeSeat(inRound(randomGame(left, 1), 3), CY, { name: 'Fay' });
  const last = randomGame(taken, 1).at(-1);
  const story = storyOf(last, await loadUi('lifeboat'), publicTable(last).names, '');
  expect(story.replaceAll('\\', '').match(/(P2( \(computer\))?|Fay)(?= ate)/g)).toEqual([
    'P2',
    'P2 (computer)',
    'Fay',
    'Fay',
  ]);
});

describe('a couple’s partners', () => {
  const start = matchOf('dance-battle', 2, { rules: { judges: true } });
  const named = (name) => ({
    ...start,
    players: start.players.map((player) => ({ ...player, name, partners: ['Seoni', 'Valeros'] })),
  });
  const verdictAfter = async (match, change) => {
    const last = randomGame(range(2).reduce(change, match), 1).at(-1);
    expect(ofType(last.events, 'won')).toHaveLength(1);
    return reportOf(last, await loadUi('dance-battle')).verdict;
  };
  const renaming = (name) => (match, seat) => editPlayer(match, seat, { name });

  test('follow a name that is made of them', async () => {
    expect(await verdictAfter(named('Seoni & Valeros'), renaming('Amiri & Lini'))).toContain(
      'Amiri and Lini',
    );
  });

  test('stay when only the team’s name changes', async () => {
    expect(await verdictAfter(named('The Bold'), renaming('The Brave'))).toContain('Seoni');
  });

  test('go when others take the seat', async () => {
    const takeOver = (match, seat) => takeSeat(leave(match, seat), seat, { name: 'The Brave' });
    expect(await verdictAfter(named('The Bold'), takeOver)).not.toContain('Seoni');
  });
});
