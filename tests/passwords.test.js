import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loaders } from 'virtual:word-lists/gatecrasher';
import { languages } from '../scripts/messages/catalogs.ts';
import { readWordLists } from '../scripts/word-lists.ts';
import { clearLocal } from '../src/lib/device/local';
import { mergePresets, storedPresets } from '../src/lib/device/presets';
import { cleanText } from '../src/lib/engine/clean-text';
import { seededRandom } from '../src/lib/engine/random';
import {
  drawPassword,
  loadWords,
  passwordIn,
  wordChoiceSchema,
} from '../src/lib/games/gatecrasher/words';
import { keepUsedWords } from '../src/lib/games/gatecrasher/words/draw';
import { deleteList, savedLists, saveList } from '../src/lib/games/gatecrasher/words/own-lists';
import { CHILDRENS_THEMES, idsOf, THEMES } from '../src/lib/games/gatecrasher/words/themes.svelte';
import { readWords } from '../src/lib/games/gatecrasher/words/read-words';
import { storedSetups } from '../src/lib/storage/setups';

const lists = Object.entries(readWordLists('gatecrasher'));
const titles = lists.map(([, [title]]) => title);
const words = lists.flatMap(([, rows]) => rows.slice(1));
const repeatsIn = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index);

beforeEach(() => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal('localStorage', storage);
});
afterEach(() => vi.unstubAllGlobals());

