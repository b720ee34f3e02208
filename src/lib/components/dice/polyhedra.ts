export type Vector = [number, number, number];

export interface Face {
  /** In order round the face. */
  corners: Vector[];
  center: Vector;
  normal: Vector;
  /** The way that the top of the numeral points. */
  up: Vector;
}

export const DIE_SIDES = [4, 6, 8, 10, 12, 20] as const;
export type Sides = (typeof DIE_SIDES)[number];

const PHI = (1 + Math.sqrt(5)) / 2;
const EPSILON = 1e-6;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const scaled = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const minus = (a: Vector, b: Vector): Vector => plus(a, scaled(b, -1));
const unit = (a: Vector): Vector => scaled(a, 1 / Math.hypot(...a));

/** Rotates round a unit axis, by Rodrigues' formula. */
export function rotated(point: Vector, axis: Vector, angle: number): Vector {
  const along = scaled(axis, dot(axis, point) * (1 - Math.cos(angle)));
  return plus(
    plus(scaled(point, Math.cos(angle)), scaled(cross(axis, point), Math.sin(angle))),
    along,
  );
}

function withSigns([x, y, z]: Vector): Vector[] {
  const both = (value: number): number[] => (value === 0 ? [0] : [value, -value]);
  return both(x).flatMap((a) => both(y).flatMap((b) => both(z).map((c): Vector => [a, b, c])));
}

function cycled([x, y, z]: Vector): Vector[] {
  return (
    [
      [x, y, z],
      [y, z, x],
      [z, x, y],
    ] as Vector[]
  ).flatMap(withSigns);
}

/** A pentagonal trapezohedron: this zigzag height makes each of its ten kites flat. */
function d10Corners(): Vector[] {
  const zigzag = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));
  const belt = Array.from({ length: 10 }, (_, index): Vector => {
    const angle = (index * Math.PI) / 5;
    return [Math.cos(angle), Math.sin(angle), index % 2 ? zigzag : -zigzag];
  });
  return [...belt, [0, 0, 1], [0, 0, -1]];
}

const CORNERS: Record<Sides, () => Vector[]> = {
  4: () => withSigns([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0),
  6: () => withSigns([1, 1, 1]),
  8: () => cycled([1, 0, 0]),
  10: d10Corners,
  12: () => [...withSigns([1, 1, 1]), ...cycled([0, 1 / PHI, PHI])],
  20: () => cycled([0, 1, PHI]),
};

function faceOf(points: Vector[], normal: Vector, sides: Sides): Face {
  const center = scaled(points.reduce(plus), 1 / points.length);
  const spokes = points.map((point) => minus(point, center));
  const longest = spokes.reduce((a, b) => (Math.hypot(...b) > Math.hypot(...a) + EPSILON ? b : a));
  const up = sides === 6 ? rotated(unit(longest), normal, Math.PI / 4) : unit(longest);
  const bearing = (point: Vector): number =>
    Math.atan2(dot(minus(point, center), cross(up, normal)), dot(minus(point, center), up));
  return { corners: [...points].sort((a, b) => bearing(a) - bearing(b)), center, normal, up };
}

/** A face is any plane through three corners that has no corner outside it. */
function hull(sides: Sides): Face[] {
  const raw = CORNERS[sides]();
  const corners = raw.map((corner) => scaled(corner, 1 / Math.hypot(...raw[0])));
  const faces: Face[] = [];
  for (const [i, a] of corners.entries()) {
    for (const [j, b] of corners.slice(0, i).entries()) {
      for (const c of corners.slice(0, j)) {
        const either = unit(cross(minus(b, a), minus(c, a)));
        const normal = dot(either, a) < 0 ? scaled(either, -1) : either;
        const height = dot(normal, a);
        if (corners.some((corner) => dot(normal, corner) > height + EPSILON)) continue;
        if (faces.some((face) => dot(face.normal, normal) > 1 - EPSILON)) continue;
        faces.push(
          faceOf(
            corners.filter((corner) => dot(normal, corner) > height - EPSILON),
            normal,
            sides,
          ),
        );
      }
    }
  }
  return faces;
}

const solids = new Map<Sides, Face[]>();

/** The face at index `n` carries the number `n + 1`. */
export function facesOf(sides: Sides): Face[] {
  if (!solids.has(sides)) solids.set(sides, hull(sides));
  return solids.get(sides)!;
}
