// A message must read well whatever is put into it.
import { describe, expect, test } from 'vitest';
import { readBundles } from '../scripts/messages/catalogs';
import { compileMessage } from '../scripts/messages/compile';
import { summarize } from '../src/lib/games/lifeboat/ui/words';
import { loadUi } from '../src/lib/games/load-ui';
import { valuesIn } from '../src/lib/language/compiled';
import { formatPercent, formatScore, list, signed } from '../src/lib/language/format';
import {
  LANGUAGES,
  loadLanguage,
  setLanguage,
  translator,
} from '../src/lib/language/messages.svelte';
import { snapshotFor } from '../src/lib/runner/match';
import { spokenPart } from '../src/lib/session/host/script';
import { hostLine } from './screens.js';
import { matchOf, randomGame } from './support.js';

const catalogOf = (language) => Object.assign({}, ...Object.values(readBundles(language)));

/** Each wording of each chosen message that has values. A value that is not given is `number`. */
async function wordings(language, isChosen, given, numbers = [0, 1, 2, 3]) {
  await loadLanguage(language);
  return Object.entries(catalogOf(language)).flatMap(([id, source]) => {
    const names = valuesIn(compileMessage(source));
    if (names.length === 0 || !isChosen(id)) return [];
    return numbers.map((number) => {
      const values = Object.fromEntries(names.map((name) => [name, given[name] ?? number]));
      return `${id}: ${translator(language)(id, values).replace(/<[^>]*>/g, '')}`;
    });
  });
}
const matching = (lines, pattern) => [...new Set(lines.filter((line) => pattern.test(line)))];

describe('a couple’s name, which may be singular or plural', () => {
  const SHARED =
    /^(log|cover|pin|host|secret|ending|players\.(leave|take)|play\.thinking|result\.winners)/;
  // These name two couples or more, a late guest, one partner or a maneuver.
  const OF_OTHERS =
    /\.(tied|sudden|judged\.shared|late-guest|guest-gone|tap\.partner|dex|int)$|\.table\./;
  const aboutCouples = (language, name) =>
    wordings(
      language,
      (id) => (id.startsWith('dance-') || SHARED.test(id)) && !OF_OTHERS.test(id),
      {
        ...{ name, names: name, loser: name, losers: name, rival: name, former: name },
        ...{ noun: 'couple', who: 'couple', count: 1, maneuver: 'Whisk' },
      },
    );

  // After a preposition the name is not the subject, so a plural verb may follow it.
  test.each([
    [
      'es',
      /(?<!de )Équipe Rouge (aún no |no |solo |ahora |se )*\p{L}{1,}[aeáo]n(?!\p{L})|(an|ron) Équipe/u,
    ],
    [
      'fr',
      /(?<!par )Équipe Rouge,? (qui |ne |n’|s’en |s’|nous )*\p{L}*(ent|ont)(?!\p{L})|(ent|ont) Équipe/u,
    ],
    [
      'de',
      /(?<!von |Für |ließ )Équipe Rouge (?!ablösen)(\p{Ll}+(en|ln|rn)|sind)(?!\p{L})|(ziehen|beginnen|werden|gehört) Équipe/u,
    ],
    ['pt-BR', /(?<!de )Équipe Rouge (ainda não |só |agora |se )*\p{L}+(am|[eê]m|ão)(?!\p{L})/u],
  ])('takes no plural verb in %s', async (language, pluralVerb) => {
    const lines = await aboutCouples(language, 'Équipe Rouge');
    expect(lines.filter((line) => line.includes('Équipe Rouge')).length).toBeGreaterThan(100);
    expect(matching(lines, pluralVerb)).toEqual([]);
  });

  test('is followed in English only by words that suit both “Team A” and “The Rivals”', async () => {
    const lines = await aboutCouples('en', 'The Rivals');
    const SUITS_BOTH =
      /^(will|can|may|must|\w+ed|beat|shone|took|went|left|chose|aside|at|for|from|in|off|on|to|with)$/;
    const isWrong = (line) =>
      line.includes('Rivals’s') ||
      [...line.matchAll(/(?<!(?:[Cc]an|[Ww]ill|Dare|of|for) )The Rivals ([a-z]+)/g)].some(
        ([, word]) => !SUITS_BOTH.test(word),
      );
    expect([...new Set(lines.filter(isWrong))]).toEqual([]);
  });

  test('follows no French “à” or “de”, which would have to merge with “Les”', async () => {
    expect(matching(await aboutCouples('fr', 'Les Lions'), / (à|de) Les Lions/)).toEqual([]);
  });
});

