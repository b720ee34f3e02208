import { t } from '../../../../language/messages.svelte';

export type Role = 'name' | 'dc' | 'points';

/** What may stand beside a number. A book is often in another language than the app. */
const LABELS = {
  dc: 'dc|difficulty(?: class)?|cd|dd|sg|dificultad|difficulté|schwierigkeit(?:sgrad)?|dificuldade|難易度|目標値|难度(?:等级)?|(?:درجة )?(?:ال)?صعوبة',
  points:
    'points?|pts?\\.?|puntos?|punkte?|pkt\\.?|pontos?|ポイント|得?点数?|得?分[数值]?|(?:ال)?نقاط|نقطة',
};
/** What else may head a column. */
const HEADINGS: Record<Role, string> = {
  dc: 'dcs|target',
  points: 'score|value|worth|reward',
  name: 'man[oeœ]+uv(?:er|re)s?|names?|moves?|steps?|figures?|dances?|nombres?|maniobras?|pasos?|figuras?|noms?|manöver|figur(?:en)?|nomes?|manobras?|passos?|名前|技名?|ステップ|名称|动作|舞步|(?:ال)?(?:اسم|حركة|مناورة)',
};

export const TOTAL =
  /^(?:(?:grand )?tota(?:ls?|les|ux|is)|suma?|somme|soma|summe|gesamt|[合总][計计]|計|(?:ال)?(?:مجموع|إجمالي))\s?[:：]?$/i;

export interface Patterns {
  /** A whole cell: its label as a DC, its label as points, its number, and a label after that. */
  figure: RegExp;
  /** In running text. The character before a figure is matched too, since Safari 16.0 has no lookbehind. */
  figures: RegExp;
  headings: Record<Role, RegExp>;
}

const NUMBER = '[+−-]?\\p{Nd}+(?:[.,٫．]\\p{Nd}+)*';
const GAP = '[\\s:：=.]*';
const made = new Map<string, Patterns>();

function patternsWith([ownDc, ownPoints, ownName]: string[]): Patterns {
  const [dc, points] = [`(?:${LABELS.dc}|${ownDc})`, `(?:${LABELS.points}|${ownPoints})`];
  const label = `(?:(${dc})${GAP}(?:-\\s*)?|(${points})${GAP})?`;
  const word = (words: string): RegExp => new RegExp(`(?:^|\\P{L})(?:${words})(?!\\p{L})`, 'iu');
  return {
    figure: new RegExp(`^${label}(${NUMBER})\\s*(${points})?$`, 'iu'),
    figures: new RegExp(
      `(^|[^\\p{L}\\p{N}])${label}${NUMBER}(?:\\s*${points}(?!${GAP}\\p{Nd}))?(?![\\p{L}\\p{N}])`,
      'giu',
    ),
    headings: {
      dc: word(`${dc}|${HEADINGS.dc}`),
      points: word(`${points}|${HEADINGS.points}`),
      name: word(`${HEADINGS.name}|${ownName}`),
    },
  };
}

/** The app's own column headings count too, so a new language needs no words here. */
export function patterns(): Patterns {
  const own = [
    t('dance-battle.column.dc'),
    t('dance-battle.column.points'),
    t('dance-battle.column.maneuver'),
  ];
  const key = own.join();
  if (!made.has(key))
    made.set(key, patternsWith(own.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))));
  return made.get(key)!;
}
