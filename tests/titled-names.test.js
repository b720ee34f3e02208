import { afterEach, expect, test } from 'vitest';
import { list } from '../src/lib/language/format';
import { withoutDirectionMarks } from '../src/lib/language/bidi';
import { setLanguage } from '../src/lib/language/messages.svelte';
import { COMPUTER_COUPLES, initialOf, nameProblem, partnersIn } from '../src/lib/players/names';
import { readNameList } from '../src/lib/players/name-list';
import { shortNames } from '../src/lib/players/short-names';

afterEach(() => setLanguage('en'));

test.each([
  ['Lord Basri & Lady Vey', 'BV'],
  ['Dr. Okoro and Mrs Lund', 'OL'],
  ['Lord & Lady Vey', 'VV'],
  ['Baron & Baroness', 'BB'],
  ['El Conde de Lara y Doña Inés', 'LI'],
  ['Comte d’Artois et Mme Roux', 'AR'],
  ['Graf von Berg und Frau Dr. Adler', 'BA'],
  ['Sr. Nunes e Condessa do Porto', 'NP'],
  ['ロード・バスリ＆レディ・ヴェイ', 'バヴ'],
  ['王先生、李夫人', '王李'],
  ['الأمير سامي و السيدة ليلى', 'سل'],
  ['Les & Di', 'LD'],
  ['Don Smith & Al Green', 'DA'],
  ['Les Dawson & Di Evans', 'LD'],
  ['Les Jones & Duke S.', 'LD'],
  ['Lordes & Theo', 'LT'],
  ['الياس و Le Minh', 'اL'],
])('the partners of %s are drawn %s', (name, initials) => {
  expect(partnersIn(name).map(initialOf).join('')).toBe(initials);
});

test('a team is known by its name, and not by its article', () => {
  const teams = ['The Rivals', 'Les Tigres', 'Los Gatos', 'Die Wölfe', 'Os Bravos', 'Team B'];
  expect([...teams, 'الصقور', 'Baron & Baroness'].map(initialOf).join('')).toBe('RTGWBBصB');
  expect(shortNames(['Les Lions', 'The Rivals', 'Lord Basri & Lady Vey'], 7)).toEqual([
    'Lions',
    'Rivals',
    'Basri',
  ]);
});

test('a short name keeps a first word that may be a name, or that tells two apart', () => {
  expect(shortNames(['Don Quixote', 'Les Dawson', 'Al', 'Di Evans'], 7)).toEqual([
    'Don Q.',
    'Les D.',
    'Al',
    'Di E.',
  ]);
  expect(shortNames(['Lord Veyron', 'Lady Veyron'], 8)).toEqual(['Lord V.', 'Lady V.']);
});

test('computer couples fill a ballroom, each with an initial of its own', () => {
  expect(new Set(COMPUTER_COUPLES.map(initialOf)).size).toBe(16);
  for (const name of COMPUTER_COUPLES) {
    expect(nameProblem(name, [], 'couple')).toBeNull();
    expect(new Set(partnersIn(name).map(initialOf)).size).toBe(2);
  }
});

test.each([
  ['en', 'A & B, C & D, and E & F', 'A and B'],
  ['es', 'A & B, C & D, y E & F', 'A y B'],
  ['fr', 'A & B, C & D, et E & F', 'A et B'],
  ['de', 'A & B, C & D sowie E & F', 'A und B'],
  ['pt-BR', 'A & B, C & D, e E & F', 'A e B'],
  ['ja', 'A & B、C & D、E & F', 'A、B'],
  ['zh-Hans', 'A & B、C & D，以及E & F', 'A和B'],
  ['ar', 'A & B، وC & D، وE & F', 'A وB'],
])('in %s, a list keeps its couples apart', async (language, couples, people) => {
  await setLanguage(language);
  const lists = [list(['A & B', 'C & D', 'E & F']), list(['A', 'B'])];
  expect(lists.map(withoutDirectionMarks)).toEqual([couples, people]);
});

test('the last couple of a list stays whole, also where guests are expected', () => {
  expect(readNameList('Ada & Bo, Baron & Baroness').names).toEqual([
    'Ada & Bo',
    'Baron & Baroness',
  ]);
  expect(readNameList('Ada, Bo & Cy').names).toEqual(['Ada', 'Bo', 'Cy']);
});
