// A die in the air is drawn on a canvas. As SVG, each frame would have the page laid out and painted again.
import { afterPaint } from '../../device/motion';
import { range } from '../../engine/lists';
import {
  drawDie,
  type DrawnFace,
  EDGE,
  NUMERAL_DROP,
  NUMERAL_SIZE,
  TUMBLE_MS,
} from './die-drawing';
import type { Sides } from './polyhedra';

const BOUNCE_STEPS = 24;
const BOUNCE = range(BOUNCE_STEPS + 1).map((step) => {
  const left = 1 - step / BOUNCE_STEPS;
  return { translate: `0 ${-Math.abs(Math.sin(left * 7)) * left * 30}%` };
});

/** In pixels. A numeral's picture is two ems wide, and two high with the baseline in the middle. */
const EM = 64;
const numerals = new Map<number, HTMLCanvasElement>();

/** Text at a new slant is rasterized afresh, so each numeral is drawn once and then stamped. */
function numeralOf(number: number, { color, fontFamily }: CSSStyleDeclaration): HTMLCanvasElement {
  let picture = numerals.get(number);
  if (picture) return picture;
  picture = Object.assign(document.createElement('canvas'), { width: 2 * EM, height: 2 * EM });
  const pen = picture.getContext('2d')!;
  Object.assign(pen, { font: `700 ${EM}px ${fontFamily}`, textAlign: 'center', fillStyle: color });
  pen.fillText(String(number), EM, EM);
  numerals.set(number, picture);
  return picture;
}

function paint(
  pen: CanvasRenderingContext2D,
  faces: DrawnFace[],
  sides: Sides,
  style: CSSStyleDeclaration,
): void {
  const em = NUMERAL_SIZE[sides];
  pen.clearRect(-50, -50, 100, 100);
  for (const { number, corners, matrix, fill, isLegible } of faces) {
    pen.beginPath();
    for (const [x, y] of corners) pen.lineTo(x, y);
    pen.closePath();
    pen.fillStyle = fill;
    pen.fill();
    pen.stroke();
    if (!isLegible) continue;
    const [a, b, c, d, e, f] = matrix;
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.drawImage(numeralOf(number, style), -em, em * (NUMERAL_DROP - 1), 2 * em, 2 * em);
    pen.restore();
  }
}

/** Tumbles towards `value` once the tap's own frame is up, and returns a way to stop. */
export function tumble(
  canvas: HTMLCanvasElement,
  sides: Sides,
  value: number,
  onchange: (isAloft: boolean) => void,
): () => void {
  const start = performance.now();
  const bounce = canvas.animate(BOUNCE, TUMBLE_MS);
  let frame = 0;
  let isStopped = false;
  void afterPaint().then(() => {
    if (isStopped) return;
    const pen = canvas.getContext('2d');
    if (!pen) return onchange(false);
    const style = getComputedStyle(canvas);
    const size = Math.ceil(canvas.clientWidth * devicePixelRatio);
    canvas.width = canvas.height = size;
    pen.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    pen.strokeStyle = EDGE.color;
    pen.lineWidth = EDGE.width;
    pen.lineJoin = 'round';
    const draw = (): void => {
      const left = 1 - (performance.now() - start) / TUMBLE_MS;
      if (left <= 0) return onchange(false);
      paint(pen, drawDie(sides, value, left ** 2 * 9), sides, style);
      frame = requestAnimationFrame(draw);
    };
    onchange(true);
    draw();
  });
  return () => {
    isStopped = true;
    cancelAnimationFrame(frame);
    bounce.cancel();
  };
}
