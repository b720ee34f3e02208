import { cross, dot, facesOf, rotated, type Sides, type Vector } from './polyhedra';

export interface DrawnFace {
  number: number;
  points: string;
  /** Lays the numeral flat on the face. */
  matrix: string;
  /** From 0, fully lit, to 1. */
  shade: number;
  /** Turned towards the table enough for its numeral to be read in a tumble. */
  isLegible: boolean;
}

export const TUMBLE_MS = 600;

const RADIUS = 46;
const LIGHT: Vector = [-0.35, 0.45, 0.82];
const TUMBLE_AXIS: Vector = [0.6, 0.64, 0.48];
/** Seen square on, these would not look solid, so they rest at an angle. */
const TILT: Partial<Record<Sides, [axis: Vector, angle: number]>> = {
  4: [[0.8, 0.6, 0], 0.5],
  6: [[0.8, 0.6, 0], 0.36],
  10: [[1, 0, 0], -0.52],
};

/** The visible faces of a die that is `spin` radians short of resting with `value` on top. */
export function drawDie(sides: Sides, value: number, spin: number): DrawnFace[] {
  const faces = facesOf(sides);
  const top = faces[value - 1];
  const right = cross(top.up, top.normal);
  const place = (point: Vector): Vector => {
    const resting: Vector = [dot(point, right), dot(point, top.up), dot(point, top.normal)];
    return rotated(rotated(resting, ...(TILT[sides] ?? [LIGHT, 0])), TUMBLE_AXIS, spin);
  };
  const flat = (point: Vector, scale: number): string => {
    const [x, y] = place(point);
    return `${(x * scale).toFixed(2)} ${(-y * scale).toFixed(2)}`;
  };
  return faces.flatMap(({ corners, center, normal, up }, index) => {
    const facing = place(normal);
    if (facing[2] <= 0.01) return [];
    return {
      number: index + 1,
      points: corners.map((corner) => flat(corner, RADIUS)).join(' '),
      matrix: `matrix(${flat(cross(up, normal), 1)} ${flat(up, -1)} ${flat(center, RADIUS)})`,
      shade: Math.min(1, 1 - dot(facing, LIGHT)),
      isLegible: facing[2] > 0.7,
    };
  });
}
