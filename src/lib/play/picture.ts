import type { Outcome, Player } from '../engine/game';
import type { Grid } from '../table/grid';
import { initialOf, isolate } from '../table/names';
import { tokenLook, tokenOf } from '../table/tokens';
import { formatScore } from '../table/words';

export interface ResultCard {
  title: string;
  date: string;
  headline: string;
  verdict: string;
  players: Player[];
  outcome: Outcome;
  lines: Grid;
}

const WIDTH = 1080;
const MARGIN = 90;
const ROW = 88;
const HEADLINE_FONT = '700 84px Fraunces, serif';
const VERDICT_FONT = '34px system-ui, sans-serif';

type Pen = CanvasRenderingContext2D;

function wrap(pen: Pen, text: string, font: string): string[] {
  pen.font = font;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= WIDTH - 2 * MARGIN)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function drawToken(pen: Pen, player: Player, token: number, x: number, y: number): void {
  const { path, fill, ink } = tokenLook(token);
  pen.save();
  pen.setTransform(1.5, 0, 0, 1.5, x, y);
  Object.assign(pen, {
    fillStyle: fill,
    strokeStyle: ink,
    lineWidth: 2,
    textAlign: 'center',
    font: '700 20px Fraunces, serif',
  });
  pen.fill(new Path2D(path));
  pen.stroke(new Path2D(path));
  pen.fillStyle = ink;
  pen.fillText(initialOf(player.name), 20, 27);
  pen.restore();
}

/** The colors that the game's world has inside `element`. */
function paletteOf(element: HTMLElement): string[] {
  const probe = element.appendChild(document.createElement('span'));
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
    outcome: { scores, winners },
  } = card;
  const [bg, surface, raised, ink, muted, accent] = paletteOf(world);
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d')!;
  const headline = wrap(pen, card.headline, HEADLINE_FONT);
  const verdict = wrap(pen, card.verdict, VERDICT_FONT);
  canvas.width = WIDTH;
  canvas.height = 380 + headline.length * 96 + verdict.length * 46 + players.length * ROW;

  let y = 0;
  const write = (
    text: string,
    font: string,
    fillStyle: string,
    textAlign: CanvasTextAlign = 'center',
    x = WIDTH / 2,
    most = WIDTH - 2 * MARGIN,
  ): void => {
    Object.assign(pen, { font, fillStyle, textAlign });
    pen.fillText(text, x, y, most);
  };
  const centered = (lines: string[], font: string, color: string, leading: number): void => {
    for (const line of lines) {
      y += leading;
      write(line, font, color);
    }
  };

  Object.assign(pen, { fillStyle: bg, strokeStyle: accent, lineWidth: 4 });
  pen.fillRect(0, 0, WIDTH, canvas.height);
  pen.roundRect(28, 28, WIDTH - 56, canvas.height - 56, 36);
  pen.stroke();
  centered([card.title], '700 46px Fraunces, serif', muted, 130);
  centered(headline, HEADLINE_FONT, accent, 96);
  y += 20;
  centered(verdict, VERDICT_FONT, ink, 46);
  y += 24;

  const { order, columns, rows, hasCaption } = card.lines;
  const hasWon = (seat: number): boolean => winners.includes(seat);
  for (const seat of order ?? players.keys()) {
    y += ROW;
    pen.fillStyle = hasWon(seat) ? raised : surface;
    pen.beginPath();
    pen.roundRect(MARGIN, y - 54, WIDTH - 2 * MARGIN, ROW - 10, 20);
    pen.fill();
    drawToken(pen, players[seat], tokenOf(players, seat), MARGIN + 16, y - 45);
    write(
      isolate(players[seat].name) + (hasWon(seat) ? ' ★' : ''),
      '700 42px Fraunces, serif',
      ink,
      'left',
      MARGIN + 96,
      hasCaption ? 380 : 580,
    );
    if (hasCaption)
      write(
        `${columns[1]}: ${rows[seat][1]}`,
        '28px system-ui, sans-serif',
        muted,
        'right',
        WIDTH - MARGIN - 140,
        270,
      );
    write(
      formatScore(scores[seat]),
      '700 42px Fraunces, serif',
      ink,
      'right',
      WIDTH - MARGIN - 28,
      180,
    );
  }
  centered([`Parlour · ${card.date}`], '30px system-ui, sans-serif', muted, 116);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture')))),
  );
}
