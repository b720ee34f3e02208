// Splits a game's word lists, which hold every language side by side, into a file for each language.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { languages, SOURCE_LANGUAGE } from './messages/catalogs.ts';

const PREFIX = 'virtual:word-lists/';
const GAMES = fileURLToPath(new URL('../src/lib/games', import.meta.url));

/** Its `id`, and its text under each language's tag. */
type Row = Record<string, string>;

function listFiles(game: string): string[] {
  const folder = `${GAMES}/${game}/words/lists`;
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return files.filter((file) => file.endsWith('.txt')).map((file) => `${folder}/${file}`);
}

function readList(file: string): Row[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const [columns, ...rows] = lines.map((line) => line.split('|').map((cell) => cell.trim()));
  return rows.map((cells, index) => {
    if (cells.length !== columns.length || cells.includes(''))
      throw new Error(`Line ${index + 2} of ${file} needs a word in each of its columns.`);
    return Object.fromEntries(columns.map((column, at) => [column, cells[at]]));
  });
}

/** By the name of its file. A list's first row is its title. */
export function readWordLists(game: string): Record<string, Row[]> {
  return Object.fromEntries(
    listFiles(game).map((file) => [basename(file, '.txt'), readList(file)]),
  );
}

/** How the name of the built file starts. */
export const wordFileName = (game: string, language: string): string => `${game}-words-${language}`;

export function wordLists(): Plugin {
  return {
    name: 'word-lists',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const game = id.slice(PREFIX.length + 1);
      for (const file of listFiles(game)) this.addWatchFile(file);
      const lists = Object.entries(readWordLists(game));
      const column = (name: string): string =>
        JSON.stringify(
          Object.fromEntries(
            lists.map(([list, rows]) => [
              list,
              rows.map((row) => row[name] ?? row[SOURCE_LANGUAGE]),
            ]),
          ),
        );
      const isForSite = this.environment.mode === 'build' && this.environment.name === 'client';
      const loaders = languages().map((language) => {
        const source = column(language);
        if (!isForSite) return `'${language}': async () => (${source})`;
        const name = `${wordFileName(game, language)}.json`;
        const file = this.emitFile({ type: 'asset', name, source });
        // Fetched, since a browser may remember a failed import until the page is reloaded.
        return `'${language}': async () => (await fetch(import.meta.ROLLUP_FILE_URL_${file})).json()`;
      });
      return `export const ids = ${column('id')};\nexport const loaders = {${loaders.join(',')}};`;
    },
  };
}