test('no French word has to change before “orange”', async () => {
  const lines = await wordings('fr', (id) => id.startsWith('lifeboat.'), { color: 'orange' });
  expect(matching(lines, /(?<!\p{L})(ce|le|de|du|que) orange/iu)).toEqual([]);
});

test('Chinese counts two of anything as 两, since a voice reads 2 as 二', async () => {
  // Limits, settings and counters are only read, and keep their digits.
  const isTold = (id) =>
    /^(sweethearts|lifeboat|dance-battle)\./.test(id) &&
    !/\.(fault|table|paste|listing|scene|note|setup|rules|count\.so-far)\b/.test(id);
  const lines = await wordings('zh-Hans', isTold, {}, [2]);
  expect(matching(lines, /(?<![第\d])2[对组颗轮场次人条支种袋]/)).toEqual([]);
});

test.each([
  ['Open Turn', /\ba Open/i],
  ['The Worm', /\b(the|a|flawless) The Worm/i],
])('English puts no wrong article before a maneuver called %s', async (name, wrong) => {
  const ui = await loadUi('dance-battle');
  const rules = { maneuvers: [{ name, dc: 14, points: 1 }] };
  const steps = randomGame(matchOf('dance-battle', 6, { rules }), 1);
  const lines = [
    ...steps.flatMap((match) => spokenPart(hostLine(match, ui))),
    ...ui
      .story(snapshotFor(steps.at(-1), 'all'), ['A', 'B', 'C', 'D', 'E', 'F'])
      .flatMap((part) => part.lines),
  ];
  expect(lines.join()).toContain(name.split(' ')[1]);
  expect(matching(lines, wrong)).toEqual([]);
});

test('a player who picks one color twice is told of as having two of it', async () => {
  await loadUi('lifeboat');
  const picks = [
    { type: 'rescue', player: 0, color: 'blue' },
    { type: 'rescue', player: 0, color: 'blue' },
    { type: 'drown', player: 0, color: 'red' },
  ];
  const event = { type: 'survivors', picks, rescued: ['blue', 'blue'], drowned: ['red'] };
  expect(summarize(event, ['Ada'], { isGentle: false })).toBe(
    'Ada rescued 2 blue, and drowned 1 red.',
  );
});

test.each(LANGUAGES)('%s writes signs, percents and lists as Intl does', async (language) => {
  const scores = [-1234.5, -3, -0.25, 0, 7, 2.5, 1000];
  const shares = [0, 0.0125, 0.9075, 1];
  const lists = [['Ada'], ['Ada', 'Bo'], ['Ada', 'Bo', 'Cy', 'Hilda']];
  await setLanguage(language);
  const ours = [
    scores.map(formatScore),
    scores.map(signed),
    shares.map(formatPercent),
    lists.map((names) => list(names).replace(/[\u2066-\u2069]/g, '')),
  ];
  await setLanguage('en');
  const written = (options) => (value) =>
    value
      .toLocaleString(`${language}-u-nu-latn`, { useGrouping: false, ...options })
      .replace('-', '−');
  expect(ours).toEqual([
    scores.map(written()),
    scores.map(written({ signDisplay: 'always' })),
    shares.map(written({ style: 'percent' })),
    lists.map((names) => new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(names)),
  ]);
});

test('a Spanish list ends with “e” before the sound of an i', async () => {
  await setLanguage('es');
  const lists = ['Íñigo', 'Irene', 'Yvonne', 'Yolanda', 'Hierro'].map((last) =>
    list(['Ana y Bo', last]),
  );
  await setLanguage('en');
  expect(lists).toEqual([
    'Ana y Bo, e Íñigo',
    'Ana y Bo, e Irene',
    'Ana y Bo, e Yvonne',
    'Ana y Bo, y Yolanda',
    'Ana y Bo, y Hierro',
  ]);
});
