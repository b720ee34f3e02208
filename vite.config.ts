import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { chunkGroups } from './scripts/chunks.ts';

export default defineConfig(({ mode }) => ({
  plugins: [sveltekit()],
  define: {
    __APP_VERSION__: JSON.stringify(manifest.version),
    // Workbox reads this, and a service worker has no `process`.
    'process.env.NODE_ENV': JSON.stringify(mode),
  },
  // The Content Security Policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  environments: {
    client: { build: { rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } } } },
  },
  test: { include: ['tests/**/*.test.js'], testTimeout: 60_000 },
}));
