import { getContext, setContext } from 'svelte';
import type { Caption } from './game-ui';

export interface Translation extends Pick<Caption, 'news' | 'title' | 'text' | 'note'> {
  language: string;
}

/** The host's line, and the same in the languages of the guests whom it concerns. */
export interface TranslatedLine {
  line: Caption;
  translations: Translation[];
}

const KEY = Symbol('translations');

export function offerTranslations(get: () => TranslatedLine | null): void {
  setContext(KEY, get);
}

export function offeredTranslations(): (() => TranslatedLine | null) | undefined {
  return getContext(KEY);
}

/**
 * As much of a line's translations as `shown` says itself. A screen may hold the host's line back,
 * as while dice tumble, or change a part of it.
 */
export function translationsOf(
  shown: Caption,
  { line, translations }: TranslatedLine,
): Translation[] {
  if (line.title !== shown.title) return [];
  const ifShown = (part: 'news' | 'text' | 'note', words?: string): string | undefined =>
    line[part] && shown[part]?.includes(line[part]) ? words : undefined;
  return translations.map(({ language, news, title, text, note }) => ({
    language,
    news: ifShown('news', news),
    title,
    text: ifShown('text', text),
    note: ifShown('note', note),
  }));
}

/** Those that show together. More would crowd out the scene, or on the shortest phones the buttons. */
export function pagesOf(translations: Translation[]): Translation[][] {
  const size = globalThis.matchMedia?.('(max-height: 39rem)').matches ? 1 : 2;
  return Array.from({ length: Math.ceil(translations.length / size) }, (_, page) =>
    translations.slice(page * size, (page + 1) * size),
  );
}
