import { patterns } from 'virtual:messages/languages';
import type { Noun } from '../engine/catalog-entry';
import { isolateLeftToRight } from './bidi';
import { isSmallCount, plainDigitsLocale } from './compiled';
import { currentLanguage, directionOf, t } from './messages.svelte';

/** A formatter is slow to make, so each kind is made once for a language. */
function perLanguage<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made: Record<string, Formatter> = {};
  return () => (made[currentLanguage()] ??= make(currentLanguage()));
}

/** The browser's own variant of the language, if it has one, so that dates come in its order. */
function regional(language: string): string {
  const isVariant = (tag: string): boolean =>
    /^[a-z]+-[a-z]{2}$/i.test(tag) && tag.startsWith(`${language}-`);
  return globalThis.navigator?.languages?.find(isVariant) ?? language;
}

const PLAIN = { useGrouping: false, maximumFractionDigits: 3 };
const number = perLanguage((locale) => new Intl.NumberFormat(plainDigitsLocale(locale), PLAIN));
const day = perLanguage(
  (locale) => new Intl.DateTimeFormat(plainDigitsLocale(regional(locale)), { dateStyle: 'long' }),
);
const dayAndTime = perLanguage(
  (locale) =>
    new Intl.DateTimeFormat(plainDigitsLocale(regional(locale)), {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
);

function isolated(items: string[]): string[] {
  return directionOf(currentLanguage()) === 'rtl' ? items.map(isolateLeftToRight) : items;
}

/** Spanish "y" is "e" before the sound of an i, as in "Irene", "Hilda" and "Yvonne", but not "Hierro". */
const SOUNDS_LIKE_Y = /^(i|hi(?![ae])|h?í|y[b-df-hj-np-tv-z])/i;

/** An item with an "and" of its own, as a couple's name has. */
const PAIR = /[&＆]|\p{L} ?\+ ?\p{L}|\s(?:and|und|et|y|e)\s|\sو|.[和与]./u;

/** The "and" between such items. Most languages put a comma before their usual one. */
function widerAnd(and: string): string {
  const own = { de: ' sowie ', 'zh-Hans': '，以及' }[currentLanguage() as string];
  return own ?? t('list.separator').trimEnd() + and;
}

/** "Ada, Bo and Cy", or "Ada & Bo, and Cy & Dee". */
export function list(items: string[]): string {
  if (items.length < 2) return isolated(items).join('');
  const { between, and } = patterns[currentLanguage()];
  const last = and === ' y ' && SOUNDS_LIKE_Y.test(items.at(-1)!) ? ' e ' : and;
  const hasPairs = items.some((item) => PAIR.test(item));
  const fitted = (joint: string): string =>
    hasPairs && /\p{L}/u.test(joint) ? widerAnd(joint) : joint;
  const shown = isolated(items);
  return shown.slice(0, -1).join(fitted(between)) + fitted(last) + shown.at(-1);
}

/** "Ada, Bo, Cy". In most languages `Intl` has no list without its "and". */
export function commaList(items: string[]): string {
  return isolated(items).join(t('list.separator'));
}

/** Whole sentences, one after another. Japanese and Chinese put no space after their full stop. */
export function sentences(parts: (string | null | undefined | false)[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？][」』”）]?) /g, '$1');
}

export function listSeats(seats: number[], names: string[]): string {
  return list(seats.map((seat) => names[seat]));
}

function written(pattern: 'plus' | 'minus' | 'percent', size: number): string {
  return patterns[currentLanguage()][pattern].replace('#', formatScore(size));
}

/** With a true minus sign. */
export function formatScore(score: number): string {
  if (score < 0) return written('minus', -score);
  return isSmallCount(score) ? String(score) : number().format(score || 0);
}

export function signed(amount: number): string {
  return amount < 0 ? formatScore(amount) : written('plus', amount);
}

export function formatPercent(share: number): string {
  return written('percent', Math.round(share * 100));
}

export function formatDay(date: string): string {
  return day().format(new Date(date));
}

export function formatDayAndTime(date: string): string {
  return dayAndTime().format(new Date(date));
}

export function announceWinners(winners: number[], names: string[], noun: Noun): string {
  if (winners.length > 1 && winners.length === names.length) return t('result.everyone-wins');
  return t('result.winners', { noun, count: winners.length, names: listSeats(winners, names) });
}
