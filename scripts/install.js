// @ts-check
// Installs the dependencies unless they already match the lockfile. It must run with none of them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};

/** @type {(command: string) => void} */
function run(command) {
  // Standard output stays clean for the command that follows, such as replay.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

// A global install from git runs this with npm's global settings still in force.
if (!isCurrent)
  run(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --location=project --prefix=.',
  );
if (!existsSync('.svelte-kit/tsconfig.json'))
  run('node node_modules/@sveltejs/kit/svelte-kit.js sync');
