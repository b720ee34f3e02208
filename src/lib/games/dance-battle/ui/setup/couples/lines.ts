import { isNumeric, type Row } from '../../../../../pasted/rows';
import { cleanName, nameKey, partnersIn } from '../../../../../players/names';
import { bareName } from '../../../../../pasted/list-items';
import {
  BadRow,
  LABELS,
  NO,
  OTHER_ABILITY,
  plain,
  type Sheet,
  type Stat,
  statOfLabel,
  YES,
} from './stats';

/** A labelled number, and the text between it and the one before. */
export interface Figure {
  stat: Stat;
  text: string;
  before: string;
}

const LABEL = Object.values(LABELS).join('|');
const NUMBER = '(?:[+-] ?)?\\d+(?:[.,/][+-]?\\d+)?(?: ?[(（][+-]?\\d+[)）])?';
// The character before a figure is matched too, since Safari 16.0 has no lookbehind.
const START = '(^|[^\\p{sc=Latin}\\d])';
const END = '(?!\\p{sc=Latin})';
const TRAINED = `(?<bare>(?:(?:${NO}|not) )?(?:${LABELS.nobility}))${END}(?:[ :：=]+(?<said>${YES}|${NO})${END})?`;
const LABEL_FIRST = new RegExp(
  `${START}(?:(?<label>${LABEL})[ \\t:：=,;]{0,3}(?<text>${NUMBER})|${TRAINED})`,
  'giu',
);
const NUMBER_FIRST = new RegExp(
  `(^|[^\\p{sc=Latin}\\d+-])(?:(?<text>${NUMBER}) ?(?<label>${LABEL})${END}|${TRAINED})`,
  'giu',
);
const BARE_NUMBERS = /(?:[\s:：,，、;|/(]+[+-]?\d{1,2}(?:\.0+)?)+[\s,;|)]*$/;
const EDGES = /^[\s:：,，、،;|/()（）.。=*–—"-]+|[\s:：,，、،;|/()（）。=*–—"-]+$/g;
const AFTER_NAME = /[:：,，،;|\t]| [-–—] /;
const AND = /^(?:[&＆+]|(?:and|und|et|y|e|و) )\s*/iu;
const ASIDE = /[(（][^()（）]*[)）]/g;

/** No line of stats is longer, and the patterns here would be slow on one that is. */
export const LONGEST_LINE = 600;

const startOf = ({ source }: Row): string => source.slice(0, LONGEST_LINE);
const trimmed = (text: string): string => cleanName(text.replace(EDGES, ''));

