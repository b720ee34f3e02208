import type { Moment } from '../../../engine/director';
import { ranking } from '../../../engine/lists';
import { defineUi } from '../../../play/game-ui';
import type { Grid } from '../../../table/grid';
import { count } from '../../../table/words';
import { tidy, totals, type Scoresheet } from '../rules';
import Scene from './Scene.svelte';
import Setup from './Setup.svelte';
import Table from './Table.svelte';

function rounds({ view }: Moment<Scoresheet>, names: string[]): Grid {
  return {
    title: 'Round by round',
    columns: ['Round', ...names],
    rows: [...view.rounds.map((round, index) => [index + 1, ...round]), ['Total', ...totals(view)]],
  };
}

export default defineUi<Scoresheet>({
  Setup,
  Table,
  Scene,
  hints: {},
  describe(event, names) {
    if (event.type === 'finish') return 'The scoresheet is closed.';
    return `${names[event.player]}, round ${event.round}: ${event.points === null ? 'cleared' : count(event.points, 'point')}.`;
  },
  sheets: (moment, names) => [rounds(moment, names)],
  report({ view }, names, { scores, winners }) {
    const values = [names.map(() => 0)];
    for (const [index, round] of view.rounds.entries())
      values.push(round.map((points, seat) => tidy(values[index][seat] + (points ?? 0))));
    return {
      verdict: `${count(scores[winners[0]], 'point')} is the ${view.lowestWins ? 'lowest' : 'highest'} total after ${count(view.rounds.length, 'round')}.`,
      lines: {
        title: 'Final scores',
        columns: ['Player', 'Total'],
        rows: names.map((name, seat) => [name, scores[seat]]),
        marked: winners,
        order: ranking(view.lowestWins ? scores.map((score) => -score) : scores),
        hasTotal: true,
      },
      standings: {
        title: 'Totals, round by round',
        labels: values.map((_, round) => (round ? `Round ${round}` : 'Start')),
        values,
      },
      awards: [],
    };
  },
});
