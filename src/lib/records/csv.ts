import type { Cell, Grid } from '../components/scores/grid';

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(/[\u061c\u200e\u200f\u2068\u2069]/g, '');
  // A spreadsheet would run the first kind as a formula, and turn the second into a number or date.
  const isMisread =
    /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ||
    /^[\d\s.,:/%$()eE-]*\d[\d\s.,:/%$()-]*$|^(true|false)$/i.test(text);
  return `"${isMisread ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** The byte order mark makes Excel read accents and emoji as UTF-8. */
export function toCsv(grids: Grid[]): string {
  // The first table starts at the top left, where a spreadsheet expects its header.
  const tables = grids.map(({ title, columns, rows }, index) =>
    [...(index > 0 ? [[title]] : []), columns, ...rows]
      .map((row) => row.map(csvCell).join(','))
      .join('\r\n'),
  );
  return `\ufeff${tables.join('\r\n\r\n')}\r\n`;
}
