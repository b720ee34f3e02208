// A page that is built in English marks each text with its message's id, as `data-text`, and each
// `aria-label` as `data-label`. A message about a game has the game's id after its own.
import { findGame } from '../lib/games/catalog';
import { minutesRange } from '../lib/games/fit';
import { gameMessageId } from '../lib/language/ids';
import { LANGUAGES } from '../lib/language/messages.svelte';
import { templateWords } from '../lib/language/templates';
import type { LaunchPlan } from './script';

const MARK = /data-(?:text|label)="([^"]+)"/g;
/** The notices for browsers that cannot run the app stay in English. */
const NOT_TEXT = /<(script|style)\b.*?<\/\1>|<p [^>]*browser-notice.*?<\/p>/gs;
const TEXT = /aria-label=|>[^<]*\p{L}[^<]*</gu;

async function wordsIn(language: string, marks: string[]): Promise<string[]> {
  const word = await templateWords(language);
  const wordOf = (mark: string): string => {
    const [id, game] = mark.split(' ');
    if (!game) return word(id);
    const entry = findGame(game)!;
    return word(id, {
      title: word(gameMessageId(game, 'listing.title')),
      ...entry.seats,
      ...minutesRange(entry),
    });
  };
  return marks.map(wordOf);
}

/** The words of this page in every other language. */
export async function translationsOf(html: string): Promise<LaunchPlan> {
  html = html.replace(NOT_TEXT, '');
  const found = Array.from(html.matchAll(MARK), ([, mark]) => mark);
  if (found.length !== html.match(TEXT)?.length)
    throw new Error(
      'Each text of a prerendered page needs a data-text, and each label a data-label.',
    );
  const others = LANGUAGES.filter((language) => language !== 'en');
  const marks = [...new Set(found)];
  const words = await Promise.all(
    others.map(async (language) => [language, await wordsIn(language, marks)]),
  );
  return { marks, words: Object.fromEntries(words) };
}
