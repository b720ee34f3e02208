import { bareName, hasListMark } from '../pasted/list-items';
import { cellsAt, filledCells, isNumeric, type Row, textsOf } from '../pasted/rows';
import {
  type Column,
  columnsOf,
  findTable,
  isNumberColumn,
  type LeftOut,
  type Table,
  type TableKind,
} from '../pasted/table';
import { FIT, fitOfHeading, speaksOfPeople } from './name-headings';
import { readWrittenNames } from './written-names';

export interface NameList {
  names: string[];
  leftOut: LeftOut;
}

/** With a `doubt`, any of those columns may hold the names, and the table must say which. */
export type ReadNames = NameList | { doubt: Column[] } | { isTooLong: true };

/** More than any game seats, with room for a guest list that is then cut down. */
const MOST_NAMES = 200;
const ROWS_TO_COMPARE = 5;
const ADDRESS = /\S@[^\s@]+\.\w|^https?:/;

const isRecord = (row: Row): boolean => filledCells(row).length > 1;

function headerScore(row: Row, index: number, rows: Row[]): number {
  const [above, below] = [rows[index - 1], rows.slice(index + 1, index + 1 + ROWS_TO_COMPARE)];
  const fits = row.cells.map((cell, column) => {
    const fit = fitOfHeading(cell);
    // "Guest" may also be what a column says of each person.
    const isValue =
      fit < FIT.name && cellsAt(below, column).some((one) => fitOfHeading(one) >= FIT.person);
    return fit && !isValue ? fit : FIT.none;
  });
  const best = Math.max(...fits);
  if (best === FIT.name && (index === 0 || below.length > 0)) return best * filledCells(row).length;
  if (below.length === 0) return FIT.none;
  if (!isRecord(row)) return index === 0 && best === FIT.person ? best : FIT.none;
  const isUnderRecord = above?.row === row.row - 1 && isRecord(above);
  return isUnderRecord ? FIT.none : best * filledCells(row).length;
}

function isGrid({
  header,
  rows,
  delimiter,
}: Pick<Table, 'header' | 'rows' | 'delimiter'>): boolean {
  if (header) return true;
  const records = rows.filter(isRecord);
  const hasNumbers = columnsOf({ rows: records }).some(({ index }) =>
    isNumberColumn(records, index),
  );
  return hasNumbers || (records.length > 1 && /[\t|｜│]/.test(delimiter));
}

/** A first line is a name, unless the lines under it are of another sort. */
function titleLength(rows: Row[]): number {
  const first = rows.findIndex(isRecord);
  const delimiter = rows[first]?.source.includes('\t') ? '\t' : ',';
  if (first > 0 && isGrid({ rows, delimiter })) {
    // A row with empty cells, straight above the rest, is someone whose details are missing.
    const isTitle = ({ row, cells }: Row, index: number): boolean =>
      index < first && (cells.length === 1 || rows[index + 1].row > row + 1);
    return rows.findLastIndex(isTitle) + 1;
  }
  const [top, ...rest] = rows;
  if (rest.length === 0 || isRecord(top) || hasListMark(top.text)) return 0;
  const isOverBullets = rest.length > 1 && rest.every(({ text }) => hasListMark(text));
  const isSetApart =
    rest[0].row > top.row + 1 && speaksOfPeople(top.text) && !speaksOfPeople(rest[0].text);
  return Number(isOverBullets || isSetApart);
}

const NAME_TABLE: TableKind = {
  headerScore,
  isRecord,
  hasValue: ({ cells }) => cells.some(isNumeric),
  titleLength,
};

/** The columns that may hold the names, and whether they surely all do. */
function nameColumns({ header, rows }: Table, all: Column[]): [Column[], boolean] {
  const isOther = (cell: string): boolean => isNumeric(cell) || ADDRESS.test(cell);
  const records = rows.filter(isRecord);
  const worded = all.filter(({ index }) => !cellsAt(header ? rows : records, index).every(isOther));
  const fitOf = ({ index }: Column): number => fitOfHeading(header?.cells[index]);
  const open = worded.length > 0 ? worded : all.filter(fitOf);
  const best = Math.max(...open.map(fitOf));
  if (best < FIT.person) return [open, open.length < 2];
  const headed = open.filter((column) => fitOf(column) >= FIT.person);
  // "Player 1" and "Player 2" both hold names, and so do two halves under the same heading.
  const headings = new Set(
    headed.map(({ label }) => label.toLowerCase().replace(/[\p{Nd} ]/gu, '')),
  );
  return [headed, headings.size === 1];
}

function readGrid(table: Table, areCouples: boolean, picked?: number[]): ReadNames {
  const { header, rows } = table;
  const all = columnsOf(table);
  const [likely, isSure] = nameColumns(table, all);
  if (!isSure && !picked) return { doubt: likely };
  const used = likely.filter(({ index }) => picked?.includes(index) ?? true);
  const arePartners = areCouples && header && used.length === 2 && used[0].label !== used[1].label;
  const namesIn = ({ cells }: Row): string[] => {
    const names = used.map(({ index }) => bareName(cells[index] ?? '')).filter(Boolean);
    return arePartners && names.length > 0 ? [names.join(' & ')] : names;
  };
  const unused = [
    ...table.leftOut,
    ...(header && !header.cells.some(fitOfHeading) ? [header] : []),
    ...rows.filter((row) => namesIn(row).length === 0),
  ];
  return {
    names: rows.flatMap(namesIn),
    leftOut: {
      rows: textsOf(unused),
      columns: all.filter((column) => !used.includes(column)).map(({ label }) => label),
    },
  };
}

function readLines({ rows, leftOut }: Table, areCouples: boolean): NameList {
  const { names, headings } = readWrittenNames(
    rows.map(({ source }) => source),
    areCouples,
  );
  return { names, leftOut: { rows: [...textsOf(leftOut), ...headings], columns: [] } };
}

/** Reads the names in a list or a table. `picked` is the answer to an earlier `doubt`. */
export function readNameList(text: string, areCouples = false, picked?: number[]): ReadNames {
  const found = findTable(text, NAME_TABLE);
  if (!found) return { isTooLong: true };
  // A heading on its own says nothing about columns, so it is one more title.
  const { header, ...rest } = found;
  const table =
    header && !isRecord(header) ? { ...rest, leftOut: [...rest.leftOut, header] } : found;
  const read = isGrid(table) ? readGrid(table, areCouples, picked) : readLines(table, areCouples);
  return 'names' in read && read.names.length > MOST_NAMES ? { isTooLong: true } : read;
}
