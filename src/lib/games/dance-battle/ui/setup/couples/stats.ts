import { withPlainDigits } from '../../../../../engine/digits';
import type { Row } from '../../../../../pasted/rows';

export const STATS = ['dex', 'int', 'nobility', 'dmb', 'bonus'] as const;

export type Stat = (typeof STATS)[number];

/** A character or a couple, with numbers as they were written. */
export interface Sheet {
  line: Row;
  name: string;
  values: Partial<Record<Stat, string>>;
  /** True where the text says that this is a whole couple, whatever its name. */
  isCouple?: boolean;
  /** The couple that this character is said to be in. */
  couple?: string;
  /** What is said of that couple as a whole. */
  shared?: Sheet['values'];
  /** Who is in a couple whose name does not say. */
  partners?: readonly [string, string];
}

export type CoupleProblem = { line: Row } & (
  | { type: 'unclear' | 'no-name' }
  | { type: 'no-partner'; name: string }
  | { type: 'missing'; name: string; stat: Stat }
  | { type: 'bad-number'; stat: Stat; text: string; min: number; max: number }
  | { type: 'score'; stat: Stat; text: string; modifier: number }
  | { type: 'wrong-sum'; text: string; dmb: number }
);

/** Ends a reading that would have to guess. */
export class BadRow extends Error {
  readonly problem: CoupleProblem;

  constructor(problem: CoupleProblem) {
    super(problem.type);
    this.problem = problem;
  }
}

const MODIFIER_WORD = 'mod(?:ifier|ificador|ificateur|ifikator)?\\.?|bonus|修正値?|调整值|معدّ?ِ?ّ?ل';
const KNOWLEDGE = 'knowledge|kn\\.?|saber|connaissances?|wissen|conhecimento|知識|知识|معرفة';

const ability = (words: string): string =>
  `(?:(?:${MODIFIER_WORD}) (?:de |d['’])?)?【?(?:${words})】?\\.?(?:[ _-]?(?:${MODIFIER_WORD}))?`;

/** A character sheet is often in another language than the app. */
export const LABELS: Record<Stat, string> = {
  dex: ability(
    'dexterity|dextérité|dex|destreza|des|geschick(?:lichkeit)?|ges?|敏捷力?|(?:ال)?رشاقة',
  ),
  int: ability('intell?ig[eê]n(?:ce|cia|z)|int|in|知力|智力|(?:ال)?ذكاء'),
  nobility: `(?:trained in )?(?:(?:${KNOWLEDGE})[ :：(（]{0,3})?(?:nobility|nob|nobleza|noblesse|adel|nobreza|貴族|贵族|النبلاء)[)）]?`,
  dmb: 'dmb|dance man[oe]+uv(?:er|re) bonus|bmb|bfd|bmd|tb|tanzbonus|علاوة الرقص',
  bonus:
    '(?:extra|misc|other)(?: ?b[oô]nus)?|(?:b[oô]nus|bonificador)(?: extra| spécial)?|(?:追加)?ボーナス|(?:额外)?加值|(?:ال)?علاوة(?: إضافية)?',
};

export const OTHER_ABILITY = /(?:^|\s)(?:str|con|wis|cha)[a-z]*\W{0,3}\d/i;
export const YES = 'yes|y|x|true|trained|sí|si|sim|oui|ja|wahr|vrai|はい|是|نعم|[✓✔☑✅○]';
export const NO = 'none|no|n|false|untrained|non|não|nein|falsch|faux|いいえ|否|لا';

const WHOLE = STATS.map((stat) => new RegExp(`^(?:${LABELS[stat]})$`, 'iu'));

export function statOfLabel(label: string): Stat | undefined {
  return STATS.find((_, index) => WHOLE[index].test(label));
}

/** With plain digits and signs. Han numerals stay, since they are in names. */
export function plain(text: string): string {
  return text
    .replace(/\p{Nd}+/gu, withPlainDigits)
    .replace(/[−－]|[–—](?=\d)/g, '-')
    .replace(/＋(?=\d)/g, '+');
}
