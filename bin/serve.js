import compression from '@polka/compression';
import sirv from 'sirv';

const NOT_FOUND = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Nothing here</title><h1>Nothing here</h1><p><a href="/">Go to Parlour</a></p></html>`;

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
      files(request, response, () =>
        response.writeHead(404, { 'Content-Type': 'text/html' }).end(NOT_FOUND),
      );
  };
}
