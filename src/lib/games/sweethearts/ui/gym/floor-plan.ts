import type { Seat } from '../../../../engine/game';
import { range } from '../../../../engine/lists';
import type { Pair } from '../../types';

export interface Point {
  x: number;
  y: number;
}

/** Where a guest's feet are, and how tall the guest is drawn. */
export interface Spot extends Point {
  size: number;
  /** 0 in the crowd behind a spotlight, which goes unnamed. */
  nameWidth: number;
  /** Which half of a couple. */
  side?: 'left' | 'right';
}

/** Where everything stands in the gym, in pixels. */
export interface Plan {
  spots: Spot[];
  /** The height of a guest at the wall. */
  figure: number;
  /** Where the wall meets the floor. */
  horizon: number;
}

/** One guest, or a couple. */
export type Group = Seat[];

/** A part of the floor, as wide on one side of the middle as on the other. */
interface Area {
  middle: number;
  width: number;
  top: number;
  height: number;
}

export const SMALLEST_FIGURE = 38;
const LARGEST_FIGURE = 168;
/** From the middle of a couple to the middle of each, as a share of their height. */
export const HOLD = 0.33;
/** Room for a finger, and for a name of seven letters. */
const LEAST_CELL = 56;
/** A guest's width with their badges, as a share of their height. */
const SPAN = 0.86;
const EDGE = 4;
const SMALLEST_FONT = 12;
/** Of an average letter, in ems. */
const LETTER_WIDTH = 0.63;
/** A spotlight keeps this many in one row, though two rows might be larger. */
const MOST_ABREAST = 5;
/** How much of a guest at the back is seen against the wall. */
const AGAINST_WALL = 0.66;

export function fontFor(size: number): number {
  return Math.max(SMALLEST_FONT, Math.min(24, Math.round(size * 0.155)));
}

/** How many letters of a name fit, in the smallest type. */
export function lettersAt({ nameWidth }: Spot): number {
  return Math.floor(nameWidth / SMALLEST_FONT / LETTER_WIDTH);
}

/** A long name gets smaller type before it loses any letters. */
export function nameFont({ size, nameWidth }: Spot, letters: number): number {
  const fitting = Math.floor(nameWidth / (letters + 1) / LETTER_WIDTH);
  return Math.max(SMALLEST_FONT, Math.min(fontFor(size), fitting));
}

function lineFor(size: number): number {
  return Math.ceil(fontFor(size) * 1.3);
}

function rowFor(size: number): number {
  return size + lineFor(size) + 2;
}

function cellFor(size: number): number {
  return Math.max(LEAST_CELL, size * SPAN);
}

function inRows<Item>(items: Item[], perRow: number): Item[][] {
  return range(Math.ceil(items.length / perRow)).map((row) =>
    items.slice(row * perRow, (row + 1) * perRow),
  );
}

function stand(spots: Spot[], group: Group, spot: Spot): void {
  if (group.length === 1) spots[group[0]] = spot;
  else
    for (const [place, side] of (['left', 'right'] as const).entries())
      spots[group[place]] = { ...spot, side, x: spot.x + (2 * place - 1) * HOLD * spot.size };
}

/** Fills rows of so many places, and never parts a couple. */
function packed(groups: Group[], places: number): Group[][] {
  const rows: Group[][] = [];
  for (const group of groups) {
    const last = rows.at(-1);
    if (last && last.flat().length + group.length <= places) last.push(group);
    else rows.push([group]);
  }
  return rows;
}

/** The largest size at which these groups fit an area, in as many rows as that takes. */
function fit(groups: Group[], area: Area, most: number): { size: number; rows: Group[][] } | null {
  for (let size = Math.floor(most); size >= SMALLEST_FIGURE; size -= 1) {
    const places = Math.floor(area.width / cellFor(size));
    if (groups.some(({ length }) => length > places)) continue;
    const rows = packed(groups, places);
    if (rows.length * rowFor(size) <= area.height) return { size, rows };
  }
  return null;
}

