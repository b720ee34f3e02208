#!/usr/bin/env node
// @ts-check
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { serveFolder } from './serve.js';

const HELP = `Serves Parlour and prints its address.

Usage: parlour [--port PORT] [--host HOST]

  --port PORT  The port to listen on. Default 4173; 0 takes any free one.
  --host HOST  The address to listen on. Default 127.0.0.1, this computer only.
               0.0.0.0 lets phones on your network in, and shows them a QR code.
  --help       Shows this text.`;

/** @type {(message: string, status?: number) => never} */
function fail(message, status = 1) {
  console.error(`parlour: ${message}`);
  process.exit(status);
}

/** @returns {{ port: string, host: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    fail(`${error instanceof Error ? error.message : error}\nSee parlour --help.`, 2);
  }
}

/** @type {(host: string) => string[]} */
function reachableAt(host) {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return interfaces.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

/** @type {(address: string) => boolean} */
const isLoopback = (address) => /^(127\.|\[?::1\]?$)/.test(address);

/** @type {(url: string) => string} */
function qrCode(url) {
  const code = renderUnicodeCompact(url, { border: 4 });
  // The blocks are the code's light squares, so they are drawn white on black in any color scheme.
  return process.stdout.isTTY ? code.replace(/^.*$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}

const { port, host, help } = readOptions();
if (help) {
  console.log(HELP);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  fail(`--port must be a number from 0 to 65535, not "${port}".`, 2);
if (host.trim() === '') fail('--host must not be empty.', 2);

const folder = fileURLToPath(new URL('../build', import.meta.url));
if (!existsSync(`${folder}/index.html`)) fail('the app is not built. Run "npm run build" first.');

const server = createServer(serveFolder(folder));
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EADDRINUSE')
    fail(`port ${port} is already in use. Pick another with --port.`);
  if (error.code === 'EACCES')
    fail(`you may not use port ${port}. Pick one above 1023 with --port.`);
  fail(`cannot listen on ${host} (${error.code}). --host must be an address of this computer.`);
});
server.listen(Number(port), host, () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const addresses = reachableAt(host);
  const shared = isLoopback(bound.address) ? [] : addresses.filter((one) => !isLoopback(one));
  const urlOf = (/** @type {string} */ address) => `http://${address}:${bound.port}/`;
  for (const address of addresses) console.log(`Parlour is at ${urlOf(address)}`);
  for (const url of shared.map(urlOf))
    console.log(`\nOn a phone on the same network, scan this to open ${url}\n${qrCode(url)}`);
  if (shared.length > 0)
    console.log('Other devices can play over plain HTTP, but offline use needs HTTPS.');
  else if (!isLoopback(bound.address))
    console.log('This computer is on no network, so no other device can reach it.');
});
