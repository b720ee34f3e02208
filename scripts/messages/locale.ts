// What `Intl` knows of a language. It is asked at build time, since older browsers know less.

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

/** What stands between the items of a list, and before its last. */
export function jointsOf(language: string): [between: string, last: string] {
  // Parlour's English puts no comma before "and".
  const format = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const [, between, , last] = format.formatToParts(['1', '2', '3']);
  return [between.value, last.value];
}
