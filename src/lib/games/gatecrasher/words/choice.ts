import * as v from 'valibot';
import { lenient } from '../../../engine/record';
import { isNamed, type OwnList, ownListSchema, savedLists } from './own-lists';
import { CHILDRENS_THEMES, THEMES } from './themes.svelte';

/** With nothing picked, the table plays with all of our themes. */
export interface WordChoice {
  themes?: string[];
  /** Copies, so that a game can still deal on a device that lacks the list. */
  lists?: OwnList[];
}

export const wordChoiceSchema: v.GenericSchema<unknown, WordChoice> = v.fallback(
  v.object({ themes: lenient(v.array(v.string())), lists: lenient(v.array(ownListSchema)) }),
  { themes: undefined, lists: undefined },
);

type Picks = Required<WordChoice>;

/** A list that is saved here stands in for its copy, as it may have been edited since. */
export function picksOf({ themes = [], lists = [] }: WordChoice, saved = savedLists()): Picks {
  return {
    themes: THEMES.filter((theme) => themes.includes(theme)),
    lists: lists
      .filter(({ name }, index) => lists.findIndex(isNamed(name)) === index)
      .map((copy) => saved.find(isNamed(copy.name)) ?? copy),
  };
}

export function kindOf({ themes, lists }: Picks): 'all' | 'children' | 'picked' {
  if (lists.length > 0) return 'picked';
  if (themes.length === 0) return 'all';
  return themes.join() === CHILDRENS_THEMES.join() ? 'children' : 'picked';
}

/** The themes and lists to draw from. Never none. */
export function inPlay(choice: WordChoice): (string | OwnList)[] {
  const { themes, lists } = picksOf(choice);
  return themes.length + lists.length > 0 ? [...themes, ...lists] : THEMES;
}

export function replaced({ themes, lists }: Picks, name: string, list?: OwnList): Picks {
  return {
    themes,
    lists: [...lists.filter((one) => !isNamed(name)(one)), ...(list ? [list] : [])],
  };
}

export function toggled(picks: Picks, item: string | OwnList): Picks {
  const { themes, lists } = picks;
  if (typeof item !== 'string')
    return replaced(picks, item.name, lists.some(isNamed(item.name)) ? undefined : item);
  const others = themes.filter((theme) => theme !== item);
  return { themes: themes.includes(item) ? others : [...others, item], lists };
}
