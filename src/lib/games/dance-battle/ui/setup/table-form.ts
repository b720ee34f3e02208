import { withPlainDigits } from '../../../../engine/digits';
import { t } from '../../../../language/messages.svelte';
import { isolate } from '../../../../language/bidi';
import { cleanName, withoutPiles } from '../../../../players/names';
import { TABLE_LIMITS } from '../../maneuvers';
import type { TypedRow } from '../../setup';
import type { OwnManeuver } from '../../types';
import { figureIn } from './cells';

export const LONGEST_NAME = 48;

export interface RowProblem {
  index: number;
  field: keyof TypedRow;
  text: string;
}

const isBlank = (row: TypedRow): boolean => Object.values(row).every((text) => !cleanName(text));

export function numberIn(typed: string): number {
  const text = figureIn(withPlainDigits(cleanName(typed)))?.text ?? '';
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function maneuverOf({ name, dc, points }: TypedRow): OwnManeuver {
  return { name: withoutPiles(cleanName(name)), dc: numberIn(dc), points: numberIn(points) };
}

/** Blank rows are skipped. */
export function maneuversIn(rows: TypedRow[]): OwnManeuver[] {
  return rows.filter((row) => !isBlank(row)).map(maneuverOf);
}

export function problemsOf(rows: TypedRow[]): RowProblem[] {
  const read = rows.map(maneuverOf);
  return rows.flatMap((typed, index) => {
    if (isBlank(typed)) return [];
    const [maneuver, row] = [read[index], index + 1];
    const name = isolate(maneuver.name);
    const problem = (field: keyof TypedRow, text: string): RowProblem => ({ index, field, text });
    if (!name) return problem('name', t('dance-battle.table.no-name', { row }));
    if ([...maneuver.name].length > LONGEST_NAME)
      return problem('name', t('dance-battle.table.long-name', { row, most: LONGEST_NAME }));
    for (const field of ['dc', 'points'] as const) {
      const { min, max } = TABLE_LIMITS[field];
      const text = cleanName(typed[field]);
      if (!text) return problem(field, t('dance-battle.table.missing', { row, name, field }));
      if (!(maneuver[field] >= min && maneuver[field] <= max))
        return problem(
          field,
          t('dance-battle.table.bad-number', { row, name, field, text, min, max }),
        );
    }
    const other = read.findIndex(({ dc }) => dc === maneuver.dc) + 1;
    return other < row
      ? problem('dc', t('dance-battle.table.same-dc', { row, name, other, dc: maneuver.dc }))
      : [];
  });
}
