import { isolateLeftToRight } from './bidi.ts';
import type { Values } from './ids';

type Choice = [value: string, by: 'select' | Intl.PluralRuleType, cases: Record<string, Message>];
type Piece = string | [value: string] | [value: string, as: 'number'] | Choice;

/** An ICU message as `scripts/messages/compile.ts` leaves it: data, which is smaller than code. */
export type Message = string | Piece[];

export type Bundle = [ids: string[], messages: Message[]];

/** Asked of `Intl` at build time, since its first formatter takes as long to make as a screen to draw. */
export interface Patterns {
  /** What stands between the items of a list, and before its last. */
  between: string;
  and: string;
  /** In these, `#` stands for the digits. */
  plus: string;
  minus: string;
  percent: string;
}

/** Dice and number pads show 0 to 9, so sentences do too, whatever a browser would choose. */
export function plainDigitsLocale(language: string): string {
  return `${language}-u-nu-latn`;
}

/** Every language writes these alike, so they need no formatter, which is slow to make. */
export function isSmallCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < 1000;
}

/** A score comes formatted, with a sign and perhaps a decimal comma. */
function amountIn(value: Values[string]): number {
  if (typeof value !== 'string') return Number(value);
  return Number(value.replace(',', '.').replace(/[^\d.]/g, ''));
}

export function messageFormatter(
  language: string,
  isRightToLeft: boolean,
): (message: Message, values?: Values) => string {
  const pluralRules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
  let numbers: Intl.NumberFormat | undefined;

  function caseOf([, by, cases]: Choice, value: Values[string]): Message {
    if (by === 'select') return cases[Object.hasOwn(cases, `${value}`) ? `${value}` : 'other'];
    const rules = (pluralRules[by] ??= new Intl.PluralRules(language, { type: by }));
    return cases[`=${value}`] ?? cases[rules.select(amountIn(value))] ?? cases.other;
  }

  function formatPiece(piece: Piece, values: Values): string {
    if (typeof piece === 'string') return piece;
    const value = values[piece[0]];
    if (piece.length === 3) return format(caseOf(piece, value), values);
    if (piece.length === 2 && typeof value === 'number' && !isSmallCount(value))
      return (numbers ??= new Intl.NumberFormat(plainDigitsLocale(language))).format(value);
    return isRightToLeft && typeof value === 'string' ? isolateLeftToRight(value) : `${value}`;
  }

  function format(message: Message, values: Values = {}): string {
    if (typeof message === 'string') return message;
    return message.map((piece) => formatPiece(piece, values)).join('');
  }

  return format;
}

/** The names of the values that a message shows or chooses by. */
export function valuesIn(message: Message): string[] {
  if (typeof message === 'string') return [];
  return message.flatMap((piece) =>
    typeof piece === 'string' ? [] : [piece[0], ...Object.values(piece[2] ?? {}).flatMap(valuesIn)],
  );
}
