import type { Handle, ServerInit } from '@sveltejs/kit';
import { building } from '$app/environment';
import { loadMessages } from '$lib/language/messages.svelte';
import { fillHtml } from '$lib/language/templates';
import { prepareLaunch } from './launch/page';

// This runs only at build time, where the root layout's `load` does not.
export const init: ServerInit = () => loadMessages(['home']);

export const handle: Handle = ({ event, resolve }) => {
  const page = { isHome: event.route.id === '/', game: event.params.game, scripts: [] as string[] };
  return resolve(event, {
    // SvelteKit's list lacks what the layout also imports on demand, so `prepareLaunch` completes it.
    preload({ type, path }) {
      if (type === 'js') page.scripts.push(path);
      return type === 'font' && path.includes('latin-700');
    },
    async transformPageChunk({ html }) {
      const filled = await fillHtml(html);
      return building ? prepareLaunch(filled, page) : filled;
    },
  });
};
