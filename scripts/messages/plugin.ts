// Serves the catalogs as `virtual:messages`: an index, the list of languages, and each language's bundles.
import type { Plugin } from 'vite';
import { catalogFiles, languages, readBundles, SOURCE_LANGUAGE } from './catalogs.ts';
import { compileMessage } from './compile.ts';
import { isRightToLeft, ownName, patternsOf } from './locale.ts';

const MODULE = 'virtual:messages';

function compileLanguages(): string {
  const all = languages();
  const names = Object.fromEntries(all.map((language) => [language, ownName(language)]));
  const patterns = Object.fromEntries(all.map((language) => [language, patternsOf(language)]));
  return `export const languages = ${JSON.stringify(all)};
    export const rightToLeft = ${JSON.stringify(all.filter(isRightToLeft))};
    export const ownNames = ${JSON.stringify(names)};
    export const patterns = ${JSON.stringify(patterns)};`;
}

/** Ids are a quarter of a bundle's size, so the languages share one list of them. */
function compileIds(): string {
  const bundles = Object.entries(readBundles(SOURCE_LANGUAGE));
  const ids = bundles.map(([bundle, catalog]) => [bundle, Object.keys(catalog)]);
  return `export default ${JSON.stringify(Object.fromEntries(ids))};`;
}

/** The ids are joined on here: a bundle that imported them would be fetched again at every change to the code. */
function compileIndex(isStrict: boolean): string {
  const bundles = Object.keys(readBundles(SOURCE_LANGUAGE));
  const loaderOf = (language: string, bundle: string): string => {
    const loading = `import('${MODULE}/${language}/${bundle}')`;
    return `'${bundle}': () => ${bundle === 'home' ? loading : `withIds('${bundle}', ${loading})`}`;
  };
  return `async function withIds(bundle, loading) {
      const [ids, list] = await Promise.all([import('${MODULE}/ids'), loading]);
      return { default: [ids.default[bundle], list.default] };
    }
    export default {${languages().map((language) => `'${language}': {${bundles.map((bundle) => loaderOf(language, bundle))}}`)}};
    export const isStrict = ${isStrict};`;
}

function compileBundle(language: string, bundle: string): string {
  const catalog = readBundles(language)[bundle];
  const ids = Object.keys(readBundles(SOURCE_LANGUAGE)[bundle]);
  const messages = ids.map((id) => {
    try {
      return compileMessage(catalog[id]);
    } catch (cause) {
      throw new Error(`${id} in ${language}: ${(cause as Error).message}`, { cause });
    }
  });
  // Home has its own ids, since it starts without the shared list.
  return `export default ${JSON.stringify(bundle === 'home' ? [ids, messages] : messages)};`;
}

/** A strict build throws where a message lacks a value. */
export function messages({ isStrict }: { isStrict: boolean }): Plugin {
  return {
    name: 'messages',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const [, language, bundle] = id.split('/');
      if (!language) return compileIndex(isStrict);
      if (language === 'ids') return compileIds();
      if (!bundle) return compileLanguages();
      for (const file of [SOURCE_LANGUAGE, language].flatMap(catalogFiles)) this.addWatchFile(file);
      return compileBundle(language, bundle);
    },
  };
}
