import type { Snapshot } from '../../../../engine/director';
import type { Logged } from '../../../../engine/game';
import { playersAt } from '../../../../game-kit/names';
import { isolate } from '../../../../language/bidi';
import { isStandIn } from '../../../../players/holders';
import type { Dance } from '../../battles';
import type { DanceBattle } from '../../types';
import { partnersOf } from '../words';

/** The partner who rolled one of a dance's dice, or '' where that was the couple as a whole. */
export function rollerOf(
  snapshot: Snapshot<DanceBattle>,
  { player, at }: Logged<Dance>,
  die: number,
): string {
  const couple = playersAt(snapshot, at)[player];
  return isStandIn(couple) ? '' : isolate(partnersOf(couple)[die]);
}
