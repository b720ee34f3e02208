import { captionOf } from '../components/scores/caption';
import type { Grid } from '../components/scores/grid';
import type { Outcome, Player } from '../engine/game';
import { playersIn } from '../engine/pairs';
import { formatScore } from '../language/format';
import { directionOf, t, tableLanguage } from '../language/messages.svelte';
import { isolate } from '../language/bidi';
import { initialOf } from '../players/names';
import { type TokenLook, tokenLook, tokenOf } from '../players/tokens';
import { paintFigure } from './figure';
import { wrapped } from './wrap';

export interface ResultCard {
  title: string;
  date: string;
  headline: string;
  verdict: string;
  players: Player[];
  outcome: Outcome;
  lines: Grid;
  /** The winners' characters, as they stand on the page. */
  figures: SVGSVGElement[];
}

const WIDTH = 1080;
const MARGIN = 90;
const ROW = 88;
const TOKEN = 64;
const FIGURE = { height: 260, aspect: 0.72 };
const DISPLAY = 'Fraunces, system-ui, sans-serif';
const HEADLINE_FONT = `700 84px ${DISPLAY}`;
const VERDICT_FONT = '34px system-ui, sans-serif';

type Pen = CanvasRenderingContext2D;

function wrap(pen: Pen, text: string, font: string): string[] {
  pen.font = font;
  return wrapped(text, (line) => pen.measureText(line).width <= WIDTH - 2 * MARGIN);
}

function drawToken(
  pen: Pen,
  player: Player,
  { path, fill, ink }: TokenLook,
  x: number,
  y: number,
): void {
  pen.save();
  pen.setTransform(1.5, 0, 0, 1.5, x, y);
  Object.assign(pen, {
    fillStyle: fill,
    strokeStyle: ink,
    lineWidth: 2,
    textAlign: 'center',
    font: `700 20px ${DISPLAY}`,
  });
  pen.fill(new Path2D(path));
  pen.stroke(new Path2D(path));
  pen.fillStyle = ink;
  pen.fillText(initialOf(player.name), 20, 27);
  pen.restore();
}

/** In one row, which many winners make smaller. */
function figureHeight(count: number): number {
  return Math.min(FIGURE.height, Math.floor((WIDTH - 2 * MARGIN) / count / FIGURE.aspect));
}

/** The colors that the game's world has inside `element`. */
function paletteOf(element: HTMLElement): string[] {
  const probe = element.appendChild(document.createElement('span'));
  probe.style.forcedColorAdjust = 'none';
  const colors = ['bg', 'surface', 'raised', 'ink', 'muted', 'accent'].map((name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  });
  probe.remove();
  return colors;
}

export async function drawResult(card: ResultCard, world: HTMLElement): Promise<Blob> {
  const {
    players,
    figures,
    outcome: { scores, winners },
  } = card;
  const [bg, surface, raised, ink, muted, accent] = paletteOf(world);
  const tint = getComputedStyle(world).getPropertyValue('--player-tint').trim();
  const lang = tableLanguage();
  const direction = directionOf(lang);
  /** Where something lies that is `x` from the start of the line. */
  const along = (x: number): number => (direction === 'rtl' ? WIDTH - x : x);
  // The language decides between the Japanese and the Chinese form of a character.
  const canvas = Object.assign(document.createElement('canvas'), { lang });
  const pen = canvas.getContext('2d')!;
  const headline = wrap(pen, card.headline, HEADLINE_FONT);
  const verdict = wrap(pen, card.verdict, VERDICT_FONT);
  const tall = figureHeight(figures.length);
  canvas.width = WIDTH;
  canvas.height = 410 + tall + headline.length * 96 + verdict.length * 46 + players.length * ROW;

  let y = 0;
  const write = (
    text: string,
    font: string,
    fillStyle: string,
    textAlign: CanvasTextAlign = 'center',
    x = WIDTH / 2,
    most = WIDTH - 2 * MARGIN,
  ): void => {
    Object.assign(pen, { font, fillStyle, textAlign, direction });
    pen.fillText(text, along(x), y, most);
  };
  const centered = (lines: string[], font: string, color: string, leading: number): void => {
    for (const line of lines) {
      y += leading;
      write(line, font, color);
    }
  };

  // Firefox before 112 gets square corners.
  pen.roundRect ??= pen.rect;
  Object.assign(pen, { fillStyle: bg, strokeStyle: accent, lineWidth: 4 });
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.roundRect(28, 28, WIDTH - 56, canvas.height - 56, 36);
  pen.stroke();
  centered([card.title], `700 46px ${DISPLAY}`, muted, 130);
  const wide = tall * FIGURE.aspect;
  figures.forEach((figure, index) => {
    const middle = along(WIDTH / 2 + (index - (figures.length - 1) / 2) * wide);
    paintFigure(pen, figure, middle - wide / 2, y + 30, tall);
  });
  y += tall + 30;
  centered(headline, HEADLINE_FONT, accent, 96);
  y += 20;
  centered(verdict, VERDICT_FONT, ink, 46);
  y += 24;

  const { order, hasCaption } = card.lines;
  const hasWon = (seat: number): boolean => winners.includes(seat);
  const indent = players.some(({ guests }) => guests) ? TOKEN : 0;
  for (const seat of order ?? players.keys()) {
    y += ROW;
    pen.fillStyle = hasWon(seat) ? raised : surface;
    pen.beginPath();
    pen.roundRect(MARGIN, y - 54, WIDTH - 2 * MARGIN, ROW - 10, 20);
    pen.fill();
    playersIn(players[seat]).forEach((person, index) => {
      const look = tokenLook(person.token ?? tokenOf(players, seat), tint);
      drawToken(pen, person, look, along(MARGIN + 46 + index * TOKEN) - 30, y - 45);
    });
    write(
      isolate(players[seat].name) + (hasWon(seat) ? ' ★' : ''),
      `700 42px ${DISPLAY}`,
      ink,
      'start',
      MARGIN + 96 + indent,
      (hasCaption ? 380 : 580) - indent,
    );
    if (hasCaption)
      write(
        captionOf(card.lines, seat),
        '28px system-ui, sans-serif',
        muted,
        'end',
        WIDTH - MARGIN - 140,
        270,
      );
    write(formatScore(scores[seat]), `700 42px ${DISPLAY}`, ink, 'end', WIDTH - MARGIN - 28, 180);
  }
  centered(
    [t('result.picture-foot', { date: card.date })],
    '30px system-ui, sans-serif',
    muted,
    116,
  );
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
  );
}
