// Runs at the top of every built page, before the app has loaded.
import { isInstalledApp } from '../lib/device/app/installed';
import { guestsHere } from '../lib/device/guests-here';
import { markPageLanguage, preferredLanguage } from '../lib/device/language';

/** What only the device can choose from, by language. The build writes one into each page. */
export interface LaunchPlan {
  /** The addresses of the messages that the page will load. */
  bundles?: Record<string, string[]>;
  /** For a page that is built in English: its `marks`, and their words in that order. See `words.ts`. */
  marks?: string[];
  words?: Record<string, string[]>;
  /** Home's boxes: for each number of guests, the place of each box as a digit. */
  places?: string[];
}

declare const plan: LaunchPlan;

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
for (const href of plan.bundles?.[language] ?? [])
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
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