function spread(spots: Spot[], rows: Group[][], size: number, area: Area): void {
  const spare = area.height - rows.length * rowFor(size);
  for (const [index, row] of rows.entries()) {
    const count = row.flat().length;
    const cell = Math.min(area.width / count, cellFor(size) * 1.45);
    const y = area.top + spare * 0.6 + index * rowFor(size) + size;
    let left = area.middle - (cell * count) / 2;
    for (const group of row) {
      const x = left + (cell * group.length) / 2;
      stand(spots, group, { x, y, size, nameWidth: cell - 2 });
      left += cell * group.length;
    }
  }
}

/** Lines the back wall, and then the two sides. It returns the floor that is left, and any gap between the sides. */
function lineWalls(
  spots: Spot[],
  guests: Seat[],
  size: number,
  columns: number,
  area: Area,
): Area[] {
  const rows = inRows(guests, columns);
  const cell = area.width / columns;
  const isSplit = rows.length > 1 && rows.at(-1)!.length < columns - 1;
  // The two sides get as many as each other.
  if (isSplit && rows.at(-1)!.length % 2 === 1) rows.at(-1)!.unshift(rows.at(-2)!.pop()!);
  const last = rows.at(-1)?.length ?? 0;
  for (const [index, row] of rows.entries()) {
    const isSides = isSplit && index === rows.length - 1;
    const step = isSides ? cell : Math.min(area.width / row.length, cell * 1.5);
    for (const [place, seat] of row.entries()) {
      const gap = isSides ? (Math.sign(place + 0.5 - last / 2) * (columns - last)) / 2 : 0;
      spots[seat] = {
        x: area.middle + (place + 0.5 - row.length / 2 + gap) * step,
        y: area.top + index * rowFor(size) + size,
        size,
        nameWidth: step - 2,
      };
    }
  }
  const below = (count: number, width: number): Area => ({
    middle: area.middle,
    width,
    top: area.top + count * rowFor(size),
    height: area.height - count * rowFor(size),
  });
  const front = below(rows.length, area.width);
  return isSplit ? [front, below(rows.length - 1, (columns - last) * cell)] : [front];
}

/** The most rows that a round can take, however many dance. Some floor is always left clear. */
function rowsNeeded(seats: number, columns: number): number {
  const perRow = Math.floor(columns / 2);
  return Math.max(
    ...range(Math.floor(seats / 2) + 1).map(
      (pairs) => Math.ceil((seats - 2 * pairs) / columns) + Math.max(1, Math.ceil(pairs / perRow)),
    ),
  );
}

function roomyPlan(
  seats: number,
  couples: Pair[],
  up: Seat[],
  room: Point,
  figure: number,
): Plan | null {
  const width = room.x - 2 * EDGE;
  const columns = Math.floor(width / cellFor(figure));
  if (columns < 4) return null;
  const spare = room.y - rowsNeeded(seats, columns) * rowFor(figure);
  // Small guests need the height more than the band does.
  if (spare < Math.max(0, Math.min((figure - 44) * 3.4, room.y * 0.22))) return null;
  const top = Math.min(spare, room.y * 0.31);
  const area = { middle: room.x / 2, width, top, height: room.y - top };

  const dancers: Seat[] = couples.flat();
  const waiting = range(seats).filter((seat) => !dancers.includes(seat));
  // Guests keep their places at the wall until the couples need the room.
  for (const guests of [range(seats), waiting]) {
    const spots: Spot[] = [];
    const floors = lineWalls(spots, guests, figure, columns, area);
    const [withUp, without] = [[...couples, ...up.map((seat) => [seat])], couples].map((groups) =>
      floors
        .map((floor) => ({ floor, size: 0, rows: [], ...fit(groups, floor, figure * 1.5) }))
        .reduce((best, one) => (one.size > best.size ? one : best)),
    );
    if (without.size < figure) continue;
    const { rows, size, floor } = withUp.size >= figure ? withUp : without;
    spread(spots, rows, size, floor);
    return { spots, figure, horizon: top + figure * AGAINST_WALL };
  }
  return null;
}

