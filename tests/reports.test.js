import { expect, test } from 'vitest';
import { sum } from '../src/lib/engine/lists';
import { readRecord } from '../src/lib/games/reader';
import { loadUi } from '../src/lib/play/load-ui';
import { logOf } from '../src/lib/play/log';
import { momentOf, resumeMatch } from '../src/lib/play/match';
import { caseNames, loadCase } from './support.js';

async function endingOf(name) {
  const match = resumeMatch(await readRecord(loadCase(name)));
  const ui = await loadUi(match.game);
  const [moment, names] = [momentOf(match, 'all'), match.players.map((player) => player.name)];
  return {
    report: ui.report(moment, names, match.module.game.outcome(match.state)),
    texts: [ui.sheets(moment, names), ui.ending.stages(moment, names), logOf(match, ui, names)],
  };
}

test.each(caseNames.filter((name) => loadCase(name).expect.finished))(
  'the ending of %s agrees with its scores',
  async (name) => {
    const { scores, winners } = loadCase(name).expect;
    const { report, texts } = await endingOf(name);
    expect(report.lines.rows.map((row) => row.at(-1))).toEqual(scores);
    expect(report.lines.marked).toEqual(winners);
    expect(
      scores.map(
        (_, seat) => report.standings.values.findLast((point) => point[seat] !== null)[seat],
      ),
    ).toEqual(scores);
    expect(report.awards.length).toBeGreaterThan(0);
    expect(JSON.stringify([report, texts])).not.toMatch(/undefined|NaN/);
    if (name.startsWith('sweethearts'))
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
