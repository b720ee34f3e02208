import loaders, { isStrict } from 'virtual:messages';
import { rightToLeft } from 'virtual:messages/languages';
import { type Message, messageFormatter, valuesIn } from './compiled';
import type { Translate } from './ids';
import { languageOfPart } from './part';

export const LANGUAGES = Object.keys(loaders);

const messages: Record<string, Map<string, Message>> = {};
const loadedBundles: Record<string, Record<string, boolean>> = {};
const translators: Record<string, Translate> = {};
let bundlesInUse: string[] = [];
let language = $state('en');
/** Differs from `language` while its bundles are on their way. */
let wantedLanguage = 'en';

export function tableLanguage(): string {
  return language;
}

/** The language of what is being rendered: the table's, unless that is inside `<InLanguage>`. */
export function currentLanguage(): string {
  return languageOfPart() ?? language;
}

export function directionOf(inLanguage: string): 'ltr' | 'rtl' {
  return rightToLeft.includes(inLanguage) ? 'rtl' : 'ltr';
}

async function load(bundles: string[], inLanguage: string): Promise<void> {
  const loaded = (loadedBundles[inLanguage] ??= {});
  const loadOne = async (bundle: string): Promise<void> => {
    const [ids, list] = (await loaders[inLanguage][bundle]()).default;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Messages never change once loaded.
    const known = (messages[inLanguage] ??= new Map());
    ids.forEach((id, at) => known.set(id, list[at]));
    loaded[bundle] = true;
  };
  await Promise.all(bundles.filter((bundle) => !loaded[bundle]).map(loadOne));
}

export function isLoaded(inLanguage: string): boolean {
  return bundlesInUse.every((bundle) => loadedBundles[inLanguage]?.[bundle]);
}

/** Loads every bundle that the page has asked for, in one more language. */
export async function loadLanguage(inLanguage: string): Promise<void> {
  while (!isLoaded(inLanguage)) await load(bundlesInUse, inLanguage);
}

/** Call before showing a bundle's messages: `home`, `app`, or a game's id. */
export async function loadMessages(bundles: string[]): Promise<void> {
  const added = bundles.filter((bundle) => !bundlesInUse.includes(bundle));
  bundlesInUse.push(...added);
  try {
    await Promise.all([
      load(bundles, language),
      wantedLanguage !== language && load(bundles, wantedLanguage),
    ]);
  } catch (error) {
    // Otherwise every later page would wait for it too, even that of a game with unsaved moves.
    const isMissing = (bundle: string): boolean =>
      added.includes(bundle) && !loadedBundles[language][bundle];
    bundlesInUse = bundlesInUse.filter((bundle) => !isMissing(bundle));
    throw error;
  }
}

/** Changes the table's language once it has loaded. The latest call wins. */
export async function setLanguage(next: string): Promise<void> {
  wantedLanguage = next;
  // With nothing to load it changes at once, so that a launch never fetches English as well.
  if (!isLoaded(next))
    await loadLanguage(next).catch((error) => {
      if (wantedLanguage === next) wantedLanguage = language;
      throw error;
    });
  if (wantedLanguage === next) language = next;
}

function makeTranslator(inLanguage: string): Translate {
  const format = messageFormatter(inLanguage, directionOf(inLanguage) === 'rtl');
  return (id, values = {}) => {
    const message = messages[inLanguage].get(id)!;
    const lacking = isStrict && valuesIn(message).find((name) => !(name in values));
    if (lacking) throw new Error(`The message ${id} needs the value ${lacking}.`);
    return format(message, values);
  };
}

/** Words messages in any language that is loaded. */
export function translator(inLanguage: string): Translate {
  return (translators[inLanguage] ??= makeTranslator(inLanguage));
}

/** Words a message in the current language. Call it while rendering, never as a module loads. */
export const t: Translate = (id, values) => translator(currentLanguage())(id, values);
