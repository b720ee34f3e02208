import { directionOf, LANGUAGES } from '$lib/language/messages.svelte';
import { fillHtml, templateWords } from '$lib/language/templates';
import type { RequestHandler } from './$types';
import template from './template.html?raw';

export const prerender = true;

/** The page can fetch nothing, so it holds its few words in every language. */
async function wordsIn(lang: string): Promise<object> {
  const word = await templateWords(lang);
  const texts = {
    title: word('site.not-found'),
    h1: word('error.not-found'),
    p: word('error.no-page'),
    a: word('error.go-home'),
  };
  return { lang, dir: directionOf(lang), texts };
}

async function hashOfScript(html: string): Promise<string> {
  const script = html.match(/<script>([^]*?)<\/script>/)![1].replaceAll('\r\n', '\n');
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

export const GET: RequestHandler = async () => {
  const words = JSON.stringify(await Promise.all(LANGUAGES.map(wordsIn)));
  const html = (await fillHtml(template))
    .replace('SCRIPT_HASH', await hashOfScript(template))
    .replace('"WORDS"', () => words.replaceAll('<', '\\u003c'));
  return new Response(html, { headers: { 'Content-Type': 'text/html' } });
};
