import type { Snapshot } from '../../../../engine/director';
import { isolate } from '../../../../language/bidi';
import { t } from '../../../../language/messages.svelte';
import { isStandIn } from '../../../../players/holders';
import type { DanceBattle } from '../../types';
import { partnersOf } from '../words';

/** Null where the last couple on the floor has won. */
export function winOnPoints({ view, events }: Snapshot<DanceBattle>): string | null {
  const last = events.at(-1)?.type;
  const values = { count: view.winners.length, points: view.couples[view.winners[0]].total };
  if (last === 'ended-early') return t('dance-battle.result.early', values);
  return last === 'judged' ? t('dance-battle.result.judged', { points: values.points }) : null;
}

export function verdictOf(snapshot: Snapshot<DanceBattle>): string {
  const { view, players } = snapshot;
  const { round } = view;
  const [seat] = view.winners;
  // The scores would then seem to name another winner, so the verdict says why they do not.
  const isOutscored = view.couples.some(({ total }) => total > view.couples[seat].total);
  const winner = players[seat];
  // Two guests are named in the headline already.
  const [one, other] = winner.guests || isStandIn(winner) ? [] : partnersOf(winner).map(isolate);
  return (
    winOnPoints(snapshot) ??
    (one && other
      ? t('dance-battle.result.partners', { one, other, round, isOutscored })
      : t('dance-battle.result.verdict', { round, isOutscored }))
  );
}
