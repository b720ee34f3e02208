import Papa from 'papaparse';
import { range } from '../../../../engine/lists';
import type { TypedRow } from '../../setup';
import { cleanCell, type Figure, figureIn, nameIn, roleOfHeading, splitLine } from './cells';
import { type Role, TOTAL } from './labels';

/** A row of the pasted text. `row` counts from 1, blank rows included. */
export interface Place {
  row: number;
  text: string;
}

export type PasteProblem =
  { type: 'nothing' } | ({ type: 'too-many' | 'which-is-which' | 'same-heading' } & Place);

/** A value that is missing or no number stays as it was written, for the editor to ask about. */
export type Pasted = { rows: TypedRow[]; leftOut: Place[] } | { problem: PasteProblem };

interface Line extends Place {
  cells: string[];
}

type Columns = Partial<Record<Role, number>>;

const DELIMITERS = ['\t', ';', ',', '|', '，', '、', '；', '،', '؛', '｜'];
const WIDE_GAP = /[ \u00a0]+[-–—][ \u00a0]+| {2,}/g;
const RULE = /^[\s|:=+*_–—-]*$|^```\w*$/;
/** No DC in a book is this low, so such a column may be of points. */
const DOUBTFUL_DC = 4;
const LEAST_YEAR = 1000;

class Unclear extends Error {
  readonly problem: PasteProblem;

  constructor(type: Exclude<PasteProblem['type'], 'nothing'>, { row, text }: Place) {
    super(type);
    this.problem = { type, row, text };
  }
}

const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean);
const hasFigure = ({ cells }: Line): boolean => cells.some(figureIn);

/** A row of cells, as against running text that happens to hold a comma. */
function isTabular(line: Line): boolean {
  const hasInnerDc = (cell: string): boolean =>
    !figureIn(cell) && splitLine(cell).figures.some(({ role }) => role === 'dc');
  return filledCells(line).length > 1 && hasFigure(line) && !hasInnerDc(filledCells(line)[0]);
}

function isHeader(line: Line): boolean {
  const roles = new Set(line.cells.flatMap((cell) => roleOfHeading(cell) ?? []));
  return roles.size > 1 && !hasFigure(line) && !/\bdc\W*\d/i.test(line.text);
}

function linesOf(text: string, delimiter: string): Line[] {
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar });
  const quoted = parse('"');
  // A stray quotation mark is part of a name, and must not swallow the rows after it.
  const { data } = quoted.errors.length > 0 ? parse('\0') : quoted;
  return data
    .map((cells, index) => ({
      row: index + 1,
      text: cleanCell(cells.join(delimiter).replace(/[\t;,|，、；،؛｜]+$/, '')),
      cells: cells.map(cleanCell),
    }))
    .filter(({ cells }) => !RULE.test(cells.join('')));
}

/** Papa's own guess goes by even row lengths, which a title or a list of lines defeats. */
function bestLines(pasted: string): Line[] {
  const text = pasted.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/([,;|]) +"/g, '$1"');
  const score = (lines: Line[]): number =>
    lines.filter((line) => isTabular(line) || isHeader(line)).length;
  const [best] = DELIMITERS.map((one) => linesOf(text, one)).sort((a, b) => score(b) - score(a));
  if (best.some(isHeader)) return best;
  const spaced = linesOf(text.replace(WIDE_GAP, '\t'), '\t');
  return spaced.some(isHeader) && spaced.some(isTabular) ? spaced : best;
}

function rowOfLine(line: Line): TypedRow {
  const { name, figures } = splitLine(line.text);
  const bare = figures.filter(({ role }) => !role);
  const take = (wanted: Role): Figure | undefined =>
    figures.find(({ role }) => role === wanted) ?? bare.shift();
  const [dc, points] = [take('dc'), take('points')];
  if (figures.some((figure) => figure !== dc && figure !== points))
    throw new Unclear('too-many', line);
  if (/^\d+ [-–—] /.test(name)) throw new Unclear('which-is-which', line);
  return { name, dc: dc?.text ?? '', points: points?.text ?? '' };
}

function rowOfCells(line: Line, columns: Columns): TypedRow {
  const cellOf = (role: Role): string => line.cells[columns[role] ?? -1] ?? '';
  const numberOf = (role: Role): string => {
    const figure = figureIn(cellOf(role));
    if (figure?.role && figure.role !== role) throw new Unclear('which-is-which', line);
    return figure?.text ?? cellOf(role).replace(/^[-–—?]$/, '');
  };
  return { name: nameIn(cellOf('name')), dc: numberOf('dc'), points: numberOf('points') };
}

/** Gives each role that `known` lacks a column, by what the rows hold. */
function columnsOf(rows: Line[], known: Columns, candidates: number[]): Columns {
  const cellsAt = (column: number): string[] => rows.flatMap(({ cells }) => cells[column] || []);
  const isNumbers = (column: number): boolean =>
    cellsAt(column).filter(figureIn).length * 2 >= cellsAt(column).length;
  const labelled = (role: Role): number | undefined =>
    candidates.find((column) => cellsAt(column).some((cell) => figureIn(cell)?.role === role));

  const used = candidates.filter((column) => cellsAt(column).length > 0);
  const name = known.name ?? used.find((column) => !isNumbers(column));
  const columns = {
    name,
    dc: known.dc ?? labelled('dc'),
    points: known.points ?? labelled('points'),
  };
  const free = used.filter((column) => !Object.values(columns).includes(column));
  const [before, after] = [
    free.filter((column) => column < (name ?? 0) && isNumbers(column)),
    free.filter((column) => column >= (name ?? 0)),
  ];
  const wanted = (['dc', 'points'] as const).filter((role) => columns[role] === undefined);
  const numbers = after.filter(isNumbers);
  const isCounting = (column: number): boolean =>
    cellsAt(column).every((cell, index) => cell === String(index + 1));
  const isRowNumbers = numbers.length >= wanted.length && before.every(isCounting);
  const open = [...(isRowNumbers ? [] : before), ...numbers];
  if (wanted.length > 1 && before.length > 0 && !isRowNumbers && open.length > 1)
    throw new Unclear('which-is-which', rows[0]);
  for (const role of wanted) columns[role] = open.shift();
  return columns;
}

function readUnheaded(lines: Line[]): TypedRow[] {
  const tabular = lines.filter(isTabular);
  const width = Math.max(0, ...tabular.map(({ cells }) => cells.length));
  // A row with a comma too many must not decide where the columns are.
  const startOf = ({ cells }: Line): number => cells.findIndex(figureIn);
  const usual = tabular.map(startOf).sort((a, b) => a - b)[Math.floor((tabular.length - 1) / 2)];
  const model = tabular.filter((line) => startOf(line) === usual);
  const columns = columnsOf(model, {}, range(width));
  const first = Math.min(...Object.values(columns).filter((column) => column !== undefined));
  const rows = lines.map((line) => {
    if (!isTabular(line)) return rowOfLine(line);
    const isSpare = (cell: string, column: number): boolean =>
      column > first && !Object.values(columns).includes(column) && figureIn(cell) !== null;
    if (line.cells.some(isSpare)) throw new Unclear('too-many', line);
    // With words between the name and its one number, that number may well be the points.
    const skipped = line.cells.slice((columns.name ?? 0) + 1, columns.dc);
    if (columns.points === undefined && skipped.some(Boolean))
      throw new Unclear('which-is-which', line);
    return rowOfCells(line, columns);
  });
  const scored = rows.filter(({ dc, points }) => dc && points);
  const mayBeSwapped =
    !lines.some(({ text }) => splitLine(text).figures.some(({ role }) => role)) &&
    scored.every(({ dc, points }) => Number(dc) < Number(points)) &&
    scored.some(({ dc }) => Number(dc) <= DOUBTFUL_DC);
  if (mayBeSwapped) throw new Unclear('which-is-which', lines[0]);
  return rows;
}

/** A book may print its table as two halves side by side, each under the same headings. */
function halvesOf(header: Line): number[][] {
  const headings = header.cells.map((cell) => cell.toLowerCase());
  const first = headings.find(roleOfHeading);
  const starts = range(headings.length).filter((column) => headings[column] === first);
  return starts.map((start, index) => {
    const from = index === 0 ? 0 : start;
    return range((starts[index + 1] ?? headings.length) - from, from);
  });
}

function readHeaded(header: Line, lines: Line[]): TypedRow[] {
  const overflowing = lines.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (overflowing) throw new Unclear('too-many', overflowing);
  const halves = halvesOf(header);
  return halves.flatMap((half, index) => {
    const known: Columns = {};
    for (const column of half) {
      const role = roleOfHeading(header.cells[column]);
      if (role && role !== 'name' && role in known) throw new Unclear('same-heading', header);
      if (role) known[role] ??= column;
    }
    const guessed = columnsOf(lines.filter(isTabular), known, half);
    // Under "Name, DC, Page", the third column is no column of points.
    const columns = { ...guessed, points: known.points };
    return lines.flatMap((line) => {
      const isText = filledCells(line).length === 1 && !hasFigure(line);
      if (isText) return index === 0 ? rowOfLine(line) : [];
      return half.some((column) => line.cells[column]) ? rowOfCells(line, columns) : [];
    });
  });
}

/** The rows above the first maneuver. A title may have a number of its own, such as "Table 3". */
function titleLength(lines: Line[]): number {
  const strengthOf = (line: Line): number => {
    const { name, figures } = splitLine(line.text);
    if (figures.some(({ text }) => Number(text) >= LEAST_YEAR)) return 0;
    if (isTabular(line) || figures.some(({ role }) => role)) return 2;
    if (!name || figures.length === 0) return 0;
    return figures.length > 1 || /[-–—:(]\s*\S+$/.test(line.text) ? 2 : 1;
  };
  const strengths = lines.map(strengthOf);
  const best = Math.max(1, ...strengths);
  return strengths.includes(best) ? strengths.indexOf(best) : lines.length;
}

/** Reads a table of maneuvers from a spreadsheet, a CSV file, a forum post or somebody's notes. */
export function readPastedTable(pasted: string): Pasted {
  const lines = bestLines(pasted);
  const headers = lines.filter(isHeader);
  const firstRow = lines.find(
    (line) => isTabular(line) && line.row > (headers.at(0)?.row ?? Infinity),
  );
  const header = headers.findLast(({ row }) => row < (firstRow?.row ?? 0));
  const start = header ? lines.indexOf(header) : titleLength(lines);
  const totals = lines
    .slice(start)
    .slice(-1)
    .filter((line) => TOTAL.test(filledCells(line)[0]));
  const body = lines.slice(start).filter((line) => !isHeader(line) && !totals.includes(line));
  if (body.length === 0) return { problem: { type: 'nothing' } };
  const rolesOf = ({ cells }: Line): string => cells.map(roleOfHeading).join();
  const other = headers.find(
    (line) => header && line.row > header.row && rolesOf(line) !== rolesOf(header),
  );
  try {
    if (other) throw new Unclear('same-heading', other);
    return {
      rows: header ? readHeaded(header, body) : readUnheaded(body),
      leftOut: [...lines.slice(0, start), ...totals].map(({ row, text }) => ({ row, text })),
    };
  } catch (error) {
    if (error instanceof Unclear) return { problem: error.problem };
    throw error;
  }
}
