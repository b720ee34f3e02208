// Enforces the size budgets on the built site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD_FOLDER, builtFiles } from './built-files.ts';
import { gameFiles, messageFiles } from '../src/launch/files.ts';
import { catalogFolders, languages } from './messages/catalogs.ts';
import { precachedFiles } from './precache.ts';
import { wordFileName } from './word-lists.ts';

const read = (path: string): Buffer => readFileSync(join(BUILD_FOLDER, path));
const kbOf = (data: Buffer | string): number => gzipSync(data).length / 1000;
const kbOfFiles = (paths: string[]): number => paths.reduce((kb, path) => kb + kbOf(read(path)), 0);

/** The scripts and styles that a page links to. */
function linkedBy(page: string): string[] {
  return String(read(page)).match(/(?<=href="[./]+)_app\/[^"]+\.(js|css)/g)!;
}

function check(what: string, kb: number, budget: number): void {
  console.log(
    `${what}: ${kb.toFixed(1)} KB gzipped, budget ${budget} KB${kb > budget ? ': FAILED' : ''}`,
  );
  if (kb > budget) process.exitCode = 1;
}

const [launchScript] = String(read('index.html')).match(/<script>.*?<\/script>/s)!;
const homeMessages = languages().map((language) => kbOfFiles(messageFiles(language, ['home'])));
check(
  'JS and CSS that the home page loads, in its largest language',
  kbOf(launchScript) + kbOfFiles(linkedBy('index.html')) + Math.max(...homeMessages),
  70,
);

const shared = linkedBy('play/index.html');
const games = catalogFolders().filter(({ path }) => path.includes('/games/'));
for (const game of new Set(games.map(({ bundle }) => bundle))) {
  const code = gameFiles(game).filter((file) => !shared.includes(file));
  const texts = languages().map((language) => {
    const words = builtFiles().filter((path) => path.includes(`/${wordFileName(game, language)}.`));
    return kbOfFiles([...messageFiles(language, [game]), ...words]);
  });
  check(`${game}, in its largest language`, kbOfFiles(code) + Math.max(...texts), 70);
}

check('Everything precached', kbOfFiles(precachedFiles()), 1000);
