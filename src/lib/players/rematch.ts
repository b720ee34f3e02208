import type { CatalogEntry } from '../engine/catalog-entry';
import type { Player } from '../engine/game';
import { asGuest, coupled, uncoupled } from '../engine/pairs';
import { isListedAs } from './arrivals';
import { type SeatEntry, withTokens } from './seating';

/**
 * A table again, with the guests who are here now. `standIns` are its computer players who took a
 * leaver's seat. Null where the table must choose: who gets a turn, or who dances with whom.
 */
export function rematchTable(
  table: Player[],
  standIns: Player[],
  list: SeatEntry[],
  { max, noun }: CatalogEntry['seats'],
): Player[] | null {
  const here = list.filter(({ computer }) => !computer);
  const kept = uncoupled(table).filter(
    (one) => one.computer || here.some((line) => isListedAs(line, one)),
  );
  const people = kept.filter(({ computer }) => !computer);
  const joining = here
    .filter((line) => !line.tonight?.isWatching && !people.some((one) => isListedAs(line, one)))
    .map(asGuest);
  if (people.length === 0) return null;
  if (joining.length === 0) return coupled(kept, false);
  if (noun === 'couple' || people.length + joining.length > max) return null;

  const isStandIn = ({ name }: Player): boolean => standIns.some((one) => one.name === name);
  const seats = kept.map((one) => (isStandIn(one) && joining.shift()) || one).concat(joining);
  while (seats.length > max)
    seats.splice(
      seats.findLastIndex((one: Player) => one.computer),
      1,
    );
  return withTokens(seats, []);
}
