// Playwright drives only its own builds of these browsers, so the system's are driven by WebDriver.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function connect(command, capabilities) {
  const missing = command
    .filter((part) => !part.startsWith('-'))
    .find((program) => spawnSync('which', [program]).status !== 0);
  if (missing) throw new Error(`${missing} is not on PATH. See docs/testing.md.`);
  const port = await freePort();
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 50 && !(await send('/status').catch(() => false)); tries++)
    await sleep(200);
  const session = await send('/session', { capabilities: { alwaysMatch: capabilities } }).catch(
    (error) => {
      stop();
      throw error;
    },
  );
  const call = (path, ...rest) => send(`/session/${session.sessionId}${path}`, ...rest);
  const idOf = (element) => Object.values(element)[0];
  await call('/window/rect', { width: 1180, height: 900 });
  return {
    version: `${session.capabilities.browserName} ${session.capabilities.browserVersion}`,
    go: (url) => call('/url', { url }),
    run: (script, ...args) =>
      call('/execute/sync', {
        script: `const __name = (value) => value; return (${script})(...arguments)`,
        args,
      }),
    // A count of three can end by itself just as its button is pressed.
    click: (element) =>
      call(`/element/${idOf(element)}/click`, {}).catch(
        (error) => error.message.startsWith('stale') || Promise.reject(error),
      ),
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    quit: () => call('', undefined, 'DELETE').finally(stop),
  };
}

export const ENGINES = {
  webkit: () =>
    connect(['xvfb-run', '-a', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver'], {}),
  firefox: () => connect(['geckodriver'], { 'moz:firefoxOptions': { args: ['-headless'] } }),
};
