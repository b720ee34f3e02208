import type { Snapshot } from '../../../engine/director';
import type { Caption } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Sweethearts } from '../types';

export const LESSONS = ['story', 'crush', 'numbers', 'dance', 'rumor', 'gossip', 'win'] as const;
export type Lesson = (typeof LESSONS)[number];

/** The seats that act the lessons out. */
export const CAST = { lover: 0, beloved: 1, author: 2, holder: 3 };

export function openingLines({ options }: Snapshot<Sweethearts>, names: string[]): Caption[] {
  const cast = Object.fromEntries(Object.entries(CAST).map(([part, seat]) => [part, names[seat]]));
  return LESSONS.map((lesson) => {
    if (lesson === 'numbers')
      return {
        title: t(`sweethearts.opening.way.${options.way}`),
        text: t('sweethearts.opening.numbers.text'),
      };
    const subject = lesson === 'crush' && options.blindDate ? 'blind-date' : lesson;
    return {
      title: t(`sweethearts.opening.${subject}`),
      text: t(`sweethearts.opening.${subject}.text`, cast),
      sound: lesson === 'dance' ? 'dance' : lesson === 'rumor' ? 'note' : undefined,
    };
  });
}
