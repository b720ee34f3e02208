// How comings and goings in a game change the guest list.
import type { Guest } from '../engine/game';
import { asGuest } from '../engine/pairs';
import { isSameGuest } from './holders';
import { nameKey } from './names';
import type { SeatEntry } from './seating';
import { satOutAfter } from './turns';

/** By seat, the people who play it: none for the computer's, or where its player is away. */
export type Attendance = Guest[][];

/** A name is on the list only once, and a merge may have left the game with an older id. */
export function isListedAs(line: SeatEntry, guest: Guest): boolean {
  return !line.computer && (isSameGuest(line, guest) || nameKey(line.name) === nameKey(guest.name));
}

/** Two lines become a couple, whoever their partners were. */
export function pairedMark(lines: SeatEntry[]): SeatEntry['pair'] {
  return {
    number: Math.max(-1, ...lines.map(({ pair }) => pair?.number ?? -1)) + 1,
    isPicked: true,
  };
}

/** Their count with the game in hand as one that they played. */
function asPlaying(line?: SeatEntry): number {
  return (line?.tonight?.satOut ?? satOutAfter(undefined, false)) % 1;
}

function missingFrom(others: Attendance, table: Attendance): { guest: Guest; seat: number }[] {
  const all = others.flat();
  return table.flatMap((guests, seat) =>
    guests.flatMap((guest) => (all.some((one) => isSameGuest(one, guest)) ? [] : { guest, seat })),
  );
}

/** The list after one change to a game. It is the same array if nobody came or went. */
export function followTable(list: SeatEntry[], before: Attendance, after: Attendance): SeatEntry[] {
  const [gone, come] = [missingFrom(after, before), missingFrom(before, after)];
  if (gone.length + come.length === 0) return list;
  const lines = list.map((line) => ({ ...line }));
  const lineOf = (guest: Guest): SeatEntry | undefined =>
    lines.find((line) => isListedAs(line, guest));

  for (const { guest, seat } of gone) {
    const line = lineOf(guest);
    if (!line) continue;
    const isHandedOver = come.some((one) => one.seat === seat && lineOf(one.guest));
    // A join that is taken back leaves the list as it was before it.
    const wasHereAnyway = seat >= after.length && !line.tonight?.isWalkIn;
    if (!isHandedOver && !wasHereAnyway) lines.splice(lines.indexOf(line), 1);
    else {
      const satOut = asPlaying(line) + Number(!isHandedOver);
      line.tonight = { satOut, isWatching: true };
    }
  }

  for (const { guest, seat } of come) {
    const line = lineOf(guest);
    if (line) line.tonight = { satOut: asPlaying(line) };
    else {
      const order = after.flat();
      const neighbor = order.slice(0, order.indexOf(guest)).map(lineOf).findLast(Boolean);
      const place = neighbor ? lines.indexOf(neighbor) + 1 : 0;
      lines.splice(place, 0, {
        ...asGuest(guest),
        tonight: { satOut: asPlaying(), isWalkIn: true },
      });
    }
    const couple = after[seat].flatMap((one) => lineOf(one) ?? []);
    const pair = pairedMark(lines);
    if (couple.length === 2) for (const partner of couple) partner.pair = pair;
  }
  return lines;
}
