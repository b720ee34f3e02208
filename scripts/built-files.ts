import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Where the site is built. The update tests put a second build elsewhere. */
export const BUILD_FOLDER = process.env.PARLOUR_OUT ?? 'build';

/** Where SvelteKit keeps that build's manifest. svelte.config.js names the same folders. */
export const CLIENT_FOLDER = `${
  process.env.PARLOUR_OUT ? `.scratch/kit/${basename(BUILD_FOLDER)}` : '.svelte-kit'
}/output/client`;

/** Every file of the built site, by its path from the site's root. */
export function builtFiles(): string[] {
  return readdirSync(BUILD_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(BUILD_FOLDER, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}
