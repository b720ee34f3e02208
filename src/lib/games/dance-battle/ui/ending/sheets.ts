import type { Grid } from '../../../../components/scores/grid';
import type { Snapshot } from '../../../../engine/director';
import { ofType } from '../../../../engine/lists';
import { type NamesAt, namesOverTime } from '../../../../game-kit/names';
import { list } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import type { Dance } from '../../battles';
import type { DanceBattle, Event } from '../../types';
import { nameOfDance } from '../words';
import { type Round, roundsCalled, roundsDanced } from './rounds';

function fateOf(round: Event[], { player, square, inBattle }: Dance): string {
  if (ofType(round, 'won').some((won) => won.player === player)) return t('dance-battle.fate.wins');
  const [judged] = ofType(round, 'judged');
  if (judged?.seats.includes(player))
    return t(judged.isSharedWin ? 'dance-battle.fate.wins' : 'dance-battle.fate.judged');
  if (!inBattle) return t('dance-battle.fate.alone');
  const push = ofType(round, 'pushed').find(({ loser }) => loser === player);
  if (push) return t('dance-battle.fate.pushed', { square: push.square });
  for (const event of round) {
    if (!('square' in event) || event.square !== square) continue;
    if (event.type === 'eliminated')
      return t(event.seats.includes(player) ? 'dance-battle.fate.out' : 'dance-battle.fate.stays');
    if (event.type === 'tied')
      return t(event.seats.includes(player) ? 'dance-battle.fate.tied' : 'dance-battle.fate.stays');
    if (event.type === 'shielded')
      return t(event.loser === player ? 'dance-battle.fate.to-push' : 'dance-battle.fate.stays');
  }
  return t('dance-battle.fate.undecided');
}

/** Without it, the same dice would seem to score differently from one round to the next. */
function bonusSheets(rounds: Round[], namesAt: NamesAt): Grid[] {
  const rows = rounds.flatMap(({ round, events }) =>
    ofType(events, 'bonus').map(({ at, player, dmb }) => [namesAt(at)[player], round, dmb]),
  );
  const columns = [
    t('dance-battle.column.couple'),
    t('dance-battle.column.round'),
    t('dance-battle.column.bonus'),
  ];
  return rows.length > 0 ? [{ title: t('dance-battle.sheet.bonuses'), columns, rows }] : [];
}

export function sheets(snapshot: Snapshot<DanceBattle>, names: string[]): Grid[] {
  const namesAt = namesOverTime(snapshot, names);
  const rounds = snapshot.view.phase === 'over' ? roundsDanced : roundsCalled;
  const grids = rounds(snapshot.events).map(({ round, events }) => ({
    title: t('dance-battle.round', { round }),
    columns: [
      t('dance-battle.column.couple'),
      t('dance-battle.column.maneuver'),
      t('dance-battle.column.square'),
      t('dance-battle.column.dice'),
      t('dance-battle.column.points'),
      t('dance-battle.column.fate'),
    ],
    hasCaption: true,
    isCaptionBare: true,
    rows: ofType(events, 'danced').map((dance) => [
      namesAt(dance.at)[dance.player],
      t('dance-battle.sheet.maneuver', { maneuver: nameOfDance(dance), dc: dance.dc }),
      dance.square,
      list(dance.values.map(String)),
      dance.points,
      fateOf(events, dance),
    ]),
  }));
  return [...grids, ...bonusSheets(roundsCalled(snapshot.events), namesAt)];
}
