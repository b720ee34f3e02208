// How two real hosts route requests. Neither uses the `parlour` command's routing.
import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'application/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

function imitate({ cacheControl, redirectStatus, route }) {
  return (folder, base) => (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://host');
    const has = (path) =>
      !path.includes('/.') && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile();
    const { redirect, file, status = 200 } = route(pathname, has);
    if (redirect)
      return response
        .writeHead(redirectStatus, { Location: base + redirect.slice(1) + search })
        .end();
    response.writeHead(status, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Cache-Control': cacheControl,
    });
    response.end(has(file) ? readFileSync(join(folder, file)) : 'The host’s own error page');
  };
}

export const githubPages = imitate({
  cacheControl: 'max-age=600',
  redirectStatus: 301,
  route(path, has) {
    const file = [path, `${path}.html`, path.replace(/\/$/, '/index.html')].find(has);
    if (file) return { file };
    if (has(`${path}/index.html`)) return { redirect: `${path}/` };
    return { file: '/404.html', status: 404 };
  },
});

export const cloudflarePages = imitate({
  cacheControl: 'public, max-age=0, must-revalidate',
  redirectStatus: 308,
  route(path, has) {
    if (path.endsWith('.html') && has(path))
      return { redirect: path.replace(/(index)?\.html$/, '') };
    const file = [path, `${path}.html`, path.replace(/\/$/, '/index.html')].find(has);
    if (file) return { file };
    if (has(`${path}/index.html`)) return { redirect: `${path}/` };
    // With no 404.html, it takes the site for a single-page app.
    return has('/404.html') ? { file: '/404.html', status: 404 } : { file: '/index.html' };
  },
});
