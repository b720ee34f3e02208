import { readBundles } from '../../scripts/messages/catalogs';
import { compileMessage } from '../../scripts/messages/compile';
import { COMPUTER_COUPLES, COMPUTER_NAMES } from '../../src/lib/players/names';
import { NAMES } from './player.js';
import { LONG_NAMES } from './tour.js';

const latinWords = (text) => text.match(/[a-z]{2,}/gi) ?? [];
const textsIn = (message) =>
  [message]
    .flat()
    .flatMap((piece) =>
      typeof piece === 'string'
        ? piece.replace(/<\/?\w+>/g, ' ')
        : Object.values(piece[2] ?? {}).flatMap(textsIn),
    );
const arabic = Object.values(readBundles('ar')).flatMap(Object.values);

/** Names keep their letters, and the Arabic has a few words such as "CSV". */
const KNOWN_WORDS = new Set(
  [
    ...[...NAMES, ...LONG_NAMES, ...COMPUTER_NAMES, ...COMPUTER_COUPLES, 'Guest'],
    ...arabic.flatMap((source) => textsIn(compileMessage(source))),
  ].flatMap(latinWords),
);

const isCutName = (word, text) =>
  text.includes(`${word}…`) && LONG_NAMES.some((name) => name.startsWith(word));

/** In Arabic text, such a word has bypassed the catalogs. */
export const hasStrayLatin = (text) =>
  latinWords(text).some((word) => !KNOWN_WORDS.has(word) && !isCutName(word, text));
export const hasArabic = (text) => /\p{Script=Arabic}/u.test(text);

/** Runs in the page. Changes the browser's language, and waits until the page has followed. */
async function speak(language) {
  Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
  dispatchEvent(new Event('languagechange'));
  // A test's clock fakes requestAnimationFrame, but a new observer reports in a real frame.
  const frame = () =>
    new Promise((resolve) =>
      new ResizeObserver((_, observer) => {
        observer.disconnect();
        setTimeout(resolve);
      }).observe(document.body),
    );
  do await frame();
  while (document.documentElement.lang !== language);
  // Boards measure themselves, and draw again in the next frame.
  await frame();
}

/** Looks at the page in each language. It ends in English, by which the tests find their way. */
export async function inEachLanguage(page, languages, look) {
  for (const language of languages) {
    await page.evaluate(speak, language);
    await look(language);
  }
  await page.evaluate(speak, 'en');
}

/** Runs in the page. Everything that can be seen or heard, each with the language that it is marked as. */
export function markedTexts() {
  const elements = [...document.querySelectorAll('body > div *')].filter(
    // SvelteKit's announcer keeps a copy of the title from the last navigation.
    // The table under a cover is unseen, and is worded again when it comes back.
    (element) => !element.matches('script, style, #svelte-announcer, div[inert] *'),
  );
  const spoken = ['aria-label', 'aria-valuetext', 'placeholder', 'title', 'alt'];
  return [
    { text: document.title, lang: document.documentElement.lang },
    ...elements.flatMap((element) =>
      [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...spoken.map((name) => element.getAttribute(name) ?? ''),
      ]
        .filter((text) => text.trim())
        .map((text) => ({ text, lang: element.closest('[lang]').lang })),
    ),
  ];
}
