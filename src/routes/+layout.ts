import { preferredLanguage } from '$lib/device/language';
import { loadMessages, setLanguage } from '$lib/language/messages.svelte';
import type { LayoutLoad } from './$types';

export const prerender = true;

// Every page is a folder with an index.html, which any static host can serve.
export const trailingSlash = 'always';

// Pages show what is on the device, so there is nothing to render ahead. Home opts back in.
export const ssr = false;

export const load: LayoutLoad = async ({ route }) => {
  await setLanguage(preferredLanguage());
  await loadMessages(route.id === '/' ? ['home'] : ['home', 'app']);
};
