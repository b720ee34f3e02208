import { fillHtml } from '$lib/language/templates';
import { withLaunchScript } from '../../launch/page';
import { translationsOf } from '../../launch/words';
import type { RequestHandler } from './$types';
import template from './template.html?raw';

export const prerender = true;

async function hashOfScript(html: string): Promise<string> {
  const script = html.match(/<script>([^]*?)<\/script>/)![1].replaceAll('\r\n', '\n');
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

export const GET: RequestHandler = async () => {
  const html = (await fillHtml(template)).replace('SCRIPT_HASH', await hashOfScript(template));
  const page = withLaunchScript(html, await translationsOf(html));
  return new Response(page, { headers: { 'Content-Type': 'text/html' } });
};
