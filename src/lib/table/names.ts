export const MAX_NAME_LENGTH = 24;

export const COMPUTER_NAMES = [
  'Bolt',
  'Cog',
  'Dot',
  'Echo',
  'Fizz',
  'Gizmo',
  'Hex',
  'Ion',
  'Jolt',
  'Kilo',
  'Lux',
  'Mote',
  'Nano',
  'Ohm',
  'Pixel',
  'Quark',
];

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u202a-\u202e]/u;
/** Controls, direction marks and zero-width spaces. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const LIST_MARK =
  /^(?:[-*+>–—]\s+|[•◦▪▫‣·●○■□☐☑✓]\s*|[-*–—](?=\p{L})|\[[ xX]?\]\s*|[(#]?\p{Nd}{1,3}(?:[.):]+|\s+[-–—]\s)\s*|#\d+\s+|\(?[a-z]\)\s+)+/u;

const segmenter = Intl.Segmenter && new Intl.Segmenter();

function graphemes(text: string): string[] {
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}

export function cleanName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim();
}

/** Two names with the same key would be mistaken for each other. */
export function nameKey(name: string): string {
  return cleanName(name).normalize('NFKC').toLowerCase();
}

export function initialOf(name: string): string {
  const [first = '?'] = graphemes(name.slice(0, 32));
  const capital = first.toUpperCase();
  return capital.length === first.length ? capital : first;
}

/** Stops a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function nameProblem(typed: string, others: string[]): string | null {
  const name = cleanName(typed);
  if (!/[^\p{Default_Ignorable_Code_Point}\s]/u.test(name))
    return 'Type a name: it can’t be blank.';
  const { length } = graphemes(name);
  if (length > MAX_NAME_LENGTH)
    return `That name is too long: ${length} characters, and ${MAX_NAME_LENGTH} fit.`;
  const twin = others.find((other) => nameKey(other) === nameKey(name));
  return twin ? `We already have ${isolate(twin)}. Add an initial to tell them apart.` : null;
}

/** Splits a list of names as people write it: by lines, commas, semicolons or tabs, marked or not. */
export function splitNames(text: string, areCouples = false): string[] {
  // "Ada, Bo and Cy" is three players, but may be two couples.
  const parts = (areCouples ? text : text.replace(/(,[^,\n]+) and ([^,\n]+\s*)$/, '$1,$2'))
    .split(/[\n\r\u2028\u2029,;\t，、；،؛]|\s(?=[•●]|\d{1,2}[.)]\s)/)
    .map(cleanName)
    .filter(Boolean);
  // A number with no mark after it may be part of a name, unless the whole list counts up.
  const isCounted =
    parts.length > 1 && parts.every((part, index) => part.startsWith(`${index + 1} `));
  const names = parts.map((whole, index) => {
    const part = isCounted ? whole.replace(/^\d+ /, '') : whole;
    const bare = index > 1 && index === parts.length - 1 ? part.replace(/^(?:and|&) /, '') : part;
    return bare
      .replace(LIST_MARK, '')
      .replace(/^["“](.*)["”]$/, '$1')
      .trim();
  });
  // In a list, a bare number or dash is a spreadsheet's row number or an empty bullet.
  const isMarkOnly = (name: string): boolean => /^[-*\d]*$/.test(name);
  return names.filter((name) => name !== '' && (names.every(isMarkOnly) || !isMarkOnly(name)));
}
