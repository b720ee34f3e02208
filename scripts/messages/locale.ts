// What `Intl` knows of a language. It is asked at build time, since older browsers know less.
import { type Patterns, plainDigitsLocale } from '../../src/lib/language/compiled.ts';

interface TextInfo {
  direction: string;
}

export function isRightToLeft(language: string): boolean {
  const locale: Intl.Locale & { textInfo?: TextInfo; getTextInfo?(): TextInfo } = new Intl.Locale(
    language,
  );
  return (locale.getTextInfo?.() ?? locale.textInfo)?.direction === 'rtl';
}

export function ownName(language: string): string {
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const [first, ...rest] = names.of(language) ?? language;
  return first.toLocaleUpperCase(language) + rest.join('');
}

export function patternsOf(language: string): Patterns {
  // Parlour's English puts no comma before "and".
  const list = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const [, between, , and] = list.formatToParts(['1', '2', '3']);
  const written = (value: number, options: Intl.NumberFormatOptions): string =>
    value.toLocaleString(plainDigitsLocale(language), options).replace('1', '#');
  return {
    between: between.value,
    and: and.value,
    plus: written(1, { signDisplay: 'always' }),
    minus: written(-1, {}).replace('-', '−'),
    percent: written(0.01, { style: 'percent' }),
  };
}
