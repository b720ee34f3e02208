import type { Handle, ServerInit } from '@sveltejs/kit';
import { loadMessages } from '$lib/language/messages.svelte';
import { fillHtml } from '$lib/language/templates';

// This runs only at build time, where the root layout's `load` does not.
export const init: ServerInit = () => loadMessages(['home']);

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { transformPageChunk: ({ html }) => fillHtml(html) });
