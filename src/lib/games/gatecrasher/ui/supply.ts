import * as v from 'valibot';
import type { Snapshot } from '../../../engine/director';
import type { Random } from '../../../engine/random';
import { crasherCount, playingSeats } from '../deal';
import type { Gatecrasher, Theme } from '../types';
import { drawPassword, passwordIn, wordChoiceSchema } from '../words';
import { idsOf, THEMES } from '../words/themes.svelte';

export async function supply(
  { view, options }: Snapshot<Gatecrasher>,
  random: Random,
  language: string,
): Promise<Gatecrasher['supply']> {
  const password = await drawPassword(v.parse(wordChoiceSchema, options.words), language, random);
  const themeId = THEMES.find((theme) => idsOf(theme).some((id) => id === password.id));
  return {
    password: { ...password, ...(themeId && { themeId }) },
    crasherCount: crasherCount(playingSeats(view).length, options.crashers),
  };
}

/** A theme in any language, for those who may not know its password. */
export function themeIn(language: string, { theme, themeId = '' }: Theme): string {
  if (!THEMES.includes(themeId)) return theme;
  return passwordIn(language, { theme, word: '', id: idsOf(themeId)[0] }).theme;
}
