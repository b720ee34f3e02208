import type { Snapshot } from '../../engine/director';
import { type DanceBattle, type Entrant, MODIFIER } from './types';

export function hasStats({
  dex = MODIFIER.usual,
  int = MODIFIER.usual,
  nobility,
  bonus,
  master,
  partners,
}: Entrant): boolean {
  return (
    dex !== MODIFIER.usual ||
    int !== MODIFIER.usual ||
    Boolean(nobility || bonus || master || partners)
  );
}

/** False for a party, where the host does more and shows less. */
export function isMastered({
  options,
  players,
  view,
}: Pick<Snapshot<DanceBattle>, 'options' | 'players' | 'view'>): boolean {
  return (
    options.gameMaster ??
    Boolean(
      options.placesByHand ||
      options.tellsBattles ||
      view.rules.maneuvers ||
      players.some(hasStats),
    )
  );
}
