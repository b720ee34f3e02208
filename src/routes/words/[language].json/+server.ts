// The home page's English beside another language's, for `src/launch/home.ts` to swap before it shows.
import { json } from '@sveltejs/kit';
import { render } from 'svelte/server';
import { LANGUAGES, setLanguage } from '$lib/language/messages.svelte';
import Home from '../../+page.svelte';
import type { EntryGenerator, RequestHandler } from './$types';

const ESCAPES: Record<string, string> = { '&lt;': '<', '&quot;': '"', '&amp;': '&' };

export const prerender = true;

export const entries: EntryGenerator = () =>
  LANGUAGES.filter((language) => language !== 'en').map((language) => ({ language }));

async function textsIn(language: string): Promise<string[]> {
  await setLanguage(language);
  const { head, body } = render(Home);
  return [...(head + body).matchAll(/aria-label="([^"]*)"|>([^<]+)/g)]
    .map(([, label, text]) => (label ?? text).replace(/&\w+;/g, (code) => ESCAPES[code]).trim())
    .filter(Boolean);
}

export const GET: RequestHandler = async ({ params }) => {
  const translated = await textsIn(params.language);
  // English comes last, since the pages that are built after this one need it.
  const english = await textsIn('en');
  if (translated.length !== english.length)
    throw new Error(`The home page has a blank message in ${params.language}.`);
  return json(Object.fromEntries(english.map((text, index) => [text, translated[index]])));
};
