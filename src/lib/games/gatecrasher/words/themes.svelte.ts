import { ids, loaders } from 'virtual:word-lists/gatecrasher';

export interface Password {
  theme: string;
  word: string;
  /** Only our own words have one. */
  id?: string;
}

export const THEMES = Object.keys(ids);
/** The id of a list's title says who it is for. */
export const CHILDRENS_THEMES = THEMES.filter((theme) => ids[theme][0] === '(children)');

let loaded: Record<string, Record<string, string[]> | undefined> = $state.raw({});
const loading: Record<string, Promise<void> | undefined> = {};

/** After a failure, the next call tries again. */
export function loadWords(language: string): Promise<void> {
  const load = Object.hasOwn(loaders, language) ? loaders[language] : loaders.en;
  return (loading[language] ??= load().then(
    (lists) => void (loaded = { ...loaded, [language]: lists }),
    (error) => {
      delete loading[language];
      throw error;
    },
  ));
}

/** Undefined until the language has loaded. */
export function themeName(language: string, theme: string): string | undefined {
  return loaded[language]?.[theme][0];
}

export function idsOf(theme: string): string[] {
  return ids[theme].slice(1);
}

/** Undefined for an unknown id, and until the language has loaded. */
export function wordById(language: string, id: string): Password | undefined {
  const theme = THEMES.find((one) => ids[one].includes(id, 1));
  const texts = theme && loaded[language]?.[theme];
  return texts ? { theme: texts[0], word: texts[ids[theme].indexOf(id)], id } : undefined;
}

/** The same password in another language once that has loaded, and otherwise its own text. */
export function passwordIn(language: string, password: Password): Password {
  if (!password.id) return password;
  if (!loaded[language]) loadWords(language).catch(() => {});
  return wordById(language, password.id) ?? password;
}
