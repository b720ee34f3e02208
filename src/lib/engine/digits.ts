const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = '〇一二三四五六七八九';

/** Unicode keeps every script's digits in runs of ten, from zero, and some runs are adjacent. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0)!;
  let start = code;
  while (DIGIT.test(String.fromCodePoint(start - 1))) start -= 1;
  return (code - start) % 10;
}

/** 十二 and 一二 are 12. Hundreds stay unread, since 百二 is 102 in Japanese and 120 in Chinese. */
function readHan(numeral: string): string {
  const [whole, tens, ones] = /^([^十]?)十([^十]?)$/.exec(numeral) ?? [];
  const row = whole ? (tens || '一') + (ones || '〇') : numeral;
  const digits = [...row.replaceAll('零', '〇')].map((digit) => HAN_DIGITS.indexOf(digit));
  return digits.includes(-1) ? numeral : digits.join('');
}

/** Typed text with any script's digits as 0 to 9, and without the invisible marks of a paste. */
export function withPlainDigits(typed: string): string {
  return typed
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replace(/[〇零一二三四五六七八九十百千]+/g, readHan)
    .replace(/[\p{Cf}\ufe0f]/gu, '')
    .trim();
}

/** Null for anything but digits. */
export function parseCount(typed: string): number | null {
  const text = withPlainDigits(typed);
  return /^\d+$/.test(text) ? Number(text) : null;
}
