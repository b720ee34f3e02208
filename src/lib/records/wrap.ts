const UNSPACED = '\\u3041-\\u9fff';
const OPENING = '「『（“';
const CLOSING = 'ーっゃゅょッャュョァィゥェォ々・、。，！？：；」』）”…';
/** A word with its spaces, or one Chinese or Japanese character with the marks that cling to it. */
const UNBREAKABLE = new RegExp(
  `[${OPENING}]*(?:\\u2068[^\\u2069]*\\u2069|[^ \\u2068${UNSPACED}${OPENING}${CLOSING}])+[${CLOSING}]* *|[${OPENING}]*[^][${CLOSING}]* *`,
  'gu',
);

/** Breaks text into lines for a canvas, which cannot. An isolated name stays whole, with its direction. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of text.match(UNBREAKABLE) ?? []) {
    if (lines.length > 0 && fits((lines.at(-1) + piece).trimEnd()))
      lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
