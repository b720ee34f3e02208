import { withPlainDigits } from '../../../../engine/digits';
import { cleanName } from '../../../../players/names';
import { patterns, type Role } from './labels';

/** A number as written, and what its own label calls it, as in "DC 6" or "2 pts". */
export interface Figure {
  text: string;
  role?: Role;
}

const FILLER = /^[\s\-–—:;,.|/=()[\]…：；，、。،؛（）]*$/;
const LIST_MARK = /^(?:[-*+•◦▪・–—]\s*|\p{Nd}{1,2}(?:[.)]\s+|[．）]\s*))/u;

/** Without the quotes, emphasis and text markers that spreadsheets and notes leave on a cell. */
export function cleanCell(cell: string): string {
  return cleanName(cell)
    .replace(/^=?["“]([^"“”]*)["”]$|^\*\*(.*)\*\*$|^'(\d+)$/, '$1$2$3')
    .trim();
}

export function figureIn(cell: string): Figure | null {
  const [, dc, before, number, after] = patterns().figure.exec(cell) ?? [];
  if (!number) return null;
  // "6.00" is six, but "6.000" may be thousands, and stays as it is to be asked about.
  const text = withPlainDigits(number)
    .replace(/[٫．]/g, '.')
    .replace(/^\+|[.,]00?$/g, '');
  return { text, role: dc ? 'dc' : before || after ? 'points' : undefined };
}

/** What a header's cell says of its column. */
export function roleOfHeading(cell: string): Role | undefined {
  const { headings } = patterns();
  const roles = (['dc', 'points', 'name'] as const).filter((role) => headings[role].test(cell));
  return roles.includes('dc') && roles.includes('points') ? undefined : roles.at(0);
}

export function nameIn(text: string): string {
  return cleanCell(
    text
      .replace(LIST_MARK, '')
      .replace(/^[\s\-–—:;,|)\]：；，、،؛）]+|(?:[\s\-–—:;,|=([…：；，、،؛（]|\.{2,})+$/g, ''),
  );
}

/** A line of running text, such as "Box Step - DC 6 - 1", as its name and its numbers. */
export function splitLine(line: string): { name: string; figures: Figure[] } {
  let rest = line.replace(LIST_MARK, '');
  const found = [...rest.matchAll(patterns().figures)].map(({ 0: text, 1: before, index }) => ({
    figure: figureIn(text.slice(before.length))!,
    start: index + before.length,
    end: index + text.length,
  }));
  const labelled = found.find(({ figure }) => figure.role);
  const figures: Figure[] = [];
  for (const { figure, start, end } of found.reverse()) {
    // In "Spin 2 - DC 6", the 2 is part of the name: it hangs on it, and the labels come after.
    const isOfName = labelled && start < labelled.start && /\p{L} $/u.test(rest.slice(0, start));
    if (!figure.role && (isOfName || !FILLER.test(rest.slice(end)))) continue;
    figures.unshift(figure);
    rest = FILLER.test(rest.slice(end))
      ? rest.slice(0, start)
      : rest.slice(0, start) + rest.slice(end);
  }
  return { name: nameIn(rest), figures };
}
