import { expect, test } from 'vitest';
import { sum } from '../src/lib/engine/lists';
import { loadUi } from '../src/lib/games/load-ui';
import { readRecord } from '../src/lib/records/reader';
import { resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { logOf } from '../src/lib/session/log';
import { caseNames, loadCase } from './support.js';

async function endingOf(name) {
  const match = resumeMatch(await readRecord(loadCase(name)));
  const ui = await loadUi(match.game);
  const [snapshot, names] = [snapshotFor(match, 'all'), match.players.map((player) => player.name)];
  return {
    report: ui.report(snapshot, names, match.module.game.outcome(match.state)),
    texts: [
      ui.sheets(snapshot, names),
      ui.ending.revealSteps(snapshot, names),
      logOf(match, ui, names),
    ],
  };
}

test.each(caseNames.filter((name) => loadCase(name).expect.finished))(
  'the ending of %s agrees with its scores',
  async (name) => {
    const { scores, winners } = loadCase(name).expect;
    const { report, texts } = await endingOf(name);
    expect(report.lines.rows.map((row) => row.at(-1))).toEqual(scores);
    expect(report.lines.highlighted).toEqual(winners);
    // The chart and awards need moves, and the app sees none of a real candy's.
    const isUnseen = Boolean(loadCase(name).rules?.realCandies);
    const lastPoint = (seat) => report.standings.values.findLast((point) => point[seat] !== null);
    expect(report.standings && scores.map((_, seat) => lastPoint(seat)[seat])).toEqual(
      isUnseen ? undefined : scores,
    );
    expect(report.awards.length > 0).toBe(!isUnseen);
    expect(JSON.stringify([report, texts])).not.toMatch(/undefined|NaN/);
    if (name.includes('sweethearts'))
      expect(report.lines.rows.map((row) => sum(row.slice(2, -1)))).toEqual(scores);
  },
);

test('awards come from the record', async () => {
  const { report } = await endingOf('sweethearts-five-short');
  expect(report.awards).toContainEqual({
    title: 'Heartthrob',
    seats: [2],
    reason: 'The sweetheart of 3 players.',
  });
});
