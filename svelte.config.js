import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import adapter from '@sveltejs/adapter-static';

// The theme is set by an inline script, before first paint, so the policy names its hash.
const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');
const themeScript = template.match(/<script>([^]*?)<\/script>/)[1].replaceAll('\r\n', '\n');
const themeHash = `sha256-${createHash('sha256').update(themeScript).digest('base64')}`;

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ pages: process.env.PARLOUR_OUT ?? 'build' }),
    // A build into another folder gets its own workings, so that two can run at once.
    outDir: process.env.PARLOUR_OUT
      ? `.scratch/kit/${basename(process.env.PARLOUR_OUT)}`
      : '.svelte-kit',
    // Relative paths let one build run at a host's root or in any subfolder.
    paths: { relative: true },
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', themeHash],
        // Svelte positions tokens and dice through style attributes.
        'style-src': ['self', 'unsafe-inline'],
        'object-src': ['none'],
        'base-uri': ['self'],
        'form-action': ['self'],
      },
    },
  },
};
