import type { Grid } from '../../../components/scores/grid';
import type { Snapshot } from '../../../engine/director';
import type { Outcome, Seat } from '../../../engine/game';
import type { Report } from '../../../game-kit/game-ui';
import { formatScore, listSeats } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import type { Scoresheet } from '../rules';
import { hasEntry, isRetired, leaders, type Sheet, tidy, totals } from '../sheet';

export function sheets({ view }: Snapshot<Scoresheet>, names: string[]): Grid[] {
  const inOrder = <Item>(bySeat: Item[]): (Item | null)[] =>
    view.order.map((seat) => bySeat[seat] ?? null);
  return [
    {
      title: t('scoresheet.sheet.title'),
      columns: [t('scoresheet.sheet.round'), ...view.order.map((seat) => names[seat])],
      rows: [
        ...view.rounds.map((round, index) => [index + 1, ...inOrder(round)]),
        [t('scoresheet.sheet.total'), ...inOrder(totals(view))],
      ],
    },
  ];
}

function verdictOf(sheet: Sheet, names: string[], best: number): string {
  const score = formatScore(best);
  const rounds = sheet.rounds.filter(hasEntry).length;
  if (sheet.settledFor !== null)
    return t('scoresheet.result.settled', {
      names: listSeats(leaders(sheet), names),
      score,
      rounds,
    });
  const wasBeaten = totals(sheet).some((total) => (sheet.lowestWins ? total < best : total > best));
  const way = sheet.lowestWins ? 'lowest' : 'highest';
  return wasBeaten
    ? t(`scoresheet.result.${way}-left`, { count: best, score, rounds })
    : t(`scoresheet.result.${way}`, { count: best, score, rounds });
}

function linesOf(sheet: Sheet, names: string[], { scores, winners }: Outcome): Grid {
  const sign = sheet.lowestWins ? 1 : -1;
  const tier = (seat: Seat): number =>
    winners.includes(seat) ? 0 : isRetired(sheet, seat) ? 2 : 1;
  return {
    title: t('scoresheet.result.title'),
    columns: [t('scoresheet.result.player'), t('scoresheet.sheet.total')],
    rows: names.map((name, seat) => [
      isRetired(sheet, seat) ? t('scoresheet.sheet.retired', { name }) : name,
      scores[seat],
    ]),
    highlighted: winners,
    order: [...sheet.order].sort((a, b) => tier(a) - tier(b) || sign * (scores[a] - scores[b])),
    hasTotal: true,
  };
}

export function report({ view }: Snapshot<Scoresheet>, names: string[], outcome: Outcome): Report {
  const values = [names.map(() => 0)];
  for (const [index, round] of view.rounds.entries())
    values.push(values[index].map((total, seat) => tidy(total + (round[seat] ?? 0))));
  return {
    verdict: verdictOf(view, names, outcome.scores[outcome.winners[0]]),
    lines: linesOf(view, names, outcome),
    standings: {
      title: t('scoresheet.result.chart'),
      labels: values.map((_, round) =>
        round ? t('scoresheet.result.round', { round }) : t('scoresheet.result.start'),
      ),
      values,
    },
    awards: [],
  };
}
