import { range, sum } from '$lib/engine/lists';

/** The podium's own grid. Its floor is at the bottom. */
export const GRID = { width: 100, height: 80 };
/** The steps are piles of game boxes, each this thick. */
export const BOX = 7;

const WIDEST = 40;
const TALLEST = 46;
/** In figure heights: how far apart neighbors stand, and how far a row looks over the one before. */
const [SHOULDERS, RISE] = [0.62, 0.55];

/** `x` is a figure's middle, and `y` its feet. */
export interface Spot<Guest> {
  guest: Guest;
  x: number;
  y: number;
  height: number;
}

export interface Step<Guest> {
  rank: number;
  x: number;
  width: number;
  top: number;
  boxes: number;
  /** The back row first. */
  spots: Spot<Guest>[];
}

/** Those who share a step stand as for a group photo, in as many rows as make them largest. */
function crowd<Guest>(guests: Guest[], x: number, width: number, top: number): Spot<Guest>[] {
  // Rows of one length are shifted apart, so that nobody is straight behind another.
  const shiftIn = (rows: number): number => (rows > 1 && guests.length % rows === 0 ? 0.5 : 0);
  const heightIn = (rows: number): number =>
    Math.min(
      width / (Math.ceil(guests.length / rows) + shiftIn(rows)) / SHOULDERS,
      TALLEST / (1 + (rows - 1) * RISE),
    );
  const rows = range(Math.ceil(guests.length / 3), 1).reduce((best, next) =>
    heightIn(next) > heightIn(best) * 1.25 ? next : best,
  );
  const height = heightIn(rows);
  return range(rows)
    .reverse()
    .flatMap((row) =>
      guests
        .filter((_, index) => index % rows === row)
        .map((guest, place, { length }) => {
          const along = place - (length - 1) / 2 + shiftIn(rows) * ((row % 2) - 0.5);
          const y = top - row * RISE * height;
          return { guest, x: x + width / 2 + along * height * SHOULDERS, y, height };
        }),
    );
}

/** From left to right. A place that a tie has used up has no step. */
export function stepsOf<Guest extends { rank: number }>(guests: Guest[]): Step<Guest>[] {
  const groups = [2, 1, 3]
    .map((rank) => guests.filter((guest) => guest.rank === rank))
    .filter(({ length }) => length > 0);
  const shares = groups.map((group) => Math.sqrt(group.length) * (group[0].rank === 1 ? 1.15 : 1));
  const unit = Math.min(WIDEST, GRID.width / sum(shares));
  return groups.map((group, index) => {
    const { rank } = group[0];
    const x = GRID.width / 2 + unit * (sum(shares.slice(0, index)) - sum(shares) / 2);
    const [width, boxes] = [unit * shares[index], 5 - rank];
    const top = GRID.height - boxes * BOX;
    return { rank, x, width, top, boxes, spots: crowd(group, x, width, top) };
  });
}
