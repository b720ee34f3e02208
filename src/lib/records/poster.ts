import { directionOf, t, tableLanguage } from '../language/messages.svelte';
import { wrapped } from './wrap';

export const WIDTH = 1080;
export const MARGIN = 90;
export const DISPLAY = 'Fraunces, system-ui, sans-serif';
export const BODY = 'system-ui, sans-serif';

const COLORS = ['bg', 'surface', 'raised', 'ink', 'muted', 'accent'] as const;

type Palette = Record<(typeof COLORS)[number], string>;

/** The colors that the page has inside `element`. */
function paletteOf(element: HTMLElement): Palette {
  const probe = element.appendChild(document.createElement('span'));
  probe.style.forcedColorAdjust = 'none';
  const colors = COLORS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(colors);
}

/** A picture to share, drawn from the top down in the table's language and the colors of `world`. */
export class Poster {
  readonly colors: Palette;
  readonly pen: CanvasRenderingContext2D;
  /** The baseline of the next text. */
  y = 0;
  readonly #direction = directionOf(tableLanguage());

  constructor(world: HTMLElement) {
    this.colors = paletteOf(world);
    // The language decides between the Japanese and the Chinese form of a character.
    const canvas = Object.assign(document.createElement('canvas'), { lang: tableLanguage() });
    this.pen = canvas.getContext('2d')!;
    // Firefox before 112 gets square corners.
    this.pen.roundRect ??= this.pen.rect;
  }

  /** Text is wrapped before this, since its lines decide the height. */
  begin(height: number): void {
    const { pen, colors } = this;
    Object.assign(pen.canvas, { width: WIDTH, height });
    pen.fillStyle = colors.bg;
    pen.fillRect(0, 0, WIDTH, height);
  }

  /** Where something lies that is `x` from the start of the line. */
  along(x: number): number {
    return this.#direction === 'rtl' ? WIDTH - x : x;
  }

  wrap(text: string, font: string, most = WIDTH - 2 * MARGIN): string[] {
    this.pen.font = font;
    return wrapped(text, (line) => this.pen.measureText(line).width <= most);
  }

  write(
    text: string,
    font: string,
    fillStyle: string,
    textAlign: CanvasTextAlign = 'center',
    x = WIDTH / 2,
    most = WIDTH - 2 * MARGIN,
  ): void {
    Object.assign(this.pen, { font, fillStyle, textAlign, direction: this.#direction });
    this.pen.fillText(text, this.along(x), this.y, most);
  }

  centered(lines: string[], font: string, color: string, leading: number): void {
    for (const line of lines) {
      this.y += leading;
      this.write(line, font, color);
    }
  }

  /** The ground of one line of a table. */
  row(top: number, height: number, isWinners: boolean): void {
    const { pen, colors } = this;
    pen.fillStyle = isWinners ? colors.raised : colors.surface;
    pen.beginPath();
    pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, height, 20);
    pen.fill();
  }

  /** Frames and dates it. */
  finish(date: string): Promise<Blob> {
    const { pen, colors } = this;
    Object.assign(pen, { strokeStyle: colors.accent, lineWidth: 4 });
    pen.beginPath();
    pen.roundRect(28, 28, WIDTH - 56, pen.canvas.height - 56, 36);
    pen.stroke();
    this.y = pen.canvas.height - 90;
    this.write(t('result.picture-foot', { date }), `30px ${BODY}`, colors.muted);
    return new Promise((resolve, reject) =>
      pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
    );
  }
}
