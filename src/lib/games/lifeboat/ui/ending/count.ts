import { list, sentences } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import type { Color } from '../../candies';
import { decisionOf } from '../../tie-break';
import type { View } from '../../types';
import { colorHeading, colorName } from '../words';

/** Tied colors share a place, and the next count takes the next place. */
export function placeOf({ inPlay, boat }: View, color: Color): number {
  return (
    new Set(inPlay.map((other) => boat[other]).filter((amount) => amount > boat[color])).size + 1
  );
}

export function ranked({ inPlay, boat }: View): Color[] {
  return [...inPlay].sort((a, b) => boat[b] - boat[a]);
}

export function colorsAt(view: View, place: number): Color[] {
  return view.inPlay.filter((color) => placeOf(view, color) === place);
}

function listColors([color, ...others]: Color[]): string {
  return list([colorHeading(color), ...others.map(colorName)]);
}

export function describeMost(view: View): string {
  const colors = colorsAt(view, 1);
  const count = view.boat[colors[0]];
  return colors.length === 1
    ? t('lifeboat.verdict.most', { color: colors[0], count })
    : t('lifeboat.verdict.most-tied', { colors: listColors(colors), count });
}

/** Where a tie-break follows, this names no winner. */
export function describeSecond(view: View): string {
  const colors = colorsAt(view, 2);
  const count = view.boat[colors[0] ?? view.inPlay[0]];
  const isOpen = decisionOf(view).ownEaten !== null;
  if (colors.length === 1) return t('lifeboat.verdict.second', { color: colors[0], count });
  if (colors.length === 0)
    return t(isOpen ? 'lifeboat.verdict.all-tied' : 'lifeboat.verdict.level', { count });
  return t(isOpen ? 'lifeboat.verdict.tied' : 'lifeboat.verdict.second-tied', {
    colors: listColors(colors),
    count,
  });
}

export function describeTieBreak(view: View, names: string[]): string | null {
  const { seconds, ownEaten, winners } = decisionOf(view);
  if (!ownEaten) return null;
  const count = ownEaten[winners[0]];
  if (winners.length === seconds.length) return t('lifeboat.verdict.unbroken', { count });
  const meals = [...seconds]
    .sort((a, b) => ownEaten[b] - ownEaten[a])
    .map((seat) => t('lifeboat.verdict.own', { name: names[seat], count: ownEaten[seat] }));
  return t('lifeboat.verdict.broken', { meals: list(meals) });
}

export function verdictOf(view: View, names: string[]): string {
  return sentences([
    colorsAt(view, 2).length > 0 && describeMost(view),
    describeSecond(view),
    describeTieBreak(view, names),
  ]);
}
