import type { Player } from '../engine/game';
import { range } from '../engine/lists';

/** Outlines on a 40 by 40 grid. */
const SHAPES = [
  { name: 'circle', path: 'M20 2a18 18 0 1 0 0 36a18 18 0 1 0 0-36z' },
  {
    name: 'square',
    path: 'M8 3.5h24q4.5 0 4.5 4.5v24q0 4.5-4.5 4.5h-24q-4.5 0-4.5-4.5v-24q0-4.5 4.5-4.5z',
  },
  { name: 'hexagon', path: 'M20 1l17 9.5v19l-17 9.5l-17-9.5v-19z' },
  {
    name: 'diamond',
    path: 'M20 0.5q8 11.5 19.5 19.5q-11.5 8-19.5 19.5q-8-11.5-19.5-19.5q11.5-8 19.5-19.5z',
  },
  {
    name: 'flower',
    path: 'M10.5 10.5a9.5 9.5 0 0 1 19 0a9.5 9.5 0 0 1 0 19a9.5 9.5 0 0 1-19 0a9.5 9.5 0 0 1 0-19z',
  },
  { name: 'arch', path: 'M4 37v-18a16 16 0 0 1 32 0v18z' },
  {
    name: 'star',
    path: 'M20 0l5.5 6.7l8.6-.8l-.8 8.6l6.7 5.5l-6.7 5.5l.8 8.6l-8.6-.8l-5.5 6.7l-5.5-6.7l-8.6.8l.8-8.6l-6.7-5.5l6.7-5.5l-.8-8.6l8.6.8z',
  },
  { name: 'pennant', path: 'M4 3h32v23l-16 13l-16-13z' },
  { name: 'plus', path: 'M10 1h20v9h9v20h-9v9h-20v-9h-9v-20h9z' },
  { name: 'bell', path: 'M12 3h16q3 0 4 14t7.5 20h-39q6.5-6 7.5-20t4-14z' },
  { name: 'hourglass', path: 'M2 3h36l-7 17l7 17h-36l7-17z' },
  { name: 'leaf', path: 'M3 37v-15q0-19 19-19h15v15q0 19-19 19z' },
] as const;

/** Tokens are stored by number, so later shapes come after both sets of the first eight. */
const FIRST_SHAPES = 8;

const COLORS = [
  '#ff9d8a',
  '#7fd4f5',
  '#ffd666',
  '#8fe0a8',
  '#d3b0ff',
  '#ffb86b',
  '#ffa6d4',
  '#c9d6e2',
];

export const TOKEN_COUNT = SHAPES.length * 2;
export const TOKEN_INK = '#231a24';

export interface TokenLook {
  path: string;
  color: string;
  /** Each shape comes once bright, and once dark with a bright rim, so no two differ by hue alone. */
  isHollow: boolean;
  fill: string;
  /** For the rim and the initial. */
  ink: string;
  shape: (typeof SHAPES)[number]['name'];
}

/** `tint` takes the place of the token's own color. */
export function tokenLook(token: number, tint?: string): TokenLook {
  const later = (token % TOKEN_COUNT) - 2 * FIRST_SHAPES;
  const [shapes, place] =
    later < 0
      ? [SHAPES.slice(0, FIRST_SHAPES), token % TOKEN_COUNT]
      : [SHAPES.slice(FIRST_SHAPES), later];
  const { name, path } = shapes[place % shapes.length];
  const isHollow = place >= shapes.length;
  const color = tint || COLORS[(token + (isHollow && later < 0 ? 3 : 0)) % COLORS.length];
  const [fill, ink] = isHollow ? [TOKEN_INK, color] : [color, TOKEN_INK];
  return { path, color, isHollow, fill, ink, shape: name };
}

export function tokenOf(players: Player[], seat: number): number {
  return players[seat].token ?? seat;
}

/** `wanted` if it is free at this table, else the free token that the fewest regulars have. */
export function freeToken(
  atTable: (number | undefined)[],
  ofRegulars: number[],
  wanted?: number,
): number {
  if (wanted !== undefined && !atTable.includes(wanted)) return wanted;
  const uses = (tokens: (number | undefined)[], token: number): number =>
    tokens.filter((one) => one === token).length;
  return range(TOKEN_COUNT).sort(
    (a, b) => uses(atTable, a) - uses(atTable, b) || uses(ofRegulars, a) - uses(ofRegulars, b),
  )[0];
}
