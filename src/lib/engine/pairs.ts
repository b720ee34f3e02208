// Guests who share a couple's seat: from a list of people to seats, and back.
import type { Guest, Player } from './game';
import { range } from './lists';

/** Two guests with the same number are a couple. */
export interface PairMark {
  number: number;
  /** The table asked for this couple, so it stands even where the others each lead their own. */
  isPicked?: boolean;
}

export interface Pairable extends Player {
  pair?: PairMark;
}

/** The computer, and a line that already names two people, take no partner. */
export function isWholeCouple({ computer, guests, name }: Player): boolean {
  return Boolean(computer || guests) || /\S\s*[&＆]\s*\S/.test(name);
}

export function asGuest({ name, id, token, language }: Guest): Guest {
  return { name, id, token, language };
}

/** What a seat is called and drawn by when two people share it. It is nobody's in the roster. */
export function seatOf([first, second]: [Guest, Guest]): Guest & Pick<Player, 'guests'> {
  return {
    name: `${first.name} & ${second.name}`,
    id: undefined,
    token: first.token,
    language: undefined,
    guests: [asGuest(first), asGuest(second)],
  };
}

/** Whoever plays a seat: its two guests, or its one player, who may be the computer. */
export function playersIn(seat: Player): Player[] {
  return seat.guests && !seat.computer ? seat.guests : [seat];
}

/** Each couple's places in the list. With `pairsAll`, guests without a partner take their neighbor. */
export function couplesIn(list: Pairable[], pairsAll: boolean): number[][] {
  const couples: number[][] = [];
  const waiting = new Map<number, number[]>();
  const numbers = list.map((line) =>
    !isWholeCouple(line) && (pairsAll || line.pair?.isPicked) ? line.pair?.number : undefined,
  );
  const SINGLE = -1;
  for (const [place, line] of list.entries()) {
    const own = numbers[place];
    const isMatched = own !== undefined && numbers.filter((one) => one === own).length === 2;
    const key = isMatched ? own : pairsAll && !isWholeCouple(line) ? SINGLE : null;
    const couple = key === null ? undefined : waiting.get(key);
    if (couple?.length === 1) couple.push(place);
    else {
      couples.push([place]);
      if (key !== null) waiting.set(key, couples.at(-1)!);
    }
  }
  return couples;
}

/** One seat for each couple, where its first guest is listed. */
export function coupled<Line extends Pairable>(list: Line[], pairsAll: boolean): Line[] {
  const seats = couplesIn(list, pairsAll).map((places) => {
    const [first, second] = places.map((place) => list[place]);
    const { pair: _pair, ...seat } = second ? { ...first, ...seatOf([first, second]) } : first;
    return seat as Line;
  });
  // There may be more guests than tokens, but no two seats share one.
  const tokens = seats.map(({ token }) => token);
  return seats.map((seat, index) => {
    if (seat.token === undefined || tokens.indexOf(seat.token) === index) return seat;
    const token = range(seats.length).find((one) => !tokens.includes(one));
    tokens[index] = token;
    const { guests } = seat;
    return { ...seat, token, ...(guests && seatOf([{ ...guests[0], token }, guests[1]])) };
  });
}

/** Seats as a list of people, which `coupled` makes into the same seats again. */
export function uncoupled(seats: Player[]): Pairable[] {
  return seats.flatMap(({ guests, ...seat }, number) => {
    if (!guests) return [seat];
    const pair = { number, isPicked: true };
    return guests.map((guest) => ({ ...seat, ...asGuest(guest), pair }));
  });
}

/** By place, marks that keep these couples together whoever comes, goes or moves. */
export function marksOf(list: Pairable[], couples: number[][]): (PairMark | undefined)[] {
  return range(list.length).map((place) => {
    const number = couples.findIndex((couple) => couple.length === 2 && couple.includes(place));
    if (number < 0) return undefined;
    const [first, second] = couples[number].map((one) => list[one].pair);
    const isPicked = first?.isPicked && first.number === second?.number;
    return isPicked ? { number, isPicked } : { number };
  });
}
