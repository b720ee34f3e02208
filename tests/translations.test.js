import MessageFormat from '@messageformat/core';
import { describe, expect, test } from 'vitest';
import { languages, readBundles } from '../scripts/messages/catalogs';
import { compileMessage } from '../scripts/messages/compile';
import { isRightToLeft, ownName } from '../scripts/messages/locale';
import { mistakesIn, mistakesInMessage } from '../scripts/messages/mistakes';
import { messageFormatter, valuesIn, plainDigitsLocale } from '../src/lib/language/compiled';
import { matchLanguage } from '../src/lib/language/match';
import {
  loadLanguage,
  setLanguage,
  t,
  tableLanguage,
  translator,
} from '../src/lib/language/messages.svelte';

const EIGHT = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'pt-BR', 'zh-Hans'];

describe.each(languages())('the catalogs in %s', (language) => {
  test('have every message, with its values, tags and plural forms', () => {
    expect(mistakesIn(language)).toEqual([]);
  });

  test('are worded as another implementation of ICU words them', async () => {
    await loadLanguage(language);
    const reference = new MessageFormat(plainDigitsLocale(language));
    const catalog = Object.assign({}, ...Object.values(readBundles(language)));
    for (const [id, source] of Object.entries(catalog)) {
      const names = valuesIn(compileMessage(source));
      const expected = names.length > 0 ? reference.compile(source) : () => source;
      for (const count of [0, 1, 2, 3, 11, 22, 100, 1234]) {
        // The reference adds up two numbers that touch, so a color is a word of the language.
        const words = { color: ownName(language), noun: count % 2 ? 'couple' : count };
        const values = Object.fromEntries(names.map((name) => [name, words[name] ?? count]));
        // The reference hands back a lone value as it was given.
        const [ours, theirs] = [translator(language)(id, values), String(expected(values))];
        if (ours !== theirs) expect([id, ours]).toEqual([id, theirs]);
      }
    }
  });
});

const VOTES = '<b>{name}</b> has {count, plural, one {# vote} other {# votes}}';
const LEVEL = '{noun, select, couple {Are} other {Is}} {level, select, sharp {sharp} other {mild}}';

test.each([
  ['de', undefined, VOTES, 'is missing'],
  ['de', ' ', VOTES, 'has no text'],
  ['fr', "l'{name}", VOTES, 'escape'],
  ['de', '{name', VOTES, 'not an ICU message'],
  ['de', '<b>{name}</b> {count, plural, one {#}}', VOTES, 'no “other”'],
  ['ja', '<b>{name}</b>', VOTES, 'does not show {count}'],
  ['ja', '<b>{name}</b>{count}{total}', VOTES, 'uses {total}'],
  ['ja', '{name}{count}', VOTES, 'lacks <b>'],
  ['ja', '</b>{name}<b>{count}', VOTES, 'no partner'],
  ['ja', '<b>{name}</b>{count, plural, one {#} other {#}}', VOTES, 'which this language lacks'],
  ['ar', '<b>{name}</b>{count, plural, =0 {} one {} two {} few {#} other {#}}', VOTES, '“many”'],
  ['de', '{level, select, scharf {a} other {b}}', LEVEL, 'lacks the case level=sharp'],
  ['de', '{level, select, sharp {a} other {{level}}}', LEVEL, 'a code to select by'],
])('a translator of %s who writes %s is told what is wrong', (language, source, english, told) => {
  expect(mistakesInMessage(source, english, language).join()).toContain(told);
});

test('a language may drop the grammar that it has no need of', () => {
  expect([
    ...mistakesInMessage('<b>{name}</b>は{count}票', VOTES, 'ja'),
    ...mistakesInMessage('<b>{name}</b>: {count, plural, one {un} other {#}}', VOTES, 'es'),
    ...mistakesInMessage('{level, select, sharp {強} other {弱}}', LEVEL, 'ja'),
  ]).toEqual([]);
});

test.each([
  [['es-MX', 'en'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-TW', 'en-US'], 'zh-Hans'],
  [['', 'it-IT', 'fr-CH', 'en'], 'fr'],
  [['en-NZ', 'de'], 'en'],
  [['est', 'it'], undefined],
])('a browser that wants %j gets %s', (wanted, language) => {
  expect(matchLanguage(wanted, EIGHT)).toBe(language);
});

test('a second variant of a language gets the browsers that are nearer to it', () => {
  const offered = [...EIGHT, 'pt-PT', 'zh-Hant'];
  expect(
    ['zh-TW', 'zh-SG', 'pt-pt', 'pt', 'zh_!'].map((tag) => matchLanguage([tag], offered)),
  ).toEqual(['zh-Hant', 'zh-Hans', 'pt-PT', 'pt-BR', 'zh-Hans']);
});

test('a language’s name and direction come from its tag', () => {
  expect(['es', 'pt-BR', 'zh-Hans', 'ar'].map(ownName)).toEqual([
    'Español',
    'Português (Brasil)',
    '简体中文',
    'العربية',
  ]);
  expect([...EIGHT, 'he'].filter(isRightToLeft)).toEqual(['ar', 'he']);
});

test('an Arabic sentence counts in six forms, by a formatted score too, and isolates a Latin name', () => {
  const format = messageFormatter('ar', true);
  const forms = compileMessage(
    '{n, plural, zero {z} one {o} two {t} few {f#} many {m#} other {x#}}',
  );
  expect([0, 1, 2, 3, 11, 100, '−4'].map((n) => format(forms, { n })).join(' ')).toBe(
    'z o t f3 m11 x100 f−4',
  );
  expect(format(compileMessage('{a} {b}'), { a: 'Ada (2)', b: 'ليلى' })).toBe(
    '\u2068Ada (2)\u2069 ليلى',
  );
});

test('the last language asked for is the one that stays', async () => {
  await Promise.all([setLanguage('de'), setLanguage('en')]);
  expect(tableLanguage()).toBe('en');
});

test('two languages can be worded side by side', async () => {
  await loadLanguage('de');
  const values = { count: 1, names: 'Ada', noun: 'player' };
  expect([t, translator('de')].map((word) => word('result.winners', values))).toEqual([
    'Ada wins',
    'Ada gewinnt',
  ]);
});
