import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { chunks } from './scripts/chunks.ts';
import { launchScript } from './scripts/launch-script.ts';
import { messages } from './scripts/messages/plugin.ts';
import { precacheManifest } from './scripts/precache.ts';
import { wordLists } from './scripts/word-lists.ts';

// "ios >= 16.0" becomes "ios16.0". Vite has no name for Samsung Internet, which follows Chrome.
const oldestBrowsers = manifest.browserslist
  .filter((query) => !query.startsWith('samsung'))
  .map((query) => query.replace(' >= ', ''));

export default defineConfig(({ mode }) => ({
  plugins: [
    sveltekit(),
    messages({ isStrict: mode === 'test' }),
    wordLists(),
    chunks(),
    launchScript(),
    precacheManifest(),
  ],
  define: {
    __APP_VERSION__: JSON.stringify(manifest.version),
    // Workbox reads this, and a service worker has no `process`.
    'process.env.NODE_ENV': JSON.stringify(mode),
  },
  build: {
    // The Content Security Policy allows no data: URLs.
    assetsInlineLimit: 0,
    target: oldestBrowsers,
    // Otherwise SvelteKit's server build, which styles the home page, would take its own target.
    cssTarget: oldestBrowsers,
  },
  test: {
    include: ['tests/**/*.test.js'],
    setupFiles: 'tests/load-messages.js',
    testTimeout: 60_000,
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
  },
}));
