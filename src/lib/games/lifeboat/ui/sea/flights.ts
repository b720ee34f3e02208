import { prefersStillness } from '../../../../device/motion';
import { filled } from '../../../../engine/lists';
import { type Color, COLORS, type Pile } from '../../candies';

/** Candies by place. A place and a color name the `data-spot` of an element in the scene. */
export type Places = Record<string, Pile>;

export interface Flight {
  color: Color;
  from: string;
  to: string;
}

const FLIGHT_MS = 450;
const MOST_FLIGHTS = 20;

/** Pairs each candy that left a place with one that arrived, so undo and replay animate too. */
export function flightsBetween(before: Places, after: Places): Flight[] {
  return COLORS.flatMap((color) => {
    const changed = (sign: number): string[] =>
      Object.keys(after).flatMap((place) =>
        filled(Math.max(0, sign * (after[place][color] - before[place][color])), place),
      );
    const arrivals = changed(1);
    return changed(-1)
      .slice(0, arrivals.length)
      .map((from, index) => ({ color, from, to: arrivals[index] }));
  });
}

/** Layout offsets, unlike screen rectangles, hold when the table is turned. */
function centerOf(scene: HTMLElement, place: string, color: Color): string | null {
  const spot = scene.querySelector<HTMLElement>(
    `[data-spot="${place} ${color}"], [data-spot="${place}"]`,
  );
  if (!spot?.offsetParent) return null;
  let [x, y] = [spot.offsetWidth / 2, spot.offsetHeight / 2];
  for (
    let box: HTMLElement | null = spot;
    box && box !== scene;
    box = box.offsetParent as HTMLElement | null
  ) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return `calc(${x}px - 50%) calc(${y}px - 50%)`;
}

export function fly(scene: HTMLElement, flights: Flight[]): void {
  if (prefersStillness()) return;
  // Measure everything first, since each candy that is added calls for a new layout.
  const paths = flights.slice(0, MOST_FLIGHTS).map(({ color, from, to }) => ({
    color,
    start: centerOf(scene, from, color),
    end: centerOf(scene, to, color),
  }));
  for (const [index, { color, start, end }] of paths.entries()) {
    const model = scene.querySelector(`[data-spot="boat ${color}"] [data-candy]`);
    if (!model || !start || !end) continue;
    // The browser moves a box off the main thread, but not a bare SVG.
    const candy = scene.appendChild(document.createElement('div'));
    candy.append(model.cloneNode(true));
    for (const spare of candy.querySelectorAll('.spare')) spare.remove();
    candy.style.cssText = 'position:absolute;top:0;left:0;z-index:4;pointer-events:none';
    const frames = { translate: [start, end], scale: [1, 1.7, 1] };
    const flight = candy.animate(frames, {
      duration: FLIGHT_MS,
      delay: index * 50,
      easing: 'ease-in-out',
      fill: 'both',
    });
    flight.onfinish = () => candy.remove();
  }
}
