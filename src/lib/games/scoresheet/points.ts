import { MAX_POINTS, tidy } from './rules';

/** Reads points as people type them: `-3`, `1.5`, `1,5` or `2½`. Blank clears the cell. */
export function parsePoints(typed: string): { points: number | null } | { problem: string } {
  const text = typed.replace('½', '.5').normalize('NFKC').replace(/[−–]/, '-').replace(/\s/g, '');
  if (text === '') return { points: null };
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    return {
      problem: `“${typed.trim()}” could be thousands or decimals. Leave out the separator, or use two decimals at most.`,
    };
  }
  if (!/^[+-]?(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/.test(text)) {
    return {
      problem: `“${typed.trim()}” isn’t a score. Type a number such as 12, -3 or 1.5, with two decimals at most.`,
    };
  }
  const points = tidy(Number(text.replace(',', '.')));
  return Math.abs(points) <= MAX_POINTS
    ? { points }
    : { problem: 'That’s too large: a score must be under a billion.' };
}
