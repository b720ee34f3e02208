import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compare, offlinePhone, timeToShow } from './rig.js';

const BASELINE = '.scratch/baseline';

/** An empty prerendered SvelteKit page that registers the same service worker in the same way. */
function buildBaseline() {
  mkdirSync(`${BASELINE}/src/routes`, { recursive: true });
  for (const file of ['src/service-worker.ts', 'src/lib/device/offline.svelte.ts'])
    cpSync(file, `${BASELINE}/${file}`);
  const files = {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ "extends": "./.svelte-kit/tsconfig.json" }',
    'svelte.config.js': `import adapter from '@sveltejs/adapter-static';
      export default { kit: { adapter: adapter(), serviceWorker: { register: false } } };`,
    'vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite';
      export default { plugins: [sveltekit()], define: { 'process.env.NODE_ENV': '"production"' } };`,
    'src/app.html':
      '<!doctype html><html><head><meta name="viewport" content="width=device-width">%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>',
    'src/routes/+page.js': 'export const prerender = true;',
    'src/routes/+page.svelte': `<script>import { onMount } from 'svelte';
      import { goOffline } from '$lib/device/offline.svelte'; onMount(() => void goOffline('/'));</script><h1>Empty</h1>`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(`${BASELINE}/${file}`, text);
  execFileSync(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], {
    cwd: BASELINE,
    stdio: 'pipe',
  });
}

/** @type {(browser: import('./rig.js').Browser) => Promise<object>} */
export async function launch(browser) {
  buildBaseline();
  const [empty, app] = [
    await offlinePhone(browser, `${BASELINE}/build`),
    await offlinePhone(browser),
  ];
  // SvelteKit adds its announcer once the page is hydrated, which is when it starts to answer taps.
  const responds = (rig) => () => timeToShow(rig, '', '#svelte-announcer');
  const table = await compare({ 'Empty page': responds(empty), Parlour: responds(app) }, 1.25);
  await Promise.all([empty.context.close(), app.context.close()]);
  return table;
}
