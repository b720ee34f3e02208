import { cleanCell } from './rows';

const LIST_MARK =
  /^(?:[-*+>–—] |[•◦▪▫‣·・●○■□☐☑✓①-⑳] ?|[-*–—](?=\p{L})|\[[ xX]?\] ?|[(#（]?\p{Nd}{1,3}(?:[.):．）：]+(?!\p{Nd})| [-–—] ) ?|#\d+ |\(?[a-z]\) ){1,4}/u;

export const hasListMark = (text: string): boolean => LIST_MARK.test(text);

/** The end of a sentence goes, unless it ends an initial, as in "Sam B.", or "Jr.". */
export function withoutStop(text: string): string {
  return text.replace(/(^|\s)(?![JS]r\.)([^\s.]{2,})[.!。]$/u, '$1$2');
}

export function bareName(cell: string): string {
  return cleanCell(withoutStop(cell.replace(LIST_MARK, '')))
    .replace(/^["“„«「](.*)["”“»」]$/, '$1')
    .trim();
}
