import { cellsAt, filledCells, isNumeric, type Row, textsOf } from '../../../../../pasted/rows';
import { findTable, type LeftOut, type Table, type TableKind } from '../../../../../pasted/table';
import { partnersIn } from '../../../../../players/names';
import { bareName } from '../../../../../pasted/list-items';
import type { Entrant } from '../../../types';
import type { Person } from '../abilities';
import { readColumns, statOfHeading } from './columns';
import { entrantsOf, isWhole } from './entrants';
import { figuresIn, LONGEST_LINE, numbersIn, readLine } from './lines';
import { BadRow, type CoupleProblem, type Sheet, type Stat } from './stats';

export type PastedCouples =
  { entries: Entrant[]; people: Person[]; leftOut: LeftOut } | { problem: CoupleProblem } | null;

interface Reading {
  sheets: Sheet[];
  rest: string[];
  columns: string[];
}

/** Of numbers that have neither labels nor a header. */
const USUAL_ORDER: Stat[] = ['dex', 'int', 'nobility', 'bonus'];

const hasDigit = (text: string): boolean => /\p{Nd}/u.test(text);
const statsIn = (cells: string[]): Stat[] => cells.flatMap((cell) => statOfHeading(cell) ?? []);
const isAbility = (stat?: Stat): boolean => stat !== undefined && stat !== 'bonus';

/** A guest may be called Dex, so a heading counts only over numbers. */
function headerScore({ cells }: Row, index: number, rows: Row[]): number {
  const below = rows.slice(index + 1, index + 6);
  const isOverNumbers = cells.some(
    (cell, column) => isAbility(statOfHeading(cell)) && cellsAt(below, column).some(isNumeric),
  );
  return cells.length > 1 && isOverNumbers && !cells.some(isNumeric) ? statsIn(cells).length : 0;
}

const COUPLE_TABLE: TableKind = {
  headerScore,
  isRecord: (row) => filledCells(row).length > 1 && hasDigit(row.text),
  hasValue: ({ text }) => hasDigit(text),
  titleLength: () => 0,
};

/** True for numbers that no list of guests would have, as "Dex 2" and "Ada +1" might be. */
function hasLabelledStats(rows: Row[]): boolean {
  const figures = rows
    .flatMap((row) => figuresIn(row).figures)
    .filter(({ text }) => hasDigit(text));
  return (
    new Set(figures.map(({ stat }) => stat)).size > 1 ||
    figures.some(
      ({ stat, text, before }) =>
        stat === 'dmb' ||
        stat === 'nobility' ||
        (/\p{L}/u.test(before) && (/^[+-]/.test(text) || partnersIn(before) !== null)),
    )
  );
}

function hasPlainStats(row: Row): boolean {
  const { name, numbers } = numbersIn(row);
  const signed = numbers.filter((text) => /^[+-]/.test(text));
  return partnersIn(name) ? numbers.length > 1 || signed.length > 0 : signed.length > 1;
}

/** A header in other words, or with single spaces between them, as in "Name Int Dex". */
function orderUnder(header: Row | undefined): Stat[] {
  return statsIn(header?.text.split(/[\s,;|/:()]+/) ?? []);
}

const isOrder = (row: Row): boolean => !hasDigit(row.text) && orderUnder(row).length > 1;
const isLabelled = (row: Row): boolean => figuresIn(row).figures.length > 0;

/** The name on a line with no stats, if it is a dancer's. A title or a note gives null. */
function loneName(line: Row, next: Row | undefined, earlier: Sheet[]): string | null {
  const name = bareName(line.text.replace(/^#+ |[:：]$/g, ''));
  const isStatBlock = next && isLabelled(next) && !readLine(next).sheets[0].name;
  if (isStatBlock) return name;
  const hasNumber = hasDigit(name) && /[+−-]\d|[\t,;:|]/.test(name);
  if (hasPlainStats(line) || (hasNumber && (earlier.length > 0 || partnersIn(name))))
    throw new BadRow({ type: 'unclear', line });
  if (/[:：]$|^#/.test(line.text)) return null;
  const isPartnerDue = earlier.filter((sheet) => !isWhole(sheet)).length % 2 === 1;
  const isTitle = earlier.length === 0 && next !== undefined && next.row > line.row + 1;
  return isPartnerDue || (partnersIn(name) && !isTitle) ? name : null;
}

function readLines(rows: Row[]): Reading {
  const long = rows.find(({ source }) => source.trimEnd().length > LONGEST_LINE);
  if (long) throw new BadRow({ type: 'unclear', line: long });
  const header = rows.find(isOrder);
  const order = header ? orderUnder(header) : USUAL_ORDER;
  const body = rows.filter((row) => row !== header);
  const [sheets, rest]: [Sheet[], string[]] = [[], []];
  for (const [index, line] of body.entries()) {
    const { name, numbers, isClear } = numbersIn(line);
    if (isLabelled(line)) {
      const read = readLine(line);
      rest.push(...read.rest);
      const [{ name, values }, above] = [read.sheets[0], sheets.at(-1)];
      if (name || !above) sheets.push(...read.sheets);
      else if (Object.keys(values).some((stat) => stat in above.values))
        throw new BadRow({ type: 'no-name', line });
      else Object.assign(above.values, values);
    } else if (numbers.length > 1) {
      if (numbers.length > order.length || !isClear) throw new BadRow({ type: 'unclear', line });
      const values = Object.fromEntries(numbers.map((text, column) => [order[column], text]));
      sheets.push({ line, name, values });
    } else {
      const lone = loneName(line, body.at(index + 1), sheets);
      if (lone) sheets.push({ line, name: lone, values: {} });
      else rest.push(line.text);
    }
  }
  return { sheets, rest, columns: [] };
}

function readTable({ header, rows, leftOut }: Table): Reading | null {
  if (header && statsIn(header.cells).some(isAbility)) {
    const { sheets, unused } = readColumns(header, rows);
    return { sheets, rest: textsOf(leftOut), columns: unused };
  }
  // Under a header that names no stat, plain numbers are something else, such as ages.
  const hasPlain = !header && rows.some((row) => hasPlainStats(row) || isOrder(row));
  if (!hasPlain && !hasLabelledStats(rows)) return null;
  const read = readLines(rows);
  return { ...read, rest: [...textsOf(header ? [...leftOut, header] : leftOut), ...read.rest] };
}

/** Reads couples or characters with their stats. Null for text that has none, or is far too long. */
export function readPastedCouples(text: string): PastedCouples {
  const table = hasDigit(text) ? findTable(text, COUPLE_TABLE) : null;
  try {
    const read = table && readTable(table);
    if (!read || read.sheets.length === 0) return null;
    return { ...entrantsOf(read.sheets), leftOut: { rows: read.rest, columns: read.columns } };
  } catch (error) {
    if (error instanceof BadRow) return { problem: error.problem };
    throw error;
  }
}
