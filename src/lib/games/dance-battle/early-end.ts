import type { Action, Snapshot } from '../../engine/director';
import { type Random, rollDie } from '../../engine/random';
import { decide } from './bot';
import { firstRoundOf } from './floor';
import { hasAnyoneDanced } from './round';
import type { DanceBattle, MoveOf, View } from './types';

/** True while stopping would count a round that only some have danced, or leave no round at all. */
export function isRoundHalfDanced(view: View): boolean {
  if (view.phase === 'maneuver')
    return view.round === firstRoundOf(view.rules) || hasAnyoneDanced(view);
  return view.phase === 'dice' || view.phase === 'push';
}

/** The host picks as a gentle computer player would. A real die that is typed in stands. */
export function beforeEarlyEnd(
  { view, draft }: Snapshot<DanceBattle>,
  random: Random,
): Action<DanceBattle> | null {
  if (!isRoundHalfDanced(view)) return null;
  const [player] = view.pending;
  if (view.phase === 'dice') {
    const values = [draft?.firstDie ?? rollDie(random, 20), rollDie(random, 20)];
    return { moves: [{ type: 'dice', player, values }], draft: {} };
  }
  const move = decide(view, player, random) as MoveOf<'maneuver' | 'push'>;
  return { moves: [{ ...move, byHost: true }] };
}
