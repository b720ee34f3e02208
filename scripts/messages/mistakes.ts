// What is wrong with a translation, held against the English.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Message } from '../../src/lib/language/compiled.ts';
import { type Catalog, catalogFolders, readCatalog, SOURCE_LANGUAGE } from './catalogs.ts';
import { compileMessage } from './compile.ts';

/** These choices are there for English grammar, and a language that has no need of them may drop them. */
const GRAMMAR: Record<string, string[]> = {
  noun: ['player', 'couple'],
  who: ['player', 'couple', 'master'],
};
/** Spanish, French and Portuguese have a form for millions, which no game reaches. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

type Piece = Exclude<Message, string>[number];
type Use = Exclude<Piece, string>;

function usesIn(message: Message): Use[] {
  if (typeof message === 'string') return [];
  return message.flatMap((piece) =>
    typeof piece === 'string' ? [] : [piece, ...Object.values(piece[2] ?? {}).flatMap(usesIn)],
  );
}

const unique = (items: string[]): string[] => [...new Set(items)];
const without = (items: string[], others: string[]): string[] =>
  unique(items).filter((item) => !others.includes(item));
const namesOf = (uses: Use[]): string[] => uses.map(([name]) => name);
const shown = (uses: Use[]): string[] => namesOf(uses.filter((use) => use.length < 3));
const tagsIn = (source: string): string[] => source.match(/<\/?\w+>/g) ?? [];

/** Each as `name=case`. */
function casesOf(uses: Use[]): string[] {
  return uses.flatMap(([name, by, cases = {}]) =>
    by === 'select' ? without(Object.keys(cases), ['other']).map((key) => `${name}=${key}`) : [],
  );
}

function pluralMistakes([name, type, cases = {}]: Use, english: Use[], language: string): string[] {
  if (type !== 'cardinal' && type !== 'ordinal') return [];
  const rules = new Intl.PluralRules(language, { type });
  const keys = Object.keys(cases);
  // Where the English has no singular, the count only picks a wording and may never be 1.
  const picksWording = english.some(
    ([value, by, forms = {}]) => value === name && by === 'cardinal' && !forms.one && !forms['=1'],
  );
  const needed = COUNTS.filter((count) => !picksWording && !keys.includes(`=${count}`)).map(
    (count) => rules.select(count),
  );
  const named = keys.filter((key) => !key.startsWith('='));
  return [
    ...without(needed, keys).map((form) => `{${name}} lacks the plural form “${form}”`),
    ...without(named, rules.resolvedOptions().pluralCategories).map(
      (form) => `{${name}} has the plural form “${form}”, which this language lacks`,
    ),
  ];
}

function tagMistakes(source: string, english: string): string[] {
  const [tags, englishTags] = [source, english].map(tagsIn);
  const unpaired = tagsIn(source.replace(/<(\w+)>[^<]*<\/\1>/g, ''));
  return [
    ...without(englishTags, tags).map((tag) => `lacks ${tag}`),
    ...without(tags, englishTags).map((tag) => `has ${tag}, which the English lacks`),
    ...unpaired.slice(0, 1).map((tag) => `${tag} is nested or has no partner`),
  ];
}

export function mistakesInMessage(source: unknown, english: string, language: string): string[] {
  if (source === undefined) return ['is missing'];
  if (typeof source !== 'string' || source.trim() === '') return ['has no text'];
  if (source.includes("'")) return ["has ', which ICU reads as an escape: write ’"];
  let uses: Use[];
  try {
    uses = usesIn(compileMessage(source));
  } catch (error) {
    return [`is not an ICU message: ${(error as Error).message.split('\n')[0]}`];
  }
  const englishUses = usesIn(compileMessage(english));
  const [cases, englishCases] = [uses, englishUses].map(casesOf);
  const optional = Object.entries(GRAMMAR).flatMap(([name, keys]) =>
    keys.map((key) => `${name}=${key}`),
  );
  return [
    ...without(shown(englishUses), shown(uses)).map((name) => `does not show {${name}}`),
    ...without(namesOf(uses), namesOf(englishUses)).map(
      (name) => `uses {${name}}, which the English is not given`,
    ),
    ...without(shown(uses), shown(englishUses))
      .filter((name) => englishCases.some((one) => one.startsWith(`${name}=`)))
      .map((name) => `shows {${name}}, which is a code to select by`),
    ...without(englishCases, [...cases, ...optional]).map((one) => `lacks the case ${one}`),
    ...without(cases, [...englishCases, ...optional]).map(
      (one) => `has the case ${one}, which the English lacks`,
    ),
    ...unique(uses.flatMap((use) => pluralMistakes(use, englishUses, language))),
    ...tagMistakes(source, english),
  ];
}

function repeatedIds(file: string): string[] {
  const ids = Array.from(readFileSync(file, 'utf8').matchAll(/^\s*"([^"]+)":/gm), ([, id]) => id);
  return ids.filter((id, at) => ids.indexOf(id) !== at);
}

/** One line for each: the file, the message and what is wrong with it. */
export function mistakesIn(language: string): string[] {
  return catalogFolders().flatMap((folder) => {
    const file = relative('.', `${folder.path}/${language}.json`);
    const english = readCatalog(folder, SOURCE_LANGUAGE);
    let catalog: Catalog;
    try {
      catalog = readCatalog(folder, language);
    } catch (error) {
      return `${file}: is not JSON: ${(error as Error).message}`;
    }
    if (Object.keys(catalog).length === 0) return `${file}: is missing or empty`;
    return [
      ...Object.entries(english).flatMap(([id, source]) =>
        mistakesInMessage(catalog[id], source, language).map(
          (mistake) => `${id} ${mistake}. English: ${source}`,
        ),
      ),
      ...without(Object.keys(catalog), Object.keys(english)).map((id) => `${id} is not in English`),
      ...repeatedIds(file).map((id) => `${id} is there twice`),
    ].map((mistake) => `${file}: ${mistake}`);
  });
}
