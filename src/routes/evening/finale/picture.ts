import { isolate } from '$lib/language/bidi';
import { formatScore } from '$lib/language/format';
import { paintFigure } from '$lib/records/figure';
import { BODY, DISPLAY, MARGIN, Poster, WIDTH } from '$lib/records/poster';
import { type Finale, pointsOf } from './words';

const SCENE = { inset: 28, height: 800, podium: 760, floor: 730 };
const TITLE_FONT = `700 46px ${DISPLAY}`;
const HEADLINE_FONT = `700 72px ${DISPLAY}`;
const REASON_FONT = `28px ${BODY}`;
const TEXT = { start: MARGIN + 190, width: WIDTH - 2 * MARGIN - 218 };

/** The room and the podium as they are on the page, in a frame of the picture's own shape. */
function paintScene(pen: CanvasRenderingContext2D, page: HTMLElement): void {
  const { inset, height, podium, floor } = SCENE;
  const room = page.querySelector('img')!;
  pen.save();
  pen.beginPath();
  pen.roundRect(inset, inset, WIDTH - 2 * inset, height, [36, 36, 0, 0]);
  pen.clip();
  // A room that has not loaded would throw, and the podium stands without it.
  if (room.naturalWidth > 0) pen.drawImage(room, WIDTH / 2 - height, inset, 2 * height, height);
  const stand = page.querySelector('[data-podium]')!;
  const whole = stand.getBoundingClientRect();
  const scale = podium / whole.width;
  for (const part of stand.querySelectorAll('svg')) {
    const box = part.getBoundingClientRect();
    const x = (WIDTH - podium) / 2 + (box.left - whole.left) * scale;
    paintFigure(pen, part, x, inset + floor + (box.top - whole.bottom) * scale, box.height * scale);
  }
  pen.restore();
}

/** `page` is the still page, whose drawings are copied. */
export function drawFinale(finale: Finale, page: HTMLElement): Promise<Blob> {
  const poster = new Poster(page);
  const { ink, muted, accent } = poster.colors;
  const title = poster.wrap(finale.title, TITLE_FONT);
  const headline = poster.wrap(finale.headline, HEADLINE_FONT);
  const reasons = finale.guests.map(({ award }) =>
    poster.wrap(award.reason, REASON_FONT, TEXT.width),
  );
  const heights = reasons.map((lines) => 116 + lines.length * 38);
  const top = SCENE.inset + SCENE.height + 24;
  const words = title.length * 58 + headline.length * 88 + 50;
  poster.begin(heights.reduce((sum, height) => sum + height + 12, top + words + 160));

  paintScene(poster.pen, page);
  poster.y = top;
  poster.centered(title, TITLE_FONT, muted, 58);
  poster.centered(headline, HEADLINE_FONT, accent, 88);

  const figures = page.querySelectorAll<SVGSVGElement>('li svg');
  let y = top + words;
  finale.guests.forEach(({ name, rank, points, award }, index) => {
    const middle = y + heights[index] / 2;
    poster.row(y, heights[index], rank === 1);
    paintFigure(poster.pen, figures[index], poster.along(MARGIN + 124) - 39, middle - 60, 114);
    poster.y = middle + 14;
    poster.write(formatScore(rank), `700 38px ${DISPLAY}`, muted, 'center', MARGIN + 42);
    poster.y = y + 52;
    poster.write(isolate(name), `700 40px ${DISPLAY}`, ink, 'start', TEXT.start, TEXT.width - 210);
    poster.write(pointsOf(points), `700 34px ${DISPLAY}`, ink, 'end', WIDTH - MARGIN - 28, 190);
    poster.y += 42;
    poster.write(award.title, `700 32px ${DISPLAY}`, accent, 'start', TEXT.start, TEXT.width);
    for (const line of reasons[index]) {
      poster.y += 38;
      poster.write(line, REASON_FONT, muted, 'start', TEXT.start, TEXT.width);
    }
    y += heights[index] + 12;
  });
  return poster.finish(finale.date);
}
