import type { Color } from '../candies';

/** Each color has a shape of its own, so none is told by hue alone. */
export const LOOKS: Record<Color, { fill: string; edge: string; path: string }> = {
  red: { fill: '#f2474f', edge: '#8f1420', path: 'm20 36c-26-16-18-38 0-26c18-12 26 10 0 26z' },
  orange: {
    fill: '#ff9a2e',
    edge: '#a04c00',
    path: 'm16.5 6q3.5-5 7 0l13 23q2.5 6-4 6h-25q-6.5 0-4-6z',
  },
  yellow: {
    fill: '#ffe14d',
    edge: '#9a7a00',
    path: 'm20 2l5.8 11l12.2 2.2l-8.6 9l1.7 12.3l-11.1-5.5l-11.1 5.5l1.7-12.3l-8.6-9l12.2-2.2z',
  },
  green: {
    fill: '#4fd16b',
    edge: '#15692b',
    path: 'm11 5h18q6 0 6 6v18q0 6-6 6h-18q-6 0-6-6v-18q0-6 6-6z',
  },
  blue: { fill: '#55aaff', edge: '#144d99', path: 'm20 4a16 16 0 1 0 0 32a16 16 0 1 0 0-32z' },
  purple: { fill: '#bd7bff', edge: '#5a229c', path: 'm20 1l16 19l-16 19l-16-19z' },
  brown: { fill: '#b9783f', edge: '#42240c', path: 'm11 4.5h18l9 15.5l-9 15.5h-18l-9-15.5z' },
  pink: {
    fill: '#ffa9d6',
    edge: '#a82f70',
    path: 'm12 12a8.1 8.1 0 1 1 16 0a8.1 8.1 0 1 1 0 16a8.1 8.1 0 1 1-16 0a8.1 8.1 0 1 1 0-16z',
  },
};
