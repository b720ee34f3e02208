import { nameKey } from '../../../../players/names';
import { type Maneuver, maneuversOf, TABLE_LIMITS } from '../../maneuvers';
import type { TypedRow } from '../../setup';
import { maneuverName } from '../words';
import { numberIn } from './table-form';

/** A maneuver that lacks only its points. */
export function lacksPoints({ name, dc, points }: TypedRow): boolean {
  return name.trim() !== '' && numberIn(dc) > 0 && points.trim() === '';
}

const typed = (maneuver: Maneuver): Omit<TypedRow, 'dc'> => ({
  name: maneuverName(maneuver),
  points: String(maneuver.points),
});

/** Pasted rows with no points keep those of their namesakes in `earlier`, or else in Parlour's table. */
export function withKeptPoints(rows: TypedRow[], earlier: TypedRow[]): TypedRow[] {
  const known = [...earlier, ...maneuversOf({}).map(typed)].filter(({ points }) => points.trim());
  return rows.map((row) => {
    const namesake = known.find(({ name }) => nameKey(name) === nameKey(row.name));
    return lacksPoints(row) && namesake ? { ...row, points: namesake.points } : row;
  });
}

/** Each maneuver that lacks points gets one more than the next easier one. */
export function withNumberedPoints(rows: TypedRow[]): TypedRow[] {
  const numbered = rows.map((row) => ({ ...row }));
  const byDc = numbered
    .filter(({ dc }) => numberIn(dc) > 0)
    .sort((one, other) => numberIn(one.dc) - numberIn(other.dc));
  let last = 0;
  for (const row of byDc) {
    if (lacksPoints(row)) row.points = String(Math.min(last + 1, TABLE_LIMITS.points.max));
    if (numberIn(row.points) >= 0) last = numberIn(row.points);
  }
  return numbered;
}
