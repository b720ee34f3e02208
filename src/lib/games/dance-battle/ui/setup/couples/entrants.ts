import { partnersIn } from '../../../../../players/names';
import { isTeamName } from '../../../../../players/titles';
import { dmbOf } from '../../../rules';
import { BONUS, type Entrant, MODIFIER } from '../../../types';
import type { Person } from '../abilities';
import { BadRow, NO, plain, type Sheet, type Stat, STATS, YES } from './stats';

type Numbers = Partial<Record<Stat, number>>;

const { usual } = MODIFIER;
const LIMITS = {
  dex: MODIFIER,
  int: MODIFIER,
  nobility: { min: 0, max: 2 },
  bonus: BONUS,
  dmb: { min: 2 * usual + BONUS.min, max: 2 * usual + BONUS.max },
};
/** With no sign, a number in this range is more likely an ability score than its modifier. */
const SCORES = { min: 8, max: 31 };
const [IS_YES, IS_NO] = [YES, NO].map((words) => new RegExp(`^(?:${words})\\ufe0f?$`, 'iu'));

function numberOf(line: Sheet['line'], stat: Stat, text: string, most: number): number {
  if (stat === 'nobility' && (IS_YES.test(text) || IS_NO.test(text))) return +IS_YES.test(text);
  const isAbility = stat === 'dex' || stat === 'int';
  const bare = plain(text).replace(/^'|\s/g, '');
  // "16 (+3)" gives the score and then the modifier.
  const written = (isAbility && /^\d+[(（](.*)[)）]$/.exec(bare)?.[1]) || bare;
  const value = /^[+-]?\d+(?:[.,]00?)?$/.test(written) ? parseInt(written) + 0 : NaN;
  if (isAbility && /^\d+(?:[.,]0+)?$/.test(bare) && value >= SCORES.min && value <= SCORES.max)
    throw new BadRow({ type: 'score', line, stat, text, modifier: Math.floor(value / 2) - 5 });
  const { min } = LIMITS[stat];
  if (value >= min && value <= most) return value || 0;
  throw new BadRow({ type: 'bad-number', line, stat, text, min, max: most });
}

function numbersOf({ line, values }: Pick<Sheet, 'line' | 'values'>, people: number): Numbers {
  return Object.fromEntries(
    STATS.flatMap((stat) => {
      const text = values[stat];
      if (!text || /^[-–—]$/.test(text)) return [];
      return [[stat, numberOf(line, stat, text, stat === 'nobility' ? people : LIMITS[stat].max)]];
    }),
  );
}

function entrantOf({ line, name, partners }: Sheet, numbers: Numbers): Entrant {
  const { dex = usual, int = usual, nobility = 0, bonus = 0, dmb } = numbers;
  if ((numbers.dex === undefined) !== (numbers.int === undefined))
    throw new BadRow({
      type: 'missing',
      line,
      name,
      stat: numbers.dex === undefined ? 'dex' : 'int',
    });
  const [first, second] = partners ?? partnersIn(name) ?? [];
  const couple: Entrant = { name, dex, int, nobility, bonus };
  couple.partners = first || second ? [first ?? '', second ?? ''] : undefined;
  if (dmb !== undefined && dmb !== dmbOf(couple)) {
    // A DMB on its own is reached by the extra bonus. Beside its parts, it must be their sum.
    if ((numbers.dex ?? numbers.int ?? numbers.bonus) !== undefined)
      throw new BadRow({ type: 'wrong-sum', line, text: String(dmb), dmb: dmbOf(couple) });
    couple.bonus = dmb - dmbOf(couple);
  }
  for (const stat of ['nobility', 'bonus'] as const)
    numberOf(line, stat, String(couple[stat]), LIMITS[stat].max);
  return couple;
}

/** Two characters take the roles that their numbers are given for, or else the better way round. */
function coupleOf(pair: Sheet[]): Entrant {
  const [one, other] = pair.map((sheet) => ({ name: sheet.name, ...numbersOf(sheet, 1) }));
  const shared = numbersOf({ line: pair[0].line, values: pair[0].shared ?? {} }, 2);
  const worth = (dex = -Infinity, int = -Infinity): number =>
    Math.max(dex, -100) + Math.max(int, -100);
  const isSwapped = worth(other.dex, one.int) > worth(one.dex, other.int);
  const [nimble, clever] = isSwapped ? [other, one] : [one, other];
  const total = (stat: Stat): number | undefined => {
    const given = [one, other, shared].flatMap((numbers) => numbers[stat] ?? []);
    return given.length > 0 ? given.reduce((sum, value) => sum + value) : undefined;
  };
  const { line, couple = '' } = pair[0];
  const name = /\p{L}{2}/u.test(couple) ? couple : `${one.name} & ${other.name}`;
  return entrantOf(
    { line, name, values: {}, partners: [nimble.name, clever.name] },
    {
      dex: nimble.dex ?? shared.dex,
      int: clever.int ?? shared.int,
      nobility: total('nobility'),
      bonus: total('bonus'),
      dmb: one.dmb ?? other.dmb ?? shared.dmb,
    },
  );
}

export function isWhole({ name, isCouple, couple, values }: Sheet): boolean {
  if (isCouple || partnersIn(name)) return true;
  return !couple && (isTeamName(name) || Boolean(values.dmb));
}

/** Characters pair up as their sheets say, or else each with the next. */
export function entrantsOf(sheets: Sheet[]): { entries: Entrant[]; people: Person[] } {
  const nameless = sheets.find(({ name }) => !name);
  if (nameless) throw new BadRow({ type: 'no-name', line: nameless.line });
  const waiting = [...sheets];
  const entries: Entrant[] = [];
  for (let sheet = waiting.shift(); sheet; sheet = waiting.shift()) {
    if (isWhole(sheet)) {
      entries.push(entrantOf(sheet, numbersOf(sheet, 2)));
      continue;
    }
    const { couple, line, name } = sheet;
    const at = couple ? waiting.findIndex((other) => other.couple === couple) : 0;
    if (!waiting[at] || isWhole(waiting[at]) || waiting[at].couple !== couple)
      throw new BadRow({ type: 'no-partner', line, name });
    entries.push(coupleOf([sheet, ...waiting.splice(at, 1)]));
  }
  const people = sheets
    .filter((sheet) => !isWhole(sheet))
    .map((sheet) => ({ name: sheet.name, ...numbersOf(sheet, 1) }));
  return { entries, people };
}