/** With no room for a floor, everyone has one cell of a grid: first who waits, then the couples. */
function tightPlan(seats: number, couples: Pair[], room: Point): Plan {
  const rowsWith = (columns: number): number => Math.ceil(seats / columns);
  const least = SMALLEST_FIGURE + lineFor(SMALLEST_FIGURE);
  const columns = [4, 6, 8].find((count) => room.y / rowsWith(count) >= least) ?? 6;
  const cell = { x: (room.x - EDGE) / columns, y: room.y / rowsWith(columns) };
  const size = Math.max(SMALLEST_FIGURE, Math.min(cell.y - 20, cell.x / SPAN));
  const at = (index: number): Spot => ({
    x: ((index % columns) + 0.5) * cell.x,
    y: (Math.floor(index / columns) + 1) * cell.y - lineFor(size),
    size,
    nameWidth: cell.x - 2,
  });

  const spots: Spot[] = [];
  const dancers: Seat[] = couples.flat();
  for (const [index, seat] of range(seats)
    .filter((one) => !dancers.includes(one))
    .entries())
    spots[seat] = at(index);
  for (const [order, pair] of couples.entries())
    stand(spots, pair, at(columns * rowsWith(columns) - 1.5 - 2 * order));
  return { spots, figure: size, horizon: at(0).y - size * (1 - AGAINST_WALL) };
}

/** The plan with the largest guests that fit. Whoever is `up` steps forward, where there is room. */
export function floorPlan(seats: number, couples: Pair[], room: Point, up: Seat[] = []): Plan {
  for (let figure = LARGEST_FIGURE; figure >= SMALLEST_FIGURE; figure -= 2) {
    const plan = roomyPlan(seats, couples, up, room, figure);
    if (plan) return plan;
  }
  return tightPlan(seats, couples, room);
}

/** A few guests large at the front, under any `headroom`, and the rest in a crowd at the back. */
export function spotlightPlan(seats: number, cast: Group[], room: Point, headroom = 0.3): Plan {
  const width = room.x - 2 * EDGE;
  const areaUnder = (top: number): Area => ({
    middle: room.x / 2,
    width,
    top,
    height: room.y - top,
  });
  const abreast = Math.min(cast.flat().length, MOST_ABREAST);
  const tallest = Math.min(room.y * 0.56, room.x * 0.47, width / abreast / SPAN - 1);
  const area = areaUnder(room.y * headroom);
  const fitted = fit(cast, area, tallest);
  if (!fitted)
    return tightPlan(
      seats,
      cast.filter((group): group is Pair => group.length === 2),
      room,
    );

  const spots: Spot[] = [];
  const used = Math.min(area.height, fitted.rows.length * rowFor(fitted.size) + room.y * 0.04);
  spread(spots, fitted.rows, fitted.size, areaUnder(room.y - used));
  const figure = Math.max(
    SMALLEST_FIGURE,
    Math.min(fitted.size * 0.45, room.y * 0.2, (width / seats) * 1.9),
  );
  const y = Math.max(figure, room.y * 0.5);
  const step = (width - figure * 0.6) / (seats - 1);
  for (const seat of range(seats))
    spots[seat] ??= {
      x: room.x / 2 + (seat - (seats - 1) / 2) * step,
      y,
      size: figure,
      nameWidth: 0,
    };
  return { spots, figure, horizon: y - figure * (1 - AGAINST_WALL) };
}

/** The height of the punch table, with room for a die and a button where it is laid. */
export function tableFor({ x: width, y: height }: Point, isLaid: boolean): number {
  return Math.round(
    Math.max(isLaid ? 44 : 16, Math.min(height * (isLaid ? 0.13 : 0.09), width * 0.15, 92)),
  );
}

/** A pool of light at these guests' feet, or else in the middle of the floor. */
export function lightOn(
  { spots, horizon }: Plan,
  seats: Seat[],
  room: Point,
): Point & { width: number } {
  if (seats.length === 0)
    return { x: room.x / 2, y: horizon + (room.y - horizon) * 0.72, width: room.x * 0.6 };
  const lit = seats.map((seat) => spots[seat]);
  const [left, right] = [Math.min, Math.max].map((end) => end(...lit.map(({ x }) => x)));
  return {
    x: (left + right) / 2,
    y: Math.max(...lit.map(({ y }) => y)),
    width: right - left + lit[0].size * 1.3,
  };
}
