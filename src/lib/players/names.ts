import type { Noun } from '../engine/catalog-entry';
import { cleanText as cleanName } from '../engine/clean-text';
import { MAX_STORED_NAME_LENGTH } from '../engine/record';
import { LOOK_ALIKES } from './look-alikes';
import { isTitle, withoutTitle } from './titles';

export { cleanName };
export const MAX_NAME_LENGTH: Record<Noun, number> = { player: 24, couple: 52 };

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

export const COMPUTER_COUPLES = [
  'Lord Ashby & Lady Wren',
  'Count Brisco & Lady Odile',
  'Sir Corvin & Dame Isolde',
  'Duke Dorlan & Lady Maren',
  'Lady Elsin & Lord Tarn',
  'Baron Falk & Dame Runa',
  'Dame Gilda & Sir Perrin',
  'Lord Hollin & Lady Zara',
  'Lady Ione & Lady Sabel',
  'Sir Jory & Sir Lucan',
  'Count Kestor & Lady Una',
  'Lady Liora & Duke Varn',
  'Baron Mirko & Lady Yola',
  'Dame Nerys & Lord Quill',
  'Prince Orlo & Lady Cleo',
  'Lady Pia & Count Anzel',
];

/** The tags after a black flag are invisible too, but they say whose flag it is. */
const IGNORABLE = /(🏴[\u{e0020}-\u{e007f}]+)|[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** No script stacks more than this, and a taller pile covers the lines around it. */
const PILE_OF_MARKS = /([\p{M}\p{Cf}]{8})[\p{M}\p{Cf}]+/gu;

/** Each of these stands alone. A page that has only them is spared the segmenter, which is slow to make. */
const LONE_CHARACTERS =
  /^[ -~\u00c0-\u02af…\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\u0621-\u064a]*$/;

/** The segmenter's time grows with the square of a text's length. */
const MOST_TO_SEGMENT = 2000;

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  if (LONE_CHARACTERS.test(text)) return [...text];
  segmenter ??= Intl.Segmenter && new Intl.Segmenter();
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}

export function withoutPiles(name: string): string {
  return name.replace(PILE_OF_MARKS, '$1');
}

function visiblePart(name: string): string {
  return cleanName(cleanName(name).replace(IGNORABLE, '$1')).normalize('NFKD');
}

function shapeOf(text: string): string {
  return text.replace(/./gu, (character) => LOOK_ALIKES[character] ?? character);
}

// Standings and the setup page compare the same few names thousands of times.
const knownLooks = new Map<string, string[]>();

/** Names that share any of these look the same. "Al" and "AI" do, though their keys differ. */
export function looksOf(name: string): string[] {
  if (!knownLooks.has(name)) {
    const visible = visiblePart(name);
    knownLooks.set(name, [shapeOf(visible.toUpperCase()), `as written ${shapeOf(visible)}`]);
  }
  return knownLooks.get(name)!;
}

/** Two names with the same key are one name, whatever the case or the keyboard. */
export function nameKey(name: string): string {
  return looksOf(name)[0];
}

export function initialOf(name: string): string {
  const [first = '?'] = graphemes(withoutTitle(name).slice(0, 32));
  const capital = first.toUpperCase();
  return capital.length === first.length ? capital : first;
}

export type NameProblem =
  | { type: 'blank' | 'overloaded' }
  | { type: 'too-long'; length: number; most: number }
  | { type: 'taken'; twin: string };

export function nameProblem(
  typed: string,
  others: string[],
  noun: Noun = 'player',
): NameProblem | null {
  const name = cleanName(typed);
  if (name === '') return { type: 'blank' };
  const { length } = name.length > MOST_TO_SEGMENT ? [...name] : graphemes(name);
  const most = MAX_NAME_LENGTH[noun];
  if (length > most) return { type: 'too-long', length, most };
  if (name !== withoutPiles(name) || name.length > MAX_STORED_NAME_LENGTH)
    return { type: 'overloaded' };
  const looks = looksOf(name);
  const twin = others.find((other) => looksOf(other).some((look) => looks.includes(look)));
  return twin ? { type: 'taken', twin } : null;
}

export function spareComputerNames(noun: Noun, taken: string[]): string[] {
  const names = noun === 'couple' ? COMPUTER_COUPLES : COMPUTER_NAMES;
  return names.filter((name) => !nameProblem(name, taken));
}

const BETWEEN_PARTNERS = /[&＆+/、]|\s(?:and|und|et|y|e|و)\s/iu;

/** "Valeros & Seoni" names two partners. "The Rivals" and "A & B & C" name none. */
export function partnersIn(name: string): [string, string] | null {
  const parts = name.split(BETWEEN_PARTNERS).map(cleanName);
  if (parts.length !== 2 || !parts.every(Boolean)) return null;
  // "Lord & Lady Vey" share their name.
  const [title, ...family] = parts[1].split(' ');
  return [
    isTitle(parts[0]) && isTitle(title) ? [parts[0], ...family].join(' ') : parts[0],
    parts[1],
  ];
}
