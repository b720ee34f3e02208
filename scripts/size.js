// Enforces the two size budgets on build/.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';

/** @type {(paths: string[]) => number} */
const gzippedKb = (paths) =>
  paths.reduce((total, path) => total + gzipSync(readFileSync(`build/${path}`)).length, 0) / 1000;

const home = readFileSync('build/index.html', 'utf8');
const homeFiles = [...new Set(home.match(/_app\/[\w./-]+\.(js|css)/g))];

/** Runs the built worker's own cache check against an empty cache, to learn what it precaches. */
async function precachedFiles() {
  const scope = 'https://parlour.test/';
  const listeners = {};
  const fetched = [];
  const worker = {
    URL,
    location: new URL(`${scope}service-worker.js`),
    registration: { scope },
    addEventListener: (type, listener) => (listeners[type] = listener),
    caches: { open: async () => ({ keys: async () => [] }) },
    fetch: async (url) => fetched.push(url.slice(scope.length).replace(/(^|\/)$/, '$1index.html')),
  };
  runInNewContext(
    readFileSync('build/service-worker.js', 'utf8'),
    Object.assign(worker, { self: worker }),
  );
  await new Promise((postMessage) =>
    listeners.message({ data: { type: 'VERIFY_CACHE' }, ports: [{ postMessage }], waitUntil() {} }),
  );
  return fetched;
}

for (const [what, files, budget] of [
  ['JS and CSS that the home page loads', homeFiles, 50],
  ['Everything precached', await precachedFiles(), 350],
]) {
  const size = gzippedKb(files);
  const isOk = files.length > 0 && size <= budget;
  console.log(
    `${what}: ${size.toFixed(1)} KB gzipped in ${files.length} files, budget ${budget} KB${isOk ? '' : ': FAILED'}`,
  );
  if (!isOk) process.exitCode = 1;
}
