import { withPlainDigits } from '../engine/digits';
import { cleanName } from './names';

export interface NameList {
  names: string[];
  /** Headings and columns that were taken for something other than names. */
  leftOut: string[];
}

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]|\s(?=[•●①-⑳]|\p{Nd}{1,2}(?:[.)][ \t]+|[．）])\S)/u;
const SEPARATOR = /[,;\t，、；،؛]/;
const QUOTED_OR_SEPARATOR = new RegExp(`("[^"]*")|${SEPARATOR.source}`, 'g');
const LIST_MARK =
  /^(?:[-*+>–—]\s+|[•◦▪▫‣·・●○■□☐☑✓①-⑳]\s*|[-*–—](?=\p{L})|\[[ xX]?\]\s*|[(#（]?\p{Nd}{1,3}(?:[.):．）：]+(?!\p{Nd})|\s+[-–—]\s)\s*|#\d+\s+|\(?[a-z]\)\s+)+/u;
const RULED_LINE = /^(?:[-*–—]|[-*–—_=]{3,})$/;
const NUMBER = /^[-−+]?\p{Nd}+(?:[.٫]\p{Nd}+)?$/u;
/** A list may be in any language, whichever the app is in. */
const PEOPLE = `(?:${[
  '(?:(?:player|guest|first|full) )?(?:name|player|couple|guest)s?',
  'nombres?|jugador(?:es)?|parejas?|invitados?',
  '(?:pré)?noms?|joueurs?|invités?',
  '(?:vor)?namen?|spieler|paare?|gäste',
  'nomes?|jogador(?:es)?|casal|casais|convidados?',
  'お?名前|氏名|プレイヤー|参加者|ペア',
  '姓名|名字|玩家|组合',
  '(?:ال)?(?:اسم|أسماء|لاعب(?:ون|ين|ات)?|ضيوف|ثنائيات)',
].join('|')})`;
const AND = '(?:and|&|y|et|und|e|و|和|と)';
const NAME_COLUMN = new RegExp(`^${PEOPLE}$`, 'i');
const SEAT_LABEL = new RegExp(`^${PEOPLE}(?: ?\\p{Nd}+)? ?[:：]`, 'iu');
const LABEL = /^\p{L}[^:：,;\t，、；،؛]*[:：]/u;
const HEADING = /[:：][*_]*$|^#+ \D|^sep=.$/;
/** The end of a sentence, unless it ends an initial, as in "Sam B.", or "Jr.". */
const LAST_WORD_AND_STOP = /(^|\s)(?![JS]r\.)([^\s.]{2,})[.!。]$/u;

export function looksLikeList(text: string): boolean {
  return (
    [LINE_BREAK, SEPARATOR, SEAT_LABEL].some((sign) => sign.test(text.trim())) ||
    /^\s*(?:(\p{Nd}+[.)]|[-*•])\s|\p{Nd}+[．）]|[・①])/u.test(text)
  );
}

function cellsOf(line: string): string[] {
  return line
    .replace(QUOTED_OR_SEPARATOR, (_, quoted?: string) => quoted ?? '\n')
    .split('\n')
    .map(cleanName);
}

function bareName(cell: string): string {
  return cell
    .replace(LIST_MARK, '')
    .replace(LAST_WORD_AND_STOP, '$1$2')
    .replace(/^["“„«「](.*)["”“»」]$/, '$1')
    .trim();
}

/** Takes out "Players:", on a line of its own or before the names. */
function withoutHeadings(lines: string[], leftOut: string[]): string[] {
  return lines.flatMap((line) => {
    const text = cleanName(line);
    const label = LABEL.exec(line.trim())?.[0];
    if (HEADING.test(text) && cellsOf(line).filter(Boolean).length === 1) {
      leftOut.push(text);
      return [];
    }
    if (!label || !(SEAT_LABEL.test(label) || SEPARATOR.test(line))) return [line];
    leftOut.push(label);
    return [line.trim().slice(label.length)];
  });
}

/** "Ada, Bo and Cy." is three players, but may be two couples. */
function withoutSentenceEnd(line: string, areCouples: boolean): string {
  if (!/[,，、،]/.test(line)) return line;
  return line
    .trimEnd()
    .replace(LAST_WORD_AND_STOP, '$1$2')
    .replace(new RegExp(`(?:[,،] *${areCouples ? '' : '| '})${AND} (?=[^,，、،]+$)`), ',');
}

/** From a spreadsheet's rows: the column headed "Name", or else every one that is not of numbers. */
function nameCells(rows: string[][], leftOut: string[]): string[] {
  const named =
    rows.length > 1 ? rows[0].findIndex((cell) => NAME_COLUMN.test(bareName(cell))) : -1;
  if (named >= 0) {
    leftOut.push(...rows[0].filter(Boolean));
    return rows.slice(1).map((row) => row[named] ?? '');
  }
  const isNumbers = (column: number): boolean => {
    const cells = rows.filter((row) => row.length > 1 && row[column]).map((row) => row[column]);
    return cells.length > 1 && cells.every((cell) => NUMBER.test(cell));
  };
  const numberColumns = rows[0]?.map((_, column) => isNumbers(column)) ?? [];
  return rows.flatMap((row) =>
    row.filter((cell, column) => {
      const isNumber = row.length > 1 && numberColumns[column];
      if (isNumber && cell) leftOut.push(cell);
      return !isNumber;
    }),
  );
}

/** A number with no mark after it is a name or part of one, unless the whole list counts up. */
function withoutCounting(cells: string[]): string[] {
  const plain = cells.map(withPlainDigits);
  if (cells.length > 1 && plain.every((cell, index) => cell.startsWith(`${index + 1} `)))
    return cells.map((cell) => cell.replace(/^\p{Nd}+ /u, ''));
  const isAlternating =
    cells.length > 3 && plain.every((cell, index) => index % 2 || cell === `${index / 2 + 1}`);
  return isAlternating ? cells.filter((_, index) => index % 2) : cells;
}

/** Reads names as people write them: by lines, commas, semicolons or tabs, marked or not. */
export function readNameList(text: string, areCouples = false): NameList {
  const leftOut: string[] = [];
  const rows = withoutHeadings(text.split(LINE_BREAK), leftOut)
    .map((line) => cellsOf(withoutSentenceEnd(line, areCouples)))
    .filter((cells) => cells.some(Boolean));
  const cells = withoutCounting(nameCells(rows, leftOut).filter(Boolean));
  // "4." is an empty line of a numbered list, and anywhere else a name that ends a sentence.
  const isNumbered = /^\d+\./.test(rows[0]?.[0] ?? '') && rows.length > 1;
  const names = cells
    .map((cell) => (!isNumbered && /^\d+\.$/.test(cell) ? cell.slice(0, -1) : bareName(cell)))
    .filter((name) => name !== '' && !RULED_LINE.test(name));
  return { names, leftOut };
}