/** The labelled numbers of a line such as "Valeros: Dex +3" or "Valeros, +3 Dex". */
export function figuresIn(line: Row): { figures: Figure[]; after: string } {
  const source = plain(cleanName(startOf(line).replaceAll('\t', ' | '))).replace(
    /[*"]| \|(?= [+-]?\d)/g,
    '',
  );
  const [one, other] = [LABEL_FIRST, NUMBER_FIRST].map((pattern) => [...source.matchAll(pattern)]);
  const numbered = (found: typeof one): number => found.filter(({ groups }) => groups!.text).length;
  let end = 0;
  const figures = (numbered(other) > numbered(one) ? other : one).map((match): Figure => {
    const { label, text, bare, said } = match.groups!;
    const before = source.slice(end, match.index + match[1].length);
    end = match.index + match[0].length;
    return bare
      ? { stat: 'nobility', text: said ?? (statOfLabel(bare) ? 'yes' : 'no'), before }
      : { stat: statOfLabel(label)!, text, before };
  });
  return { figures, after: source.slice(end) };
}

/** A name and the plain numbers after it, as in "Valeros & Seoni, 3, 1". */
export function numbersIn(line: Row): { name: string; numbers: string[]; isClear: boolean } {
  const source = plain(startOf(line))
    .replace(/"/g, '')
    .replace(/[^\S\t]+/g, ' ');
  // The pattern backtracks, and no row of a few numbers has a longer tail.
  const tail = BARE_NUMBERS.exec(source.slice(-60))?.[0] ?? '';
  const cells = source.slice(0, source.length - tail.length).split(/[\t,;|]/);
  const names = cells.map((cell) => bareName(trimmed(cell))).filter((cell) => /\D/.test(cell));
  // An empty cell keeps its column's place.
  const numbers = tail
    .replace(/[\s,;|)]+$/, '')
    .split(/ *[\t:：,，、;|/(] *| +/)
    .slice(1);
  // A number in another form, such as "(1)", would shift the rest along. Only a row number may come first.
  const isClear = !cells.slice(1).some(isNumeric) && names.join(' & ').split(' & ').length <= 2;
  return { name: names.join(' & '), numbers, isClear };
}

/** Splits "Valeros (fighter), Str 16," into the name and what else it says. */
function nameAndRest(text: string): [string, string[]] {
  const asides = text.match(ASIDE) ?? [];
  const bare = trimmed(bareName(text.replace(ASIDE, ' ')));
  const ends = [bare.search(AFTER_NAME), bare.search(OTHER_ABILITY), bare.search(/[(（]/)];
  const end = Math.min(bare.length, ...ends.filter((at) => at >= 0));
  return [bareName(trimmed(bare.slice(0, end))), [...asides, bare.slice(end)]];
}

/** A line of labelled numbers. `rest` is the text in it that was not read. */
export function readLine(line: Row): { sheets: Sheet[]; rest: string[] } {
  const { figures, after } = figuresIn(line);
  const [name, rest] = nameAndRest(figures[0].before);
  const whole: Sheet = { line, name, values: {} };
  const people = partnersIn(name)?.map((one): Sheet => ({ line, name: one, values: {} })) ?? [];
  const personIn = (text = ''): Sheet | undefined =>
    people.find((one) => nameKey(one.name) === nameKey(trimmed(text).replace(/['’]s$/, '')));
  const gaps = [rest.pop()!, ...figures.slice(1).map(({ before }) => before), after];
  const sheets = [whole];
  let owner = whole;
  for (const [index, { stat, text }] of figures.entries()) {
    const gap = trimmed(gaps[index]);
    // In "Dex +3 (Seoni)" the name follows its number.
    const [aside] = /^ ?[(（][^()（）]*[)）]/.exec(gaps[index + 1]) ?? [];
    const tagged = personIn(aside);
    if (tagged) gaps[index + 1] = gaps[index + 1].slice(aside!.length);
    const joined = trimmed(`${gap} `.replace(AND, ''));
    if (personIn(joined)) owner = personIn(joined)!;
    else if (index > 0 && people.length === 0 && joined && joined !== gap) {
      const [partner, more] = nameAndRest(joined);
      owner = { line, name: partner, values: {} };
      sheets.push(owner);
      rest.push(...more);
    } else rest.push(joined);
    const { values } = tagged ?? owner;
    if (stat in values) throw new BadRow({ type: 'unclear', line });
    values[stat] = text;
  }
  const unread = [...rest, gaps.at(-1)!].map(trimmed).filter(Boolean);
  // A stray number, label or partner's name may change what the others mean.
  const isInDoubt = (text: string): boolean =>
    /^[+-]?\d[^\p{L}]*$/u.test(text) ||
    text
      .split(/[\s,:()'’]+/)
      .some((word) => personIn(word) || (word.length > 2 && statOfLabel(word)));
  if (sheets.length > 2 || unread.some(isInDoubt)) throw new BadRow({ type: 'unclear', line });
  if (people.every(({ values }) => Object.keys(values).length === 0)) {
    const couple = sheets[1] && sheets.map((one) => one.name).join(' & ');
    return { sheets: sheets.map((one) => ({ ...one, couple })), rest: unread };
  }
  const [first, second] = people.map((one) => ({ ...one, couple: name }));
  return { sheets: [{ ...first, shared: whole.values }, second], rest: unread };
}
