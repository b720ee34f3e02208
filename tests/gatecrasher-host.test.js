import { describe, expect, test } from 'vitest';
import { range, sum } from '../src/lib/engine/lists';
import { caption, momentAt } from '../src/lib/games/gatecrasher/ui/caption';
import { report, sheets } from '../src/lib/games/gatecrasher/ui/ending/report';
import { story } from '../src/lib/games/gatecrasher/ui/ending/story';
import { endingTableau } from '../src/lib/games/gatecrasher/ui/ending/tableaus';
import { queuePlan } from '../src/lib/games/gatecrasher/ui/street/plan';
import { tableauAt } from '../src/lib/games/gatecrasher/ui/street/tableau';
import { readRecord } from '../src/lib/records/reader';
import { cueOf, resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { publicTable } from './screens.js';
import { loadCase, matchOf, randomGame } from './support.js';

test('the host and the street keep the password and the masks on until their moments', () => {
  const seen = new Set();
  for (const seats of [3, 7, 12])
    for (const match of randomGame(matchOf('gatecrasher', seats), seats)) {
      if (!['pause', 'table'].includes(cueOf(match).kind) || !match.state.deal) continue;
      const table = publicTable(match);
      const moment = momentAt(table);
      const tableau = tableauAt(moment, table.snapshot.view);
      const { password, crashers } = match.state.deal;
      const isTold = JSON.stringify([caption(table), tableau]).includes(password.word);
      const unmasked = tableau.parts.filter(({ shown }) => shown === 'crasher');
      seen.add(moment);
      expect([moment, isTold]).toEqual([moment, ['password', 'scores'].includes(moment)]);
      expect(unmasked.map(({ seat }) => seat)).toEqual(
        ['unmask', 'spot', 'guess', 'password'].includes(moment) ? crashers : [],
      );
    }
  expect([...seen]).toEqual(expect.arrayContaining(['clue', 'thrown', 'guess', 'scores']));
});

test.each([
  [304, 300],
  [344, 380],
  [374, 580],
  [730, 740],
])('in a street of %i by %i, everyone is in view and can be tapped', (width, height) => {
  for (const count of range(22, 3)) {
    const { spots, cell, type } = queuePlan({ width, height }, count);
    expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(44);
    for (const { x, y, figure } of spots) {
      expect(Math.min(x, width - x)).toBeGreaterThanOrEqual(cell.width / 2);
      expect(Math.min(y - figure, height - y - type * 1.3)).toBeGreaterThan(0);
    }
  }
});

describe('with a late guest and a leader who leaves', async () => {
  const deal = (word, crasher) => ({
    type: 'deal',
    theme: 'Birds',
    word,
    crashers: [crasher],
    first: crasher,
  });
  const names = ['Ada', 'Bo', 'Cy', 'Dee'];
  const read = await readRecord({
    ...loadCase('v3-gatecrasher-four-guests'),
    players: names.map((name, seat) => ({ name, late: seat === 3 })),
    rules: { rounds: 2 },
    moves: [
      deal('owl', 0),
      { type: 'accuse', accused: [2] },
      { type: 'spot', players: [] },
      { type: 'join', player: 3 },
      { type: 'retire', player: 0 },
      deal('wren', 3),
      { type: 'scrap' },
      deal('swan', 1),
      { type: 'accuse', accused: [1] },
      { type: 'spot', players: [3] },
      { type: 'guess', right: false },
    ],
  });
  const match = resumeMatch(read);
  const snapshot = snapshotFor(match, 'all');
  const result = () => report(snapshot, names, read.module.game.outcome(match.state));

  test('every line adds up, and the leaver comes last', () => {
    const { lines, verdict } = result();
    expect(lines.rows).toEqual([
      ['Ada', 'Left the game', 3, 0, 0, 0, 3],
      ['Bo', '', 0, 0, 0, 0, 0],
      ['Cy', '', 0, 0, 0, 1, 1],
      ['Dee', 'Rounds: 1 of 2', 0, 0, 1, 1, 2],
    ]);
    for (const row of lines.rows) expect(sum(row.slice(2, -1))).toBe(row.at(-1));
    expect(lines.order).toEqual([3, 2, 1, 0]);
    expect(verdict).toContain('can’t win');
  });

  test('nobody has a score for a round that they missed', () => {
    expect(sheets(snapshot, names)[0].rows.map((row) => row.slice(2, -1))).toEqual([
      [3, null],
      [0, 0],
      [0, 1],
      [null, 2],
    ]);
    expect(result().standings.values.map((point) => point[3])).toEqual([null, 0, 2]);
  });

  test('the awards, the story and the door go to whoever earned them', () => {
    expect(result().awards.map(({ title, seats }) => [title, seats])).toEqual([
      ['Best bluffer', [0]],
      ['Sharpest eye', [3]],
      ['Usual suspect', [2]],
    ]);
    const [first, second] = story(snapshot, names).filter(({ heading }) => heading);
    expect(first.lines.slice(-2)).toEqual(['Dee joined the queue.', 'Ada left the queue.']);
    expect(second.lines.join(' ')).toMatch(/scrapped.*wren.*Bo guessed wrong.*swan/);
    const { parts } = endingTableau(snapshot.view, 1);
    expect(parts.map(({ seat, isInFront }) => [seat, Boolean(isInFront)])).toEqual([
      [1, false],
      [2, false],
      [3, true],
    ]);
  });
});
