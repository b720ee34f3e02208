import { captionOf } from '../components/scores/caption';
import type { Grid } from '../components/scores/grid';
import type { Outcome, Player } from '../engine/game';
import { playersIn } from '../engine/pairs';
import { formatScore } from '../language/format';
import { isolate } from '../language/bidi';
import { initialOf } from '../players/names';
import { type TokenLook, tokenLook, tokenOf } from '../players/tokens';
import { paintFigure } from './figure';
import { BODY, DISPLAY, MARGIN, Poster, WIDTH } from './poster';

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

const ROW = 88;
const TOKEN = 64;
const FIGURE = { height: 260, aspect: 0.72 };
const HEADLINE_FONT = `700 84px ${DISPLAY}`;
const VERDICT_FONT = `34px ${BODY}`;

function drawToken(
  pen: CanvasRenderingContext2D,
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

export function drawResult(card: ResultCard, world: HTMLElement): Promise<Blob> {
  const {
    players,
    figures,
    outcome: { scores, winners },
  } = card;
  const poster = new Poster(world);
  const { ink, muted, accent } = poster.colors;
  const tint = getComputedStyle(world).getPropertyValue('--player-tint').trim();
  const headline = poster.wrap(card.headline, HEADLINE_FONT);
  const verdict = poster.wrap(card.verdict, VERDICT_FONT);
  const tall = figureHeight(figures.length);
  poster.begin(410 + tall + headline.length * 96 + verdict.length * 46 + players.length * ROW);

  poster.centered([card.title], `700 46px ${DISPLAY}`, muted, 130);
  const wide = tall * FIGURE.aspect;
  figures.forEach((figure, index) => {
    const middle = poster.along(WIDTH / 2 + (index - (figures.length - 1) / 2) * wide);
    paintFigure(poster.pen, figure, middle - wide / 2, poster.y + 30, tall);
  });
  poster.y += tall + 30;
  poster.centered(headline, HEADLINE_FONT, accent, 96);
  poster.y += 20;
  poster.centered(verdict, VERDICT_FONT, ink, 46);
  poster.y += 24;

  const { order, hasCaption } = card.lines;
  const hasWon = (seat: number): boolean => winners.includes(seat);
  const indent = players.some(({ guests }) => guests) ? TOKEN : 0;
  for (const seat of order ?? players.keys()) {
    poster.y += ROW;
    poster.row(poster.y - 54, ROW - 10, hasWon(seat));
    playersIn(players[seat]).forEach((person, index) => {
      const look = tokenLook(person.token ?? tokenOf(players, seat), tint);
      const x = poster.along(MARGIN + 46 + index * TOKEN) - 30;
      drawToken(poster.pen, person, look, x, poster.y - 45);
    });
    poster.write(
      isolate(players[seat].name) + (hasWon(seat) ? ' ★' : ''),
      `700 42px ${DISPLAY}`,
      ink,
      'start',
      MARGIN + 96 + indent,
      (hasCaption ? 380 : 580) - indent,
    );
    if (hasCaption)
      poster.write(
        captionOf(card.lines, seat),
        `28px ${BODY}`,
        muted,
        'end',
        WIDTH - MARGIN - 140,
        270,
      );
    poster.write(
      formatScore(scores[seat]),
      `700 42px ${DISPLAY}`,
      ink,
      'end',
      WIDTH - MARGIN - 28,
      180,
    );
  }
  return poster.finish(card.date);
}
