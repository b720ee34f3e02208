import type { Player } from '../engine/game';
import { playersIn } from '../engine/pairs';
import { identify } from './identify';
import type { Regular } from './roster';

/** How many of the people at a table sat at none of the `earlier` ones. */
export function countNewcomers(table: Player[], earlier: Player[][], roster: Regular[]): number {
  const tables = identify(
    [...earlier, table].map((seats) => seats.flatMap(playersIn)),
    roster,
  );
  const known = new Set(tables.slice(0, -1).flatMap((people) => people.map((one) => one?.key)));
  return tables.at(-1)!.filter((person) => person && !known.has(person.key)).length;
}
