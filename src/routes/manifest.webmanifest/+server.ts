import { fillJson } from '$lib/language/templates';
import type { RequestHandler } from './$types';
import template from './template.webmanifest?raw';

export const prerender = true;

export const GET: RequestHandler = async () =>
  new Response(await fillJson(template), {
    headers: { 'Content-Type': 'application/manifest+json' },
  });
