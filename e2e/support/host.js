import { createServer } from 'node:http';
import { serveFolder } from '../../bin/serve.js';

/** A static host on a free loopback port, which a test can stop, disturb or hand another build. */
export async function startHost({ folder = 'build', base = '/', serving = serveFolder } = {}) {
  let serve = serving(folder, base);
  let intercept;
  const server = createServer((request, response) => {
    if (`${request.url}/` === base) return response.writeHead(301, { Location: base }).end();
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    const answer = () => serve(request, response);
    if (intercept) intercept(request, response, answer);
    else answer();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    port,
    url: `http://127.0.0.1:${port}${base}`,
    swap: (next) => (serve = serving(next, base)),
    /** `handler(request, response, answer)` sees each request first. Pass nothing to end that. */
    intercept: (handler) => (intercept = handler),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