describe('our own words', () => {
  test('are at least 1,000, in at least 20 themes, some of them for young children', () => {
    expect(words.length).toBeGreaterThanOrEqual(1000);
    expect(THEMES.length).toBeGreaterThanOrEqual(20);
    expect(THEMES.filter((theme) => idsOf(theme).length < 30)).toEqual([]);
    expect(new Set(titles.map(({ id }) => id))).toEqual(new Set(['(children)', '(anyone)']));
    expect(CHILDRENS_THEMES).toContain('farm');
    expect(CHILDRENS_THEMES).not.toContain('jobs');
  });

  test.each(languages())('are clean, short and different within a theme in %s', (language) => {
    const script = { ar: /^[\p{scx=Arabic} ()]+$/u, ja: /[^ -~]|^ATM$/, 'zh-Hans': /\p{sc=Han}/u };
    const pattern = script[language] ?? /^[\p{sc=Latin} ’,()-]+$/u;
    const texts = [...titles, ...words].map((row) => row[language] ?? '');
    const isBad = (text) => !pattern.test(text) || text !== cleanText(text) || text.length > 40;
    expect(texts.filter(isBad)).toEqual([]);
    // Vowel marks, katakana and a note in brackets do not make a word another one.
    const key = (row) =>
      row[language]
        .toLowerCase()
        .replace(/[\u064b-\u0652 -]|[(（].*/g, '')
        .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
    expect(lists.flatMap(([, rows]) => repeatsIn(rows.map(key)))).toEqual([]);
    expect(repeatsIn(titles.map(key))).toEqual([]);
  });

  test('have no English word and no id twice', () => {
    expect(repeatsIn(words.map(({ en }) => en.toLowerCase()))).toEqual([]);
    expect(repeatsIn(words.map(({ id }) => id))).toEqual([]);
    expect(words.filter(({ id }) => !/^[a-z-]{1,40}$/.test(id))).toEqual([]);
  });

  test('keep every id that a record may hold', () => {
    const known = readFileSync('tests/fixtures/password-ids.txt', 'utf8').trim().split(/\s+/);
    const ids = new Set(
      lists.flatMap(([theme, rows]) => [`${theme}:`, ...rows.map(({ id }) => id)]),
    );
    expect(known.filter((id) => !ids.has(id))).toEqual([]);
  });

  test('have no kanji in a theme for children, but as a note', () => {
    const forChildren = lists.flatMap(([, rows]) => (rows[0].id === '(children)' ? rows : []));
    expect(forChildren.filter(({ ja }) => /^[^（]*\p{sc=Han}/u.test(ja))).toEqual([]);
  });
});

describe('a password', () => {
  const cow = { theme: 'Then', word: 'as written', id: 'cow' };

  test('is its own text until a language has loaded, and a failed load can be tried again', async () => {
    vi.spyOn(loaders, 'de').mockRejectedValueOnce(new Error('offline'));
    await expect(drawPassword({}, 'de', seededRandom(1))).rejects.toThrow(
      'The words could not be loaded',
    );
    expect(Object.keys(localStorage)).toEqual([]);
    expect(passwordIn('de', cow)).toEqual(cow);
    await loadWords('de');
    expect(passwordIn('de', cow)).toEqual({
      theme: 'Bauernhof und Garten',
      word: 'Kuh',
      id: 'cow',
    });
  });

  test.each(languages())('is read from its own line in %s', async (language) => {
    await loadWords(language);
    const read = words.map(({ id }) => passwordIn(language, { ...cow, id }).word);
    expect(read).toEqual(words.map((row) => row[language]));
  });

  test.each([undefined, 'from-a-later-release', '(children)'])(
    'keeps its text with the id %s',
    async (id) => {
      await loadWords('fr');
      expect(passwordIn('fr', { ...cow, id })).toEqual({ ...cow, id });
    },
  );
});

describe('drawing', () => {
  const pets = { name: 'Pets', words: ['Rex', 'Tom', 'Polly', 'Nemo', 'Bun', 'Pip'] };

  async function drawn(choice, count, seed = 1) {
    const [random, all] = [seededRandom(seed), []];
    for (let at = 0; at < count; at++) {
      const { id, word } = await drawPassword(choice, ['en', 'ja', 'ar'][at % 3], random);
      all.push(id ?? word);
    }
    return all;
  }

  test.each([
    ['a theme', { themes: ['farm'] }, idsOf('farm'), 10],
    ['an own list', { lists: [pets] }, pets.words, 3],
  ])('uses %s up before a word comes back, and never soon', async (_, choice, keys, rest) => {
    const all = await drawn(choice, keys.length * 12);
    for (let at = 0; at < all.length; at += keys.length)
      expect(all.slice(at, at + keys.length).sort()).toEqual([...keys].sort());
    expect(all.filter((key, at) => all.slice(at + 1, at + 1 + rest).includes(key))).toEqual([]);
  });

  test('remembers through a list’s new name and new words', async () => {
    const before = await drawn({ lists: [pets] }, 5);
    keepUsedWords('Pets', 'Ours');
    const edited = { name: 'Ours', words: ['Kit', ...pets.words] };
    const after = await drawn({ lists: [edited] }, 2);
    expect([...before, ...after].sort()).toEqual([...edited.words].sort());
  });

  test('keeps its memory out of what is backed up, and loses it with everything else', async () => {
    const [id] = await drawn({}, 1);
    expect(JSON.stringify({ ...localStorage })).toContain(id);
    expect([storedSetups(), storedPresets()]).toEqual([{}, []]);
    clearLocal();
    expect({ ...localStorage }).toEqual({});
  });

  test.each([
    undefined,
    null,
    7,
    {},
    { themes: [] },
    { themes: ['gone'] },
    { lists: [{ name: 'A', words: [] }] },
  ])('has all themes for the choice %j', async (stored) => {
    localStorage.setItem('parlour.used-passwords', '{"farm":3}');
    const ids = await drawn(v.parse(wordChoiceSchema, stored), 250);
    expect(THEMES.filter((theme) => !idsOf(theme).some((id) => ids.includes(id)))).toEqual([]);
  });

  test('takes a list as it is saved, and the game’s copy once it is deleted', async () => {
    saveList({ name: 'PETS', words: ['a', 'b', 'c'] });
    expect((await drawn({ lists: [pets] }, 3)).sort()).toEqual(['a', 'b', 'c']);
    deleteList('Pets');
    expect((await drawn({ lists: [pets] }, 6)).sort()).toEqual([...pets.words].sort());
  });

  test('gives only what a record can hold, whatever a backup had', async () => {
    const name = 'n'.repeat(60);
    saveList({ name: 'Other', words: pets.words });
    mergePresets([{ game: 'gatecrasher', name: `${name} (2)`, value: ['🐈'.repeat(70)] }]);
    const password = await drawPassword({ lists: savedLists().slice(1) }, 'en', seededRandom(1));
    expect(password).toEqual({ theme: name, word: '🐈'.repeat(60) });
  });
});

describe('a typed list', () => {
  test.each([
    'cat\nice cream\ndog',
    ' cat ,ice  cream, and dog. ',
    '1. cat\r\n2. ice cream\r\n\r\n3. dog\r\n',
    'Pets\n• cat\n• ice cream\n• dog',
    'cat、ice cream、dog',
    'Words: cat; ice cream; dog',
    'Word\ncat\nice cream\ndog',
    'Passwort\ncat\nice cream\ndog',
    'Name,Word\nAda,cat\nBo,ice cream\nCy,dog',
    'Word,\ncat,\nice cream,\ndog,',
    '# Source: us\nWord\ncat\nice cream\ndog',
    'Ours,,More\nWord,By,Level\ncat,Ada,1\nice cream,Bo,2\ndog,Cy,1',
    'Name\ncat\nice cream\ndog',
    'Our list\n\nAdded by,Word\nAda,cat\nBo,"ice cream"\nCy,dog',
    '| # | Mot |\n|---|---|\n| 1 | cat |\n| 2 | ice cream |\n| 3 | dog |',
  ])('is read from %j', (text) => {
    expect(readWords(text).words).toEqual(['cat', 'ice cream', 'dog']);
  });

  test.each([
    'guest\ncat\nname\npassword\ndog',
    'cat\ndog\nword\nbird\nfish',
    'fish and chips\nsalt & pepper\n1984\n7 dwarfs\n<b>x</b>',
  ])('keeps every line of %j', (text) => {
    expect(readWords(text).words).toEqual(text.split('\n'));
  });

  test('drops repeats, and says which', () => {
    expect(readWords('Cat, dog, cat, ｃａｔ, cat, café, cafe')).toMatchObject({
      words: ['Cat', 'dog', 'café', 'cafe'],
      repeats: ['cat', 'ｃａｔ'],
    });
  });

  test('says what it left out', () => {
    expect(readWords('Pets\n\nWord\ncat\ndog\nTotal').leftOut.rows).toEqual([
      'Pets',
      'Word',
      'Total',
    ]);
    expect(readWords('Word;Note\ncat;easy\n;none').leftOut).toEqual({
      rows: ['none'],
      columns: ['Note'],
    });
  });

  test('asks which column, and refuses more than it can hold', () => {
    const table = 'cat\tchat\ndog\tchien\ncow\tvache';
    expect(readWords(table).doubt).toHaveLength(2);
    expect(readWords(table, [1]).words).toEqual(['chat', 'chien', 'vache']);
    const many = (length) => Array.from({ length }, (_, at) => `thing ${at}`).join('\n');
    expect(readWords(many(200)).words).toHaveLength(200);
    expect(readWords(many(201))).toEqual({ isTooLong: true });
  });

  test.each([
    [['rock, paper, scissors', 'tag', 'salt, pepper and oil']],
    [['Name', 'Word', 'Total']],
    [['Note: this', 'a;b', 'Jump!', 'Mr. Big', 'Wait:']],
    [['10', '20', '1,000']],
  ])('comes back the same when %j is edited', (list) => {
    expect(readWords(list.join('\n') + '\ncat, dog', undefined, list).words).toEqual([
      ...list,
      'cat',
      'dog',
    ]);
  });
});
