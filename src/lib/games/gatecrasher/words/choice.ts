import * as v from 'valibot';
import { lenient } from '../../../engine/record';
import { isNamed, type OwnList, ownListSchema, savedLists } from './own-lists';
import { THEMES } from './themes.svelte';

export interface WordChoice {
  /** Absent for all of them, with any that a later release adds. */
  themes?: string[];
  /** Copies, so that a game can still deal on a device that lacks the list. */
  lists?: OwnList[];
}

export const wordChoiceSchema: v.GenericSchema<unknown, WordChoice> = v.fallback(
  v.object({ themes: lenient(v.array(v.string())), lists: lenient(v.array(ownListSchema)) }),
  () => ({}),
);

/** Never nothing. A list that is saved here stands in for its copy, as it may have been edited. */
export function inPlay(choice: WordChoice, saved = savedLists()): Required<WordChoice> {
  const lists = (choice.lists ?? []).map((copy) => saved.find(isNamed(copy.name)) ?? copy);
  const themes = THEMES.filter((theme) => choice.themes?.includes(theme) ?? true);
  return { themes: themes.length + lists.length > 0 ? themes : THEMES, lists };
}
