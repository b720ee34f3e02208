// A party's guests: who is paired with whom, and the same list as couples.
import { seatsWhere } from '../engine/lists';
import { coupled, isWholeCouple, marksOf, type PairMark } from '../engine/pairs';
import { draw, type Random } from '../engine/random';
import type { LeftOut } from '../pasted/table';
import { readNameList } from './name-list';
import { partnersIn } from './names';
import type { SeatEntry } from './seating';
import { looksLikeList } from './written-names';

/** By place in the list. */
export type Marks = (PairMark | undefined)[];

/** Writes the marks into the lines themselves, which the page keeps. */
export function mark(list: SeatEntry[], marks: Marks): void {
  for (const [place, line] of list.entries()) line.pair = marks[place];
}

export function pairablePlaces(list: SeatEntry[]): number[] {
  return seatsWhere(list, (line) => !isWholeCouple(line));
}

/** Makes a couple of two guests, and another of those whom they leave. Two partners part. */
export function pairedByHand(list: SeatEntry[], couples: number[][], picked: number[]): Marks {
  const broken = couples.filter((couple) => couple.some((place) => picked.includes(place))).flat();
  const left = broken.filter((place) => !picked.includes(place));
  const arePartners = couples.some((couple) => picked.every((place) => couple.includes(place)));
  return marksOf(list, couples).map((kept, place) => {
    if (picked.includes(place))
      return arePartners ? undefined : { number: list.length, isPicked: true };
    return left.includes(place) ? { number: list.length + 1 } : kept;
  });
}

/** New couples by chance, never the very same ones where others can be made. */
export function shuffledPairs(list: SeatEntry[], couples: number[][], random: Random): Marks {
  const places = pairablePlaces(list);
  for (;;) {
    const order = draw(random, places, places.length);
    const marks = list.map((_, place) =>
      order.includes(place) ? { number: Math.floor(order.indexOf(place) / 2) } : undefined,
    );
    const pairs = couples.filter((couple) => couple.length === 2);
    const isSame = pairs.every(([one, other]) => marks[one]?.number === marks[other]?.number);
    if (!isSame || pairs.length === 0 || places.length < 3) return marks;
  }
}

/** "Ada, Bo and Cy" is three guests, but "Ada and Bo, Cy and Dee" is two couples. Null for the first. */
export function readCouplesAmong(text: string): { entries: SeatEntry[]; leftOut: LeftOut } | null {
  const read = looksLikeList(text) && readNameList(text, true);
  return read && 'names' in read && read.names.slice(0, -1).some(partnersIn)
    ? { entries: read.names.map((name) => ({ name })), leftOut: read.leftOut }
    : null;
}

/** "Ada & Bo" becomes two guests who stay together. */
export function asGuestList(couples: SeatEntry[]): SeatEntry[] {
  return couples.flatMap(({ name, id, token, computer, level }, number): SeatEntry[] => {
    const partners = computer ? null : partnersIn(name);
    return partners
      ? partners.map((partner) => ({ name: partner, pair: { number, isPicked: true } }))
      : [{ name, id, token, computer, level }];
  });
}

/** Only the couples that the table made are joined, since every other line may name a couple too. */
export function asCoupleList(guests: SeatEntry[]): SeatEntry[] {
  return coupled(guests, false).map(({ guests: partners, tonight: _tonight, ...line }) =>
    partners ? { name: line.name, token: line.token } : line,
  );
}
