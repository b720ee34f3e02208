// A name may be in any language, whichever the app is in.

const TITLES = [
  'lord|lady|sir|dame|mrs?|ms|mx|miss|mister|master|mistress|madam|dr|doctor|prof(?:essor)?',
  'capt(?:ain)?|king|queen|prince(?:ss)?|(?:arch)?(?:duke|duchess)|(?:vis)?count(?:ess)?',
  'baron(?:ess)?|marquess|marchioness|emperor|empress',
  'señor(?:a|ita)?|sra?|srta|doña|doctora|dra|(?:viz)?conde(?:sa)?|duque(?:sa)?|marqu[eéê]sa?',
  'barón|baronesa|príncipe|princesa|capitán',
  'monsieur|madame|mademoiselle|mme|mlle|sire|seigneur|(?:vi)?comte(?:sse)?|duchesse|marquise?',
  'baronne|princesse|chevalier|capitaine',
  'herr|frau|fräulein|graf|gräfin|herzog(?:in)?|fürst(?:in)?|freiherr|freifrau|baronin',
  'prinz(?:essin)?|könig(?:in)?|ritter',
  'senhor(?:a|ita)?|lorde|(?:vis)?conde(?:ssa)?|barão|rainha|doutora?|capitão',
  'ロード|レディー?|サー|ミスター|ミセス|ミス|マダム|プリンス|プリンセス',
  'ال(?:سيد|أمير|ملك|دكتور|أستاذ|دوق|بارون|شيخ)ة?|الكونت(?:يسة)?|اللورد|الليدي|الآنسة|السير',
].join('|');
const ARTICLES = 'the|der|die|das|los|las|os|as|team|équipe|equipo|equipe|ザ|チーム|فريق';
const PARTICLES = 'of(?: the)?|de(?: la| los)?|del|du|des|d[ao]s?|von(?: der)?|van|zu';
/** These are people's names too, as in "Don Smith", "Di Evans" and "Le Minh". */
const DOUBTFUL = 'les?|la|el|al|di|don|dona|dom|earl|duc|rey|rei|reina|roi|reine';
/** "Les Lions" is a team, but "Les Jones" is a man. */
const SURNAMES =
  'jones|williams|davi[e]?s|evans|roberts|thomas|harris|edwards|hughes|lewis|morris|james|adams|phillips|collins|richards|stevens|rogers|ross|cox|fox';

const GAP = '(?:\\.? |[.・])';
const TITLE = `(?:${TITLES})`;
const PREFIX = new RegExp(
  `^(?:(?:${ARTICLES})[ ・])?(?:${TITLE}\\.? (?:&|and|und|et|y|e) (?=${TITLE}${GAP}))?(?:${TITLE}${GAP}(?:(?:${PARTICLES}) |d['’])?)*`,
  'iu',
);
const FRENCH_TEAM = new RegExp(`^les (?!(?:${SURNAMES})(?: |$))(?=\\S+[sx](?: |$))`, 'iu');
const ARTICLE_BEFORE_TITLE = new RegExp(`^(?:le|la|el|o|a) (?=${TITLE}(?: |$))`, 'iu');
/** In the names that are excepted, those two letters are no article. */
const JOINED_ARTICLE =
  /^(?:[Ll]['’]|[AaEe]l-(?=\p{Lu})|ال(?!(?:ياس|هام|ين|ينا|ماس|يسا?)(?: |$))(?=\p{L}{3}))/u;
const TEAM = new RegExp(`^(?:${ARTICLES})[ ・](?!${TITLE}(?: |$))`, 'iu');
const IS_TITLE = new RegExp(`^${TITLE}\\.?$`, 'iu');
const MAY_BE_PREFIX = new RegExp(`^(?:${DOUBTFUL}|${TITLES}|${ARTICLES})\\.?$`, 'iu');
const STARTS_A_NAME = /^(?!(?:and|und|et|y|e|و) )\p{L}(?!\.$)/u;

/** "Basri" for "Lord Basri", and "Lions" for "Les Lions". A name that is all title stays whole. */
export function withoutTitle(name: string): string {
  // Most names are one plain word, and these patterns are slow to compile.
  if (/^[a-z]*$/i.test(name)) return name;
  return [FRENCH_TEAM, ARTICLE_BEFORE_TITLE, PREFIX, JOINED_ARTICLE].reduce((kept, prefix) => {
    const rest = kept.replace(prefix, '');
    return STARTS_A_NAME.test(rest) ? rest : kept;
  }, name);
}

/** "The Rivals", "Team B" or "Les Lions". */
export const isTeamName = (name: string): boolean => TEAM.test(name) || FRENCH_TEAM.test(name);

export const isTitle = (word: string): boolean => IS_TITLE.test(word);

/** True for a first word that, on its own, may not say who is meant. */
export const mayBeTitle = (word: string): boolean => MAY_BE_PREFIX.test(word);
