// Prepares a page for its launch, as it is built.
import { dirname } from 'node:path';
import script from 'virtual:launch-script';
import { filesOf, gameFiles, messageFiles, readBuilt } from './files';
import { range } from '../lib/engine/lists';
import { partyGames } from '../lib/games/catalog';
import { bestFirst } from '../lib/games/fit';
import { LANGUAGES } from '../lib/language/messages.svelte';
import type { LaunchPlan } from './script';
import { translationsOf } from './words';

/** SvelteKit loads this at every start, but does not list it. */
const ERROR_PAGE = '.svelte-kit/generated/client-optimized/nodes/1.js';
const STYLESHEETS = /(?:\s*<link href="[^"]+" rel="stylesheet">)+/;

function replaceOne(html: string, old: string | RegExp, replacement: string): string {
  const parts = html.split(old);
  if (parts.length !== 2) throw new Error(`A built page must have ${old} once.`);
  return parts.join(replacement);
}

/** The script stands above the page's policy, which binds only what follows it, so it needs no hash. */
export function withLaunchScript(html: string, plan: LaunchPlan): string {
  const json = JSON.stringify(plan).replaceAll('<', '\\u003c');
  return replaceOne(
    html,
    '<!-- launch script -->',
    `<script>{const plan=${json};${script}}</script>`,
  );
}

function tagOf(file: string, root: string, isHome: boolean): string {
  if (file.endsWith('.js')) return `<link href="${root}${file}" rel="modulepreload">`;
  if (!isHome) return `<link href="${root}${file}" rel="stylesheet">`;
  // Home is drawn with no request. `inlineStyleThreshold` would copy its styles into every page.
  const styles = readBuilt(file).replaceAll('url(./', `url(${root}${dirname(file)}/`);
  // The dead link tells Vite that it has these styles.
  return `<style>${styles}</style><link href="${root}${file}" rel="stylesheet" disabled>`;
}

/** Up to one guest more than any game seats, after which the order stays the same. */
function boxPlaces(): string[] {
  const most = Math.max(...partyGames.map(({ party }) => party!.minutes.length));
  return range(most + 2).map((guests) =>
    partyGames.map((game) => bestFirst(partyGames, guests).indexOf(game)).join(''),
  );
}

interface Page {
  isHome: boolean;
  /** The game that its address names. */
  game?: string;
  /** The addresses of the scripts that SvelteKit knows it to need. */
  scripts: string[];
}

/** Has a page ask at once for all that it will need. Left alone, it finds its files one after another. */
export async function prepareLaunch(
  html: string,
  { isHome, game, scripts }: Page,
): Promise<string> {
  const root = scripts[0].split('_app/')[0];
  const own = filesOf([...scripts.map((address) => address.slice(root.length)), ERROR_PAGE]);
  const links = [...new Set([...own, ...(game ? gameFiles(game) : [])])].map((file) =>
    tagOf(file, root, isHome),
  );
  html = replaceOne(html, STYLESHEETS, links.join(''));

  const names = isHome ? ['home'] : ['home', 'app', ...(game ? [game] : [])];
  const bundles = Object.fromEntries(
    LANGUAGES.map((language) => [
      language,
      messageFiles(language, names).map((file) => root + file),
    ]),
  );
  if (!isHome) return withLaunchScript(html, { bundles });
  // Svelte allows no attribute on a title.
  html = replaceOne(html, '<title>', '<title data-text="home.title">');
  return withLaunchScript(html, { bundles, places: boxPlaces(), ...(await translationsOf(html)) });
}
