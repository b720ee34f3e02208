// Who plays when a game cannot seat everyone, and who is owed the next turn.
import type { SeatEntry } from './seating';

/** Someone who has yet to play comes after those who sat out last, and before those who played. */
const NEWCOMER = 1 - Number.EPSILON;

/** The count after one more game. The games before someone came are not held against them. */
export function satOutAfter(tonight: SeatEntry['tonight'], isOut: boolean): number {
  return (tonight?.satOut ?? 1) / 2 + Number(isOut);
}

/** Those most owed a turn first, and otherwise as they are listed. */
export function byTurn(lines: SeatEntry[]): SeatEntry[] {
  const owed = ({ tonight }: SeatEntry): number => tonight?.satOut ?? NEWCOMER;
  return [...lines].sort((a, b) => owed(b) - owed(a));
}

function pickOf({ tonight }: SeatEntry, game: string): boolean | undefined {
  return tonight?.pick?.game === game ? tonight.pick.plays : undefined;
}

/** The table's own picks, then whoever is owed a turn. Computer players get only what is left. */
export function playingIn(
  game: string,
  lines: SeatEntry[],
  fits: (table: SeatEntry[]) => boolean,
): SeatEntry[] {
  const people = byTurn(lines.filter(({ computer }) => !computer));
  const queue = [
    ...people.filter((line) => pickOf(line, game)),
    ...people.filter((line) => pickOf(line, game) === undefined),
    ...lines.filter(({ computer }) => computer),
  ];
  const asListed = (some: SeatEntry[]): SeatEntry[] => lines.filter((line) => some.includes(line));
  if (fits(asListed(queue))) return asListed(queue);
  return queue.reduce<SeatEntry[]>((table, line) => {
    const larger = asListed([...table, line]);
    return fits(larger) ? larger : table;
  }, []);
}

/** The list once a game has begun. `hadRoom` says that whoever is left out chose to be. */
export function afterStart(lines: SeatEntry[], playing: boolean[], hadRoom: boolean): SeatEntry[] {
  return lines.map((line, place) => {
    if (line.computer) return line;
    const isOut = !playing[place];
    const satOut = satOutAfter(line.tonight, isOut);
    return { ...line, tonight: { satOut, ...(isOut && hadRoom && { isWatching: true }) } };
  });
}
