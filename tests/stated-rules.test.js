// The words that a statement of a rule cannot do without, in each language.
import { describe, expect, test } from 'vitest';
import { readBundles } from '../scripts/messages/catalogs';

const TERMS = {
  en: { lowest: /tie\w* for lowest/, bonus: /bonus/, judges: /judges/, host: /host/ },
  es: { lowest: /empat\S+ en último/, bonus: /bonificador/, judges: /jurado/, host: /presentador/ },
  fr: {
    lowest: /derniers ex æquo|à la dernière place/,
    bonus: /bonus/,
    judges: /jury/,
    host: /animateur/,
  },
  de: {
    lowest: /gleichauf hinten|letzten Platz/,
    bonus: /[Bb]onus/,
    judges: /Jury/,
    host: /Parlour/,
  },
  'pt-BR': {
    lowest: /empat\S+ em último/,
    bonus: /bônus/,
    judges: /jurados/,
    host: /apresentador/,
  },
  ja: { lowest: /最下位[にが](並|同点)/, bonus: /ボーナス/, judges: /審査員/, host: /司会/ },
  'zh-Hans': { lowest: /并列最低|最低分并列/, bonus: /加值/, judges: /评委/, host: /主持人/ },
  ar: { lowest: /المركز الأخير/, bonus: /علاو[ةت]/, judges: /الحكّام/, host: /المقدّم/ },
};

describe.each(Object.entries(TERMS))('in %s', (language, terms) => {
  const catalog = Object.assign({}, ...Object.values(readBundles(language)));
  const lacking = (term, ids) => ids.filter((id) => !term.test(catalog[id]));
  const ofDance = (...ids) => ids.map((id) => `dance-battle.${id}`);

  test('the tie that matters in a battle is the one for lowest', () => {
    const ids = ofDance('rules.line.battle', 'rules.tie', 'rules.tie.sudden', 'hint.duel.sudden');
    expect(lacking(terms.lowest, ids)).toEqual([]);
  });

  test('the bonus counts toward the DC', () => {
    expect(lacking(terms.bonus, ofDance('opening.roll.sums', 'rules.line.dance'))).toEqual([]);
  });

  test('the rules say that the host dances a couple that is alone', () => {
    expect(lacking(terms.host, ofDance('rules.alone'))).toEqual([]);
  });

  test('the result says when points decide', () => {
    expect(lacking(terms.judges, ofDance('result.verdict', 'result.partners'))).toEqual([]);
  });

  test('the rules of an early end say that the host finishes what is half done', () => {
    expect(lacking(terms.host, ['dance-battle.rules.end', 'lifeboat.rules.end'])).toEqual([]);
  });
});
