import { bareName } from '../../../pasted/list-items';
import { cellsAt, filledCells, type Row, textsOf } from '../../../pasted/rows';
import {
  type Column,
  columnsOf,
  findTable,
  type LeftOut,
  type TableKind,
} from '../../../pasted/table';
import { FIT, fitOfHeading } from '../../../players/name-headings';
import { type ReadNames, readNameList } from '../../../players/name-list';
import { cleanName, nameKey, withoutPiles } from '../../../players/names';

export const MOST_WORDS = 200;

/** A list may be in any language, whichever the app is in. */
const HEADING =
  /^(?:(?:pass)?words?|palabras?|contraseñas?|mots?(?: de passe)?|(?:pass)?w(?:ort|örter)|palavras?|senhas?|単語|合?言葉|词语|单词|暗号|(?:ال)?كلم(?:ة|ات)(?: السر)?)[:：,;]*$/iu;

const TITLE = /^#|[:：]/;

const isHeading = (cell: string): boolean => HEADING.test(cell);
const isRecord = (row: Row): boolean => filledCells(row).length > 1;

const WORD_TABLE: TableKind = {
  // In the midst of other words, "word" is one of them.
  headerScore(row, index, rows) {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const isAtTop =
      above?.row !== row.row - 1 ||
      TITLE.test(above.text) ||
      filledCells(above).length < filledCells(row).length;
    const fits = below && index < 4 && isAtTop && row.cells.some(isHeading);
    return fits ? filledCells(row).length : 0;
  },
  isRecord,
  hasValue: () => false,
  titleLength: () => 0,
};

/** A bullet keeps "name" or "guest" from being taken for a heading where it is a word. */
function withWordsMarked(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const isWord = (line: string, index: number): boolean => {
    const fit = fitOfHeading(line.trim());
    if (/[:：]/.test(line)) return false;
    return fit === FIT.person || (fit > FIT.none && Boolean(lines[index - 1]?.trim()));
  };
  const isLone = (line: string): boolean => /^[\p{L}\p{M} ]+$/u.test(line);
  return lines
    .map((line, at) => (isLone(line) && isWord(line, at) ? `- ${line}` : line))
    .join('\n');
}

/** What a column headed "Word" holds, or else what a list of names would. */
function readItems(text: string, picked?: number[]): ReadNames {
  const table = findTable(text, WORD_TABLE);
  if (!table) return { isTooLong: true };
  const { header, rows, leftOut } = table;
  if (!header?.cells.some(isHeading)) return readNameList(withWordsMarked(text), false, picked);
  if (!isRecord(header)) {
    const read = readNameList(
      withWordsMarked(rows.map(({ source }) => source).join('\n')),
      false,
      picked,
    );
    if ('names' in read) read.leftOut.rows.unshift(...textsOf([...leftOut, header]));
    return read;
  }
  const columns = columnsOf(table);
  const used = columns.filter(({ label }) => isHeading(label));
  const blank = rows.filter(({ cells }) => !used.some(({ index }) => cells[index]));
  return {
    names: used.flatMap(({ index }) => cellsAt(rows, index).map(bareName)).filter(Boolean),
    leftOut: {
      rows: textsOf([...leftOut, ...blank]),
      columns: columns.filter((column) => !used.includes(column)).map(({ label }) => label),
    },
  };
}

export type ReadWords =
  | { words: string[]; repeats: string[]; leftOut: LeftOut }
  | { doubt: Column[] }
  | { isTooLong: true };

/**
 * `picked` is the answer to an earlier `doubt`. A line that is one of the `known` words, those of the
 * list being edited, stays as it is, whatever commas or numbers it has.
 */
export function readWords(text: string, picked?: number[], known: string[] = []): ReadWords {
  const lines = known.length > 0 ? text.split('\n') : [text];
  const isKnown = (line: string): boolean => known.includes(line.trim());
  const read = readItems(lines.filter((line) => !isKnown(line)).join('\n'), picked);
  if (!('names' in read)) return read;
  const all = [...lines.filter(isKnown).map(cleanName), ...read.names.map(withoutPiles)];
  const keys = all.map(nameKey);
  const isFirst = (_: string, index: number): boolean => keys.indexOf(keys[index]) === index;
  const words = all.filter(isFirst);
  if (words.length > MOST_WORDS) return { isTooLong: true };
  const repeats = new Set(all.filter((word, index) => !isFirst(word, index)));
  return { words, repeats: [...repeats], leftOut: read.leftOut };
}
