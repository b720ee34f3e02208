import { range } from '../../../../engine/lists';

export interface Size {
  width: number;
  height: number;
}

/** Where someone's feet are, and how tall they stand. */
export interface Spot {
  x: number;
  y: number;
  figure: number;
}

export interface Plan {
  /** Where the wall meets the pavement. */
  horizon: number;
  /** The room that each person has, name and all. */
  cell: Size;
  /** The size of a name's letters. */
  type: number;
  spots: Spot[];
}

const LEAST_WALL = 50;
/** A figure whose initial can be read, and a cell that a finger can hit. */
const LEAST = { figure: 38, width: 46, height: 57 };
const MARGIN = 4;
const NAME_WIDTH = 56;
/** A figure's height, for each unit of its width with arms out. */
const TALLNESS = 1.42;

export const typeFor = (cell: number): number => Math.round(Math.max(12, Math.min(cell / 6.5, 24)));
export const ropeRoom = (height: number): number => Math.max(8, (height - 200) * 0.09);

/** Taller is better, unless that leaves too little room for a name. */
const merit = ({ figure, cell }: { figure: number; cell: Size }): number =>
  cell.width < LEAST.width
    ? cell.width - LEAST.width
    : figure * Math.min(1, cell.width / NAME_WIDTH) ** 2;

/** The door and its lamp are drawn so tall, and scaled to fit. */
export const DOORWAY = 146;
export const wallScale = (width: number, horizon: number): number =>
  Math.min(horizon / DOORWAY, width / 340);

/** The queue in the rows that suit it best, read like lines of text. */
export function queuePlan({ width, height }: Size, count: number): Plan {
  const foot = height - ropeRoom(height);
  const crowded = Math.ceil(count / Math.floor((width - 2 * MARGIN) / LEAST.width)) * LEAST.height;
  const depth = Math.min(foot - LEAST_WALL, Math.max(foot - height * 0.3, crowded));
  const [{ rows, columns, cell, type, figure }] = range(5, 1)
    .map((rows) => {
      const columns = Math.ceil(count / rows);
      const across = (width - 2 * MARGIN) / columns;
      const type = typeFor(Math.min(across, (depth / rows) * 1.1));
      const figure = Math.min(depth / rows - type * 1.5, across * TALLNESS, height * 0.4);
      return { rows, columns, type, figure, cell: { width: across, height: figure + type * 1.5 } };
    })
    .sort((a, b) => merit(b) - merit(a));
  const top = foot - rows * cell.height;
  const spots = range(count).map((place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = width / 2 + ((place % columns) - (inRow - 1) / 2) * cell.width;
    return { x, y: top + row * cell.height + figure, figure: Math.max(LEAST.figure, figure) };
  });
  return { horizon: Math.min(top + figure * 0.2, height * 0.45), cell, type, spots };
}

/** Where one of the queue stands back to, while others are in front. */
export function backSpot({ x, y, figure }: Spot, horizon: number): Spot {
  return { x, y: (y + horizon) / 2, figure: Math.max(LEAST.figure, figure * 0.6) };
}

/** Whoever has the lamp stands taller, the more so in a crowd. */
export function litSpot({ x, y, figure }: Spot, width: number): Spot {
  const taller = figure + Math.min(figure / 2, Math.max(figure * 0.12, 100 - figure * 0.8));
  const half = taller / TALLNESS / 2;
  return { x: Math.max(half, Math.min(x, width - half)), y, figure: taller };
}

export function frontWidth({ width, height }: Size, count: number): number {
  return Math.min((width - 4 * MARGIN) / count, height * 0.5);
}

/** Those who have stepped out of the queue, side by side in front of it. */
export function frontSpots({ width, height }: Size, count: number): Spot[] {
  const across = frontWidth({ width, height }, count);
  const figure = Math.max(LEAST.figure, Math.min(height * 0.47, across * TALLNESS));
  return range(count).map((place) => ({
    x: width / 2 + (place - (count - 1) / 2) * across,
    y: height - ropeRoom(height) - typeFor(across) * 1.5,
    figure,
  }));
}
