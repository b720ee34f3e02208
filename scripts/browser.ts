// Finds a Chromium for the tests. Run as a script, it installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type LaunchOptions } from 'playwright';

// The headless shell comes first: with no window of its own to draw, it runs the tests much faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const FONTS = 'fonts-noto-color-emoji fonts-noto-cjk';

export function findChromium(): string | undefined {
  const named = process.env.PARLOUR_CHROMIUM;
  if (named && !existsSync(named))
    throw new Error(`PARLOUR_CHROMIUM names ${named}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return named || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-quic', '--disable-sync'] };
}

function install(): void {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const attempts = [
    'npx playwright install --no-shell chromium',
    `${sudo}apt-get update && ${sudo}apt-get install -y chromium-headless-shell ${FONTS}`,
    `${sudo}apt-get install -y chromium ${FONTS}`,
    `${sudo}dnf install -y chromium`,
  ];
  for (const command of attempts) {
    if (findChromium()) return;
    console.log(`No Chromium yet. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit', timeout: 600_000 });
  }
  if (findChromium()) return;
  console.error('Could not install Chromium. Put one on PATH, or name it in PARLOUR_CHROMIUM.');
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) install();
