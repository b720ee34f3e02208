// @ts-check
import { readFile } from 'node:fs/promises';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * Serves a build as a plain static host would.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function serveFolder(folder) {
  const files = sirv(folder, {
    // Looks at the disk on every request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.includes('/immutable/'))
        response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const compress = compression();
  return (request, response) => {
    compress(request, response);
    const [, path = '', query = ''] = request.url?.match(/^([^?]*)(.*)$/) ?? [];
    // Pages link by relative paths, which need the closing slash.
    const page = path.match(/\/([\w-]+)$/)?.[1];
    if (page) response.writeHead(302, { Location: `./${page}/${query}` }).end();
    else
      files(request, response, async () => {
        // The page is missing for a moment during a rebuild.
        const notFound = await readFile(`${folder}/404.html`).catch(() => '');
        response.writeHead(404, { 'Content-Type': 'text/html' }).end(notFound);
      });
  };
}
