// Names that differ, but may well be one person's.
import type { Player } from '../engine/game';
import { range } from '../engine/lists';
import { nameKey } from './names';

function withoutAccents(name: string): string {
  return nameKey(name).replace(/[\u0300-\u036f]/g, '');
}

/** Letters added or dropped in one place, after the first. */
function differInOnePlace(keys: string[]): boolean {
  const [short, long] = [...keys].sort((a, b) => a.length - b.length);
  for (let cut = 1; cut <= short.length; cut++)
    if (long.startsWith(short.slice(0, cut)) && long.endsWith(short.slice(cut))) return true;
  return false;
}

/** How many letters must be added, dropped or changed to make one of the other. */
function distance(one: string, other: string): number {
  let row = range(other.length + 1);
  for (let at = 0; at < one.length; at++) {
    const next = [at + 1];
    for (let to = 0; to < other.length; to++)
      next.push(Math.min(next[to] + 1, row[to + 1] + 1, row[to] + Number(one[at] !== other[to])));
    row = next;
  }
  return row[other.length];
}

/** Eli to Elias, or John to Jon. */
export function isCorrection(before: string, after: string): boolean {
  return differInOnePlace([before, after].map(nameKey));
}

/** Also Eli to Ellie, or Steven to Stephen, but not Tim to Kim. */
export function isRespelling(before: string, after: string): boolean {
  const [one, other] = [before, after].map((name) => withoutAccents(name).replace(/(.)\1/gu, '$1'));
  return (
    isCorrection(before, after) ||
    differInOnePlace([one, other]) ||
    distance(one, other) * 3 < Math.max(one.length, other.length)
  );
}

/** Two names that only accents tell apart, unless both have played and so are known to be two. */
export function accentTwins(lines: Player[]): [string, string] | undefined {
  const keys = lines.map(({ name }) => withoutAccents(name));
  for (const [place, line] of lines.entries()) {
    const first = lines[keys.indexOf(keys[place])];
    if (nameKey(first.name) !== nameKey(line.name) && !(first.id && line.id))
      return [first.name, line.name];
  }
  return undefined;
}
