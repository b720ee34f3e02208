// Where everything stands in a ballroom of a given size, in pixels.
import type { Seat } from '../../../../engine/game';
import { columnOf, rowOf, stageIndex, STAGES } from '../../floor';
import type { Dancer, Onlooker, Stage, Tableau } from './tableau';

export interface Size {
  width: number;
  height: number;
}

/** A couple's feet, how tall it stands, and how wide its name may be. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  room: number;
}

/** The map, seen from the balcony: narrower at the back. */
export interface MapPlan {
  top: number;
  depth: number;
  center: number;
  front: number;
  /** Squares to a side. */
  across: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const BACK_SHARE = 0.76;
const TARGET = 45;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function fontSizeIn({ width, height }: Size): number {
  return clamp(12, Math.min(width, height * 1.2) / 27, 20);
}

/** The room under a couple's feet for its name. */
const labelIn = (room: Size): number => fontSizeIn(room) * 1.3 + 2;

export function mapPlan({ width, height }: Size, round: number): MapPlan {
  const across = STAGES[stageIndex(round)].width;
  // The wall gives way before a square gets too small to tap.
  const depth = Math.min(
    height - 6,
    Math.max(Math.min(height * 0.76, width * 1.1), across * TARGET),
  );
  const front = Math.min(width - 10, Math.max(depth * 2.2, (across * TARGET) / BACK_SHARE));
  return { top: height - depth - 6, depth, center: width / 2, front, across };
}

function pointOn(map: MapPlan, column: number, row: number): { x: number; y: number } {
  const [side, near] = [column / map.across - 0.5, row / map.across];
  return {
    x: map.center + side * map.front * (BACK_SHARE + (1 - BACK_SHARE) * near),
    y: map.top + near * map.depth,
  };
}

export function cornersOf(map: MapPlan, square: number): string {
  const [column, row] = [columnOf(square), rowOf(square)];
  return [
    pointOn(map, column, row),
    pointOn(map, column + 1, row),
    pointOn(map, column + 1, row + 1),
    pointOn(map, column, row + 1),
  ]
    .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
    .join(' ');
}

/** A square as an upright box, as wide as it is across its middle. */
export function boxOf(map: MapPlan, square: number): Box {
  const [column, row] = [columnOf(square), rowOf(square)];
  const [left, right] = [column, column + 1].map((edge) => pointOn(map, edge, row + 0.5).x);
  return {
    x: left,
    y: pointOn(map, 0, row).y,
    width: right - left,
    height: map.depth / map.across,
  };
}

/** Couples that share a place stand shoulder to shoulder, in rows once there are many. */
function rowsIn(box: Box, count: number, tallest: number): Spot[] {
  const rows = clamp(
    1,
    Math.round(Math.sqrt((count * box.height) / box.width)),
    Math.ceil(count / 2),
  );
  const across = Math.ceil(count / rows);
  const [room, step] = [box.width / across, box.height / rows];
  const size = Math.min(tallest, room * 1.2, step * (rows > 1 ? 1.3 : 2));
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const x = box.x + box.width / 2 + ((index % across) - (inRow - 1) / 2) * room;
    return { x, y: box.y + (row + 1) * step, size, room };
  });
}

function spotsOnMap(room: Size, round: number, dancers: Dancer[]): [Seat, Spot][] {
  const map = mapPlan(room, round);
  return dancers.map((dancer) => {
    const crowd = dancers.filter(({ square }) => square === dancer.square);
    const { x, y, width, height } = boxOf(map, dancer.square);
    const feet = { x, y, width, height: height - clamp(labelIn(room), height * 0.2, 32) };
    // The top corners are for the square's number and shield.
    const tallest = Math.min(feet.height * 1.04, width * 0.76);
    return [dancer.seat, rowsIn(feet, crowd.length, tallest)[crowd.indexOf(dancer)]];
  });
}

/** Where the wall meets the floor, seen from the floor. */
export function horizonOf({ height }: Size): number {
  return height * 0.56;
}

/** How tall the couple in the spotlight stands. */
function starSize({ width, height }: Size): number {
  return Math.min(height * (height < 260 ? 0.66 : 0.56), width * 0.54);
}

function spotsOnStage(room: Size, { seats, star }: Stage): [Seat, Spot][] {
  const { width, height } = room;
  const [size, horizon] = [starSize(room), horizonOf(room)];
  const feet = height - clamp(labelIn(room) + 10, height * 0.13, 90);
  if (star === undefined) {
    const floor = {
      y: feet - height * 0.42,
      width: width * 0.94,
      height: height * 0.42,
    };
    const stand = Math.min(floor.width, seats.length * size * 1.15);
    const spots = rowsIn({ ...floor, x: (width - stand) / 2, width: stand }, seats.length, size);
    return seats.map((seat, index) => [seat, spots[index]]);
  }
  const rivals = seats.filter((seat) => seat !== star);
  // Far enough back for their names to clear the dice.
  const back = clamp(horizon, feet - size * 0.15 - 50, horizon + (feet - horizon) * 0.42);
  if (rivals.length === 1) {
    const side = seats[0] === star ? -1 : 1;
    const apart = Math.min(width / 2 - size * 0.32, size * 0.95);
    return [
      [star, { x: width / 2 + side * apart * 0.3, y: feet, size, room: size * 0.8 }],
      [rivals[0], { x: width / 2 - side * apart, y: back, size: size * 0.62, room: size * 0.66 }],
    ];
  }
  const wing = Math.min(width / 2 - size * 0.36, size * 1.5);
  const half = Math.ceil(rivals.length / 2);
  const wings = [rivals.slice(0, half), rivals.slice(half)].flatMap((group, side) => {
    const x = side === 0 ? width / 2 - size * 0.36 - wing : width / 2 + size * 0.36;
    const depth = Math.min(back - horizon + height * 0.2, size * (group.length > 1 ? 0.9 : 0.6));
    const spots = rowsIn(
      { x, y: back - depth, width: wing, height: depth },
      group.length,
      size * 0.6,
    );
    return group.map((seat, index): [Seat, Spot] => [seat, spots[index]]);
  });
  return [[star, { x: width / 2, y: feet, size, room: size * 0.8 }], ...wings];
}

/** The balconies, one in each top corner. `width` is that of the fuller one. */
export function galleryPlan(
  { width, height }: Size,
  count: number,
): Omit<Spot, 'x'> & { width: number } {
  const size = clamp(26, Math.min(height * 0.13, width * 0.13), 84);
  const most = Math.ceil(count / 2);
  const room = Math.min(Math.max(size * 1.35, 64), (width * 0.39) / Math.max(most, 1));
  return { y: size + 5, size, room, width: most * room + 8 };
}

function spotsInGallery(room: Size, gallery: Onlooker[]): [Seat, Spot][] {
  const plan = galleryPlan(room, gallery.length);
  return gallery.map(({ seat }, index) => {
    const along = 4 + (Math.floor(index / 2) + 0.5) * plan.room;
    return [seat, { ...plan, x: index % 2 === 0 ? along : room.width - along }];
  });
}

/** Couples that are not on the stage keep their squares, unseen. */
export function spotsOf(
  room: Size,
  { round, dancers, gallery = [], stage }: Tableau,
): Map<Seat, Spot> {
  return new Map([
    ...spotsOnMap(room, round, dancers),
    ...(stage ? spotsOnStage(room, stage) : []),
    ...spotsInGallery(room, gallery),
  ]);
}
