// Finds and reads the message catalogs: flat JSON files of ICU messages, one for each language.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { messageFormatter } from '../../src/lib/language/compiled.ts';
import type { Translate } from '../../src/lib/language/ids.ts';
import { compileMessage } from './compile.ts';
import { isRightToLeft } from './locale.ts';

export type Catalog = Record<string, string>;

export const SOURCE_LANGUAGE = 'en';

const SHARED_SECTIONS: Record<string, string> = { listing: 'home', fault: 'app' };
const SRC = fileURLToPath(new URL('../../src', import.meta.url));

export interface CatalogFolder {
  path: string;
  /** What its messages load with: `home`, the rest of the `app`, or a game's id. */
  bundle: string;
}

export function catalogFolders(): CatalogFolder[] {
  const shared = readdirSync(`${SRC}/messages`).map((part) => ({
    path: `${SRC}/messages/${part}`,
    bundle: part === 'home' ? part : 'app',
  }));
  const ofGames = readdirSync(`${SRC}/lib/games`).flatMap((id) => {
    const path = `${SRC}/lib/games/${id}/messages`;
    const parts = existsSync(path) ? readdirSync(path).map((part) => `${path}/${part}`) : [];
    return [path, ...parts].map((folder) => ({ path: folder, bundle: id }));
  });
  return [...shared, ...ofGames].filter(({ path }) =>
    existsSync(`${path}/${SOURCE_LANGUAGE}.json`),
  );
}

/** English, then every other language that has a catalog for the home page. */
export function languages(): string[] {
  const files = readdirSync(`${SRC}/messages/home`).filter((file) => file.endsWith('.json'));
  return [...new Set([SOURCE_LANGUAGE, ...files.map((file) => file.replace('.json', ''))])];
}

export function catalogFiles(language: string): string[] {
  return catalogFolders()
    .map(({ path }) => `${path}/${language}.json`)
    .filter((file) => existsSync(file));
}

export function readCatalog({ path }: CatalogFolder, language: string): Catalog {
  const file = `${path}/${language}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** A language's messages by bundle. What it lacks stands in English. */
export function readBundles(language: string): Record<string, Catalog> {
  const bundles: Record<string, Catalog> = {};
  for (const folder of catalogFolders()) {
    bundles[folder.bundle] ??= {};
    const messages = { ...readCatalog(folder, SOURCE_LANGUAGE), ...readCatalog(folder, language) };
    for (const [id, message] of Object.entries(messages)) {
      // Any page can name a game, say where it stands, or refuse a file of it.
      const [owner, section] = id.split('.');
      const bundle = (owner === folder.bundle && SHARED_SECTIONS[section]) || folder.bundle;
      (bundles[bundle] ??= {})[id] = message;
    }
  }
  return bundles;
}

/** For the terminal, where no bundle is built. */
export function catalogTranslator(language: string): Translate {
  const messages: Catalog = Object.assign({}, ...Object.values(readBundles(language)));
  const format = messageFormatter(language, isRightToLeft(language));
  return (id, values) => format(compileMessage(messages[id]), values);
}

export function englishTranslator(): Translate {
  return catalogTranslator(SOURCE_LANGUAGE);
}
