import type { Grid } from '../../../../components/scores/grid';
import type { Snapshot } from '../../../../engine/director';
import type { Outcome } from '../../../../engine/game';
import { ofType, ranking } from '../../../../engine/lists';
import type { Report } from '../../../../game-kit/game-ui';
import { t } from '../../../../language/messages.svelte';
import { isMastered } from '../../game-master';
import type { DanceBattle } from '../../types';
import { awards } from './awards';
import { roundsDanced } from './rounds';
import { verdictOf } from './verdict';

function finalScores(
  snapshot: Snapshot<DanceBattle>,
  names: string[],
  { scores, winners }: Outcome,
): Grid {
  const { view, events } = snapshot;
  const battles = ofType(events, 'danced').filter(({ inBattle }) => inBattle);
  // At a party every couple has the same one.
  const showsBonus = isMastered(snapshot);
  return {
    title: t('dance-battle.result.title'),
    columns: [
      t('dance-battle.column.couple'),
      t('dance-battle.column.fate'),
      ...(showsBonus ? [t('dance-battle.column.bonus')] : []),
      t('dance-battle.column.battles'),
      t('dance-battle.column.points'),
    ],
    rows: view.couples.map(({ outInRound, dmb }, seat) => [
      names[seat],
      outInRound === null
        ? t(winners.includes(seat) ? 'dance-battle.fate.wins' : 'dance-battle.fate.on-floor')
        : t('dance-battle.fate.out-in', { round: outInRound }),
      ...(showsBonus ? [dmb] : []),
      battles.filter(({ player }) => player === seat).length,
      scores[seat],
    ]),
    highlighted: winners,
    // Of the couples left by an early end, the one with more points comes first.
    order: ranking(
      view.couples.map(({ outInRound, total }) => outInRound ?? view.round + 1 + total),
    ),
    note: showsBonus ? t('dance-battle.result.note') : undefined,
    hasTotal: true,
    hasCaption: true,
    isCaptionBare: true,
  };
}

function standings({ view, events }: Snapshot<DanceBattle>): Report['standings'] {
  const rounds = roundsDanced(events);
  const running = view.couples.map(() => 0);
  const values = rounds.map(({ round, events: inRound }) => {
    for (const { player, points } of ofType(inRound, 'danced')) running[player] += points;
    return running.map((total, seat) =>
      (view.couples[seat].outInRound ?? Infinity) >= round ? total : null,
    );
  });
  return {
    title: t('dance-battle.result.chart'),
    labels: [
      t('dance-battle.result.start'),
      ...rounds.map(({ round }) => t('dance-battle.round', { round })),
    ],
    values: [view.couples.map(() => 0), ...values],
  };
}

export function report(snapshot: Snapshot<DanceBattle>, names: string[], outcome: Outcome): Report {
  return {
    verdict: verdictOf(snapshot),
    lines: finalScores(snapshot, names, outcome),
    standings: standings(snapshot),
    awards: awards(snapshot, names),
  };
}
