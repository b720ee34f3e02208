import type { Snapshot } from '../../../engine/director';
import type { Caption } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Sweethearts } from '../types';

export const LESSONS = ['story', 'crush', 'numbers', 'dance', 'rumor', 'gossip', 'win'] as const;

/** The seats that act the lessons out. */
export const CAST = { lover: 0, beloved: 1, author: 2, holder: 3 };

export function openingLines(_: Snapshot<Sweethearts>, names: string[]): Caption[] {
  const cast = Object.fromEntries(Object.entries(CAST).map(([part, seat]) => [part, names[seat]]));
  return LESSONS.map((lesson) => ({
    title: t(`sweethearts.opening.${lesson}`),
    text: t(`sweethearts.opening.${lesson}.text`, cast),
    sound: lesson === 'dance' ? 'dance' : lesson === 'rumor' ? 'note' : undefined,
  }));
}
