// Runs at the top of every built page, before the app has loaded.
import { isInstalledApp } from '../lib/device/app/installed';
import { guestsHere } from '../lib/device/guests-here';
import { markPageLanguage, preferredLanguage } from '../lib/device/language';
import { lastGame } from '../lib/device/last-game';

/** What only the device can choose from, by language. The build writes one into each page. */
export interface LaunchPlan {
  /** The addresses of the messages that the page will load. */
  bundles?: Record<string, string[]>;
  /** For the page that opens a stored game: what it will load for each, by the game's id. */
  games?: Record<string, { files: string[]; bundles: Record<string, string[]> }>;
  /** For a page that is built in English: its `marks`, and their words in that order. See `words.ts`. */
  marks?: string[];
  words?: Record<string, string[]>;
  /** Home's boxes: for each number of guests, the place of each box as a digit. */
  places?: string[];
}

declare const plan: LaunchPlan;

function preload(href: string): void {
  // Vite links a game's styles itself, after the page's own.
  const kind = href.endsWith('.css')
    ? { rel: 'preload', as: 'style', crossOrigin: '' }
    : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href }));
}

function fillIn(words: string[]): void {
  const wordOf = (mark: string): string => words[plan.marks!.indexOf(mark)];
  for (const element of document.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset;
    // The app takes over this text node, so it must stay.
    if (text) element.lastChild!.nodeValue = wordOf(text);
    if (label) element.setAttribute('aria-label', wordOf(label));
  }
}

/** Before the first paint, so that no box moves from under a finger when the app starts. */
function putBoxesInOrder(places: string): void {
  document
    .querySelectorAll<HTMLElement>('.shelf > *')
    .forEach((box, index) => (box.style.order = places[index]));
}

/** Marks a button that is pressed too early, for its component to act on as it mounts. */
function keepEarlyTaps(): void {
  for (const button of document.querySelectorAll('button'))
    button.addEventListener('click', () => {
      document.querySelector('[data-pressed]')?.removeAttribute('data-pressed');
      button.dataset.pressed = '';
    });
}

const root = document.documentElement;
const language = preferredLanguage();
const words = plan.words?.[language];
const guests = guestsHere().length;
const places = guests > 0 && plan.places?.[Math.min(guests, plan.places.length - 1)];

markPageLanguage(language);
plan.bundles?.[language].forEach(preload);

const game = plan.games?.[lastGame()];
// Once the page's own files, which it needs sooner, have been asked for.
if (game?.files)
  addEventListener('DOMContentLoaded', () =>
    [...game.files, ...game.bundles[language]].forEach(preload),
  );

if (plan.words) {
  root.toggleAttribute('data-installed', isInstalledApp());
  root.toggleAttribute('data-preparing', Boolean(words || places));
  addEventListener('DOMContentLoaded', () => {
    root.removeAttribute('data-preparing');
    if (words) fillIn(words);
    if (places) putBoxesInOrder(places);
    keepEarlyTaps();
  });
}
