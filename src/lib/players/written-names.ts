import { withPlainDigits } from '../engine/digits';
import { bareName, withoutStop } from '../pasted/list-items';
import { DELIMITERS } from '../pasted/rows';
import { SEAT_LABEL } from './name-headings';
import { cleanName } from './names';

const NEXT_ITEM = /\s(?=[•●①-⑳]|\p{Nd}{1,2}(?:[.)][ \t]+|[．）])\S)/u;
const SEPARATOR = new RegExp(`[${DELIMITERS.join('')}]`);
const QUOTED_OR_SEPARATOR = new RegExp(`("[^"]*")|${SEPARATOR.source}`, 'g');
const LABEL = /^\p{L}[^:：,;\t，、；،؛]*[:：]/u;
const HEADING = /[:：][*_]{0,3}$|^#+ \D/;
const COMMA = /[,，、،]/;
const AND = / (?:and|&|y|et|und|e|و|和|と) /;

export function looksLikeList(text: string): boolean {
  return (
    [/[\n\r\u2028\u2029]/, NEXT_ITEM, SEPARATOR, SEAT_LABEL].some((sign) =>
      sign.test(text.trim()),
    ) || /^\s*(?:(\p{Nd}+[.)]|[-*•])\s|\p{Nd}+[．）]|[・①])/u.test(text)
  );
}

function itemsOf(line: string): string[] {
  return line
    .replace(QUOTED_OR_SEPARATOR, (_, quoted?: string) => quoted ?? '\n')
    .split('\n')
    .map(cleanName)
    .filter(Boolean);
}

/** Takes out "Players:", on a line of its own or before the names. */
function withoutHeading(line: string, headings: string[]): string {
  const text = cleanName(line);
  const label = LABEL.exec(line.trim())?.[0];
  if (HEADING.test(text) && itemsOf(line).length === 1) {
    headings.push(text);
    return '';
  }
  if (!label || !(SEAT_LABEL.test(label) || SEPARATOR.test(line))) return line;
  headings.push(label);
  return line.trim().slice(label.length);
}

/** "Ada, Bo and Cy." is three players, but may be two couples. */
function withoutSentenceEnd(line: string, areCouples: boolean): string {
  if (!COMMA.test(line)) return line;
  const sentence = withoutStop(line.trimEnd());
  const last = sentence.split(COMMA).at(-1)!;
  const end = ` ${last.trimStart()}`;
  const followsCouple = AND.test(sentence.slice(0, sentence.length - last.length));
  const isBetweenNames = !(areCouples || followsCouple) || end.search(AND) === 0;
  return isBetweenNames
    ? sentence.slice(0, sentence.length - last.length) + end.replace(AND, ',')
    : sentence;
}

/** A number with no mark after it is a name or part of one, unless the whole list counts up. */
function withoutCounting(items: string[]): string[] {
  const plain = items.map(withPlainDigits);
  if (items.length > 1 && plain.every((item, index) => item.startsWith(`${index + 1} `)))
    return items.map((item) => item.replace(/^\p{Nd}+ /u, ''));
  const isAlternating =
    items.length > 3 && plain.every((item, index) => index % 2 || item === `${index / 2 + 1}`);
  return isAlternating ? items.filter((_, index) => index % 2) : items;
}

/** Reads names as people write them: in a sentence or by lines, with numbers or bullets or none. */
export function readWrittenNames(
  lines: string[],
  areCouples: boolean,
): { names: string[]; headings: string[] } {
  const headings: string[] = [];
  const rows = lines
    .flatMap((line) => line.split(NEXT_ITEM))
    .map((line) => itemsOf(withoutSentenceEnd(withoutHeading(line, headings), areCouples)))
    .filter((items) => items.length > 0);
  // "4." is an empty line of a numbered list, and anywhere else a name that ends a sentence.
  const isNumbered = /^\d+\./.test(rows[0]?.[0] ?? '') && rows.length > 1;
  const names = withoutCounting(rows.flat())
    .map((item) => (!isNumbered && /^\d+\.$/.test(item) ? item.slice(0, -1) : bareName(item)))
    .filter(Boolean);
  return { names, headings };
}
