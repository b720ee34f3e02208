import type { Seat } from '../../../engine/game';
import type { PublicTable, TypedValue } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Typed } from '../../../runner/corrections';
import type { Move, Sweethearts } from '../types';

export function typedValues(move: Move, names: string[]): TypedValue<Sweethearts>[] {
  const highest = 10;
  if (move.type === 'number') {
    const label = t('sweethearts.typed.number', { name: names[move.player] });
    return [{ label, highest, value: move.number, withValue: (number) => ({ ...move, number }) }];
  }
  if (move.type !== 'roll' && move.type !== 'roll-off') return [];
  const label =
    move.type === 'roll'
      ? t('sweethearts.typed.roll')
      : t('sweethearts.typed.roll-off', { name: names[move.player] });
  return [{ label, highest, value: move.value, withValue: (value) => ({ ...move, value }) }];
}

/** By seat, the numbers that were tapped in for the round in play. */
export function typedNumbers({
  typed,
  snapshot,
}: PublicTable<Sweethearts>): Record<Seat, Typed<Extract<Move, { type: 'number' }>>> {
  const start = snapshot.events.findLast(({ type }) => type === 'round')?.at ?? 0;
  return Object.fromEntries(
    typed.flatMap(({ at, move }) =>
      move.type === 'number' && at > start ? [[move.player, { at, move }]] : [],
    ),
  );
}
