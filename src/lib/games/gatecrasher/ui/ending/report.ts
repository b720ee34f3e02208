import type { Grid } from '../../../../components/scores/grid';
import type { Snapshot } from '../../../../engine/director';
import type { Outcome, Seat } from '../../../../engine/game';
import { ofType, ranking } from '../../../../engine/lists';
import { awardForMost, heldSeatAt } from '../../../../game-kit/awards';
import type { Award, Report } from '../../../../game-kit/game-ui';
import { sentences } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { earnings, guestsOf } from '../../deal';
import { type Gatecrasher, POINTS, type Round, type View } from '../../types';
import { REASONS } from '../caption';

const roundName = (round: number): string => t('gatecrasher.round', { round });

function statusOf({ isPlaying, played }: View, seat: Seat): string {
  const rounds = played.filter(({ playing }) => playing.includes(seat)).length;
  if (!isPlaying[seat]) return t('gatecrasher.status.retired');
  return rounds < played.length ? t('gatecrasher.status.part', { rounds, of: played.length }) : '';
}

/** A row for each seat, with those who have left at the foot, since they cannot win. */
function scoreGrid(
  view: View,
  names: string[],
  columns: string[],
  cellsOf: (seat: Seat) => (number | null)[],
): Omit<Grid, 'title'> {
  const statuses = view.scores.map((_, seat) => statusOf(view, seat));
  const hasCaption = statuses.some(Boolean);
  return {
    columns: [
      t('gatecrasher.column.player'),
      ...(hasCaption ? [t('gatecrasher.column.status')] : []),
      ...columns,
      t('gatecrasher.column.total'),
    ],
    rows: view.scores.map((score, seat) => [
      names[seat],
      ...(hasCaption ? [statuses[seat]] : []),
      ...cellsOf(seat),
      score,
    ]),
    order: ranking(view.scores.map((score, seat) => (view.isPlaying[seat] ? score : score - 1000))),
    hasTotal: true,
    hasCaption,
    isCaptionBare: true,
  };
}

export function sheets({ view }: Snapshot<Gatecrasher>, names: string[]): Grid[] {
  const columns = view.played.map(({ round }) => roundName(round));
  const cellsOf = (seat: Seat): (number | null)[] =>
    view.played.map(({ playing, points }) => (playing.includes(seat) ? points[seat] : null));
  return [{ title: t('gatecrasher.result.chart'), ...scoreGrid(view, names, columns, cellsOf) }];
}

function standings({ played, scores }: View): Report['standings'] {
  const totalAfter = (count: number, seat: Seat): number | null => {
    // A late guest's line starts from nothing, just before their first round.
    if (seat >= (played.at(count)?.points ?? scores).length) return null;
    return played.slice(0, count).reduce((total, { points }) => total + (points[seat] ?? 0), 0);
  };
  const labels = [t('gatecrasher.result.start'), ...played.map(({ round }) => roundName(round))];
  return {
    title: t('gatecrasher.result.chart'),
    labels,
    values: labels.map((_, count) => scores.map((_, seat) => totalAfter(count, seat))),
  };
}

function awards(snapshot: Snapshot<Gatecrasher>): Award[] {
  const { played, scores } = snapshot.view;
  const scored = ofType(snapshot.events, 'scored');
  const did = (deed: string, round: Round, seat: Seat): boolean =>
    deed === 'wronged'
      ? round.accused.includes(seat) && guestsOf(round).includes(seat)
      : earnings(round, seat).some((why) => why === deed);
  return ['stayed', 'spotted', 'guessed', 'wronged'].flatMap((deed) =>
    awardForMost(
      t('gatecrasher.award.title', { deed }),
      scores.map(
        (_, seat) =>
          played.filter(
            (round, at) => did(deed, round, seat) && heldSeatAt(snapshot, seat, scored[at].at),
          ).length,
      ),
      (count) =>
        t('gatecrasher.award.reason', { deed, rounds: t('gatecrasher.award.rounds', { count }) }),
    ),
  );
}

export function report(snapshot: Snapshot<Gatecrasher>, names: string[], outcome: Outcome): Report {
  const { view } = snapshot;
  const points = view.scores[outcome.winners[0]];
  const columns = REASONS.map((why) => t('gatecrasher.column.why', { why }));
  const cellsOf = (seat: Seat): number[] =>
    REASONS.map(
      (why) =>
        POINTS[why] * view.played.filter((round) => earnings(round, seat).includes(why)).length,
    );
  const hasLostLead = view.scores.some((score, seat) => !view.isPlaying[seat] && score >= points);
  return {
    verdict: sentences([
      t('gatecrasher.result.verdict', { points, rounds: view.played.length }),
      hasLostLead && t('gatecrasher.result.retired'),
    ]),
    lines: {
      title: t('gatecrasher.result.title'),
      ...scoreGrid(view, names, columns, cellsOf),
      highlighted: outcome.winners,
      note: t('gatecrasher.result.note'),
    },
    standings: standings(view),
    awards: awards(snapshot),
  };
}
