/** Paints a copy of a drawing that is on the page, `height` tall, with its top left at `x`, `y`. */
export function paintFigure(
  pen: CanvasRenderingContext2D,
  figure: SVGSVGElement,
  x: number,
  y: number,
  height: number,
): void {
  const scale = height / parseFloat(getComputedStyle(figure).height);
  for (const part of figure.querySelectorAll<SVGGraphicsElement>('path, rect, circle, text')) {
    const { fill, stroke, strokeWidth, fontWeight, fontSize, fontFamily } = getComputedStyle(part);
    const { a, b, c, d, e, f } = part.getCTM()!;
    const value = (name: string): number => Number(part.getAttribute(name));
    pen.save();
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.transform(a, b, c, d, e, f);
    Object.assign(pen, {
      fillStyle: fill === 'none' ? 'transparent' : fill,
      strokeStyle: stroke === 'none' ? 'transparent' : stroke,
      lineWidth: parseFloat(strokeWidth),
      lineCap: 'round',
      lineJoin: 'round',
      textAlign: 'center',
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
    });
    const shape = new Path2D(part.getAttribute('d') ?? '');
    if (part.tagName === 'text') pen.fillText(part.textContent, value('x'), value('y'));
    if (part.tagName === 'circle') shape.arc(value('cx'), value('cy'), value('r'), 0, 2 * Math.PI);
    if (part.tagName === 'rect')
      shape.rect(value('x'), value('y'), value('width'), value('height'));
    pen.fill(shape);
    pen.stroke(shape);
    pen.restore();
  }
}
