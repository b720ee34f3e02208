import { withPlainDigits } from '../../engine/digits';
import { MAX_POINTS, tidy } from './sheet';

export type PointsProblem =
  'ambiguous' | 'two-numbers' | 'unfinished' | 'not-a-score' | 'too-large';

/** What other keyboards, input methods and autocorrection put for each sign. */
const SIGNS: [RegExp, string][] = [
  [/[\p{Pd}−ーｰ˗➖]/gu, '-'],
  [/[＋﹢➕]/g, '+'],
  [/[．。٫]/g, '.'],
  [/[，、،]/g, ','],
  [/[٬’]/g, "'"],
  [/\s+/g, ' '],
];

const FRACTIONS: Record<string, string> = { '¼': '.25', '½': '.5', '¾': '.75' };
const PLAIN = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/;
/** Thousands in threes, then perhaps decimals after another separator. */
const GROUPED = /^([1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;

function readNumber(text: string): number | PointsProblem {
  if (PLAIN.test(text)) return Number(text.replace(',', '.'));
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return 'ambiguous';
  const [, whole, , decimals = '0'] = text.match(GROUPED) ?? [];
  if (whole) return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  return /^[\d.,]+( [\d.,]+)+$/.test(text) ? 'two-numbers' : 'not-a-score';
}

/** Reads points as people type them: `-3`, `1,5`, `2½` or `12+5`, in any script. Blank clears the cell. */
export function parsePoints(typed: string): { points: number | null } | { problem: PointsProblem } {
  const text = SIGNS.reduce(
    (so, [signs, plain]) => so.replace(signs, plain),
    withPlainDigits(typed),
  )
    .replace(/ ?([¼½¾])/g, (_, fraction: string) => `${FRACTIONS[fraction]} `)
    .replace(/ ?([+-]) ?/g, '$1')
    .trim();
  if (text === '') return { points: null };
  if (/\d[+-]+$/.test(text)) return { problem: 'unfinished' };

  let total = 0;
  // Adding a negative number is the only sense in two signs together. Any other pair is a slip.
  for (const term of text.replaceAll('+-', '-').split(/(?=[+-])/)) {
    const amount = readNumber(term.replace(/^[+-]/, ''));
    if (typeof amount === 'string') return { problem: amount };
    if (amount > MAX_POINTS) return { problem: 'too-large' };
    total += term.startsWith('-') ? -amount : amount;
  }
  return Math.abs(total) <= MAX_POINTS ? { points: tidy(total) } : { problem: 'too-large' };
}
