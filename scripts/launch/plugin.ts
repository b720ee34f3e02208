// Makes each built page ask at once for all that it will need. Left alone, a page finds its files one after another.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import type { LaunchPlan } from '../../src/launch/plan.ts';
import { BUILD_FOLDER, builtFiles, CLIENT_FOLDER } from '../built-files.ts';
import { catalogFolders, languages } from '../messages/catalogs.ts';
import { isRightToLeft } from '../messages/locale.ts';
import { FileGraph } from './graph.ts';

const KIT_LINKS = /\s*<link href="[./]+_app\/immutable\/([^"]+)" rel="\w+">/g;
const POLICY = /(<meta http-equiv="content-security-policy"[^>]*script-src [^;]*)([^>]*>)/;
/** Never fetched: see `root-nodes.ts`. */
const ROOT_NODES = /^nodes\/[012]\./;
const SHARED_BUNDLES = ['home', 'app'];

/** Each has a script of that name in `src/launch/`. */
type Kind = 'home' | 'play' | 'other';

function kindOf(path: string): Kind {
  return path === 'index.html' ? 'home' : path.startsWith('play/') ? 'play' : 'other';
}

async function bundleScript(kind: Kind): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      write: false,
      // Browsers that are too old to play in can still make a backup.
      target: 'es2020',
      lib: { entry: `src/launch/${kind}.ts`, formats: ['iife'], name: 'launch' },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code.trim();
}

function planPage(graph: FileGraph, path: string, own: string[]): [string[], LaunchPlan] {
  const folders = path.split('/').slice(0, -1);
  const page = kindOf(path);
  const games = catalogFolders()
    .map(({ bundle }) => bundle)
    .filter((bundle) => !SHARED_BUNDLES.includes(bundle));
  const named = games.filter((game) => folders.includes(game));
  const codeOf = (game: string): string[] =>
    graph.ofSources([`games/${game}/index.ts`, `games/${game}/ui/index.ts`]);
  const always = [...new Set([...graph.withImports(own), ...named.flatMap(codeOf)])].filter(
    (file) => !ROOT_NODES.test(file),
  );

  const files: LaunchPlan['files'] = {};
  const add = (key: string, needed: string[]): void =>
    void (files[key] = needed.filter((file) => !always.includes(file)));
  const all = languages();
  const looked = page === 'play' ? games : [];
  for (const game of looked) add(game, codeOf(game));
  for (const language of all) {
    const messagesOf = (bundles: string[]): string[] =>
      graph.ofSources(bundles.map((bundle) => `messages/${language}/${bundle}`));
    add(language, messagesOf(page === 'home' ? ['home'] : [...SHARED_BUNDLES, ...named]));
    for (const game of looked) add(`${language}/${game}`, messagesOf([game]));
  }
  const root = '../'.repeat(folders.length) || './';
  return [always, { root, languages: all, rightToLeft: all.filter(isRightToLeft), files }];
}

function tagOf(file: string, root: string, page: Kind): string {
  const href = `${root}_app/immutable/${file}`;
  if (file.endsWith('.js')) return `<link href="${href}" rel="modulepreload">`;
  if (file.endsWith('.woff2')) return `<link href="${href}" rel="preload" as="font" crossorigin>`;
  if (page !== 'home') return `<link href="${href}" rel="stylesheet">`;
  // Home can then be drawn with no request. The dead link tells Vite that it has these styles.
  const styles = readFileSync(join(BUILD_FOLDER, href), 'utf8')
    .trim()
    .replaceAll('url(./', 'url(./_app/immutable/assets/');
  return `<style>${styles}</style><link href="${href}" rel="stylesheet" disabled>`;
}

export function launchPages(): Plugin {
  return {
    name: 'launch-pages',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        // SvelteKit writes the site as its server build closes.
        if (error || !this.environment.config.build.ssr) return;
        const graph = new FileGraph(CLIENT_FOLDER);
        const scripts: Partial<Record<Kind, string>> = {};
        for (const path of builtFiles().filter((file) => file.endsWith('index.html'))) {
          const html = readFileSync(join(BUILD_FOLDER, path), 'utf8');
          const own = [...html.matchAll(KIT_LINKS)].map(([, file]) => file);
          if (own.length === 0 || !POLICY.test(html))
            this.error(`${path} lacks the links or the policy that SvelteKit writes.`);
          const kind = kindOf(path);
          const script = (scripts[kind] ??= await bundleScript(kind));
          const hash = createHash('sha256').update(script).digest('base64');
          const [always, plan] = planPage(graph, path, own);
          // The script comes first, since a stylesheet would hold it up.
          const tags = [
            `<script data-plan='${JSON.stringify(plan)}'>${script}</script>`,
            ...[...always, graph.font].map((file) => tagOf(file, plan.root, kind)),
          ];
          writeFileSync(
            join(BUILD_FOLDER, path),
            html
              .replace(KIT_LINKS, '')
              .replace(/<style>[^]*?<\/style>/, (style) => style.replace(/\/\*.*?\*\/|\n\s*/g, ''))
              .replace(
                POLICY,
                (_, start, end) => `${start} 'sha256-${hash}'${end}${tags.join('')}`,
              ),
          );
        }
      },
    },
  };
}
