// Drives the production build in Chromium and prints the figures in docs/performance.md.
import { cpus } from 'node:os';
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/browser.js';
import { launch } from './launch.js';
import { pace } from './pace.js';
import { heap, idle } from './play.js';
import { SLOWDOWN } from './rig.js';
import { imports, list, resume } from './storage.js';
import { taps } from './taps.js';

const MEASURES = { launch, taps, resume, heap, idle, list, imports, pace };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = wanted.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(
    `There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(', ')}.`,
  );
  process.exit(2);
}

const browser = await chromium.launch(launchOptions());
console.log(
  `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, slowed ${SLOWDOWN}×`,
);
await import('../scripts/size.js');
for (const name of wanted) {
  console.log(`\n${name}`);
  console.table(await MEASURES[name](browser));
}
await browser.close();
