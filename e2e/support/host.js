import { createServer } from 'node:http';
import { serveFolder } from '../../bin/serve.js';

/** A static host on a free loopback port, which a test can stop or hand another build. */
export async function startHost({ folder = 'build', base = '/' } = {}) {
  let serve = serveFolder(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    serve(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}${base}`,
    swap: (next) => (serve = serveFolder(next)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
