// Drives the production build in Chromium and prints the figures in docs/performance.md and docs/pace.md.
import { cpus } from 'node:os';
import { type Browser, chromium } from 'playwright';
import { launchOptions } from '../scripts/browser.ts';
import { imports } from './imports.ts';
import { crowded, launch, launchProfile } from './launch.ts';
import { pace, ways } from './pace.ts';
import { heap, idle } from './play.ts';
import { IS_SHORT, type Rows, SLOWDOWN } from './rig.ts';
import { scenes } from './scenes.ts';
import { entries, replay } from './sheet.ts';
import { tapProfile, taps } from './taps.ts';
import { thinking } from './thinking.ts';

const MEASURES: Record<string, (browser: Browser) => Promise<Rows>> = {
  launch,
  taps,
  scenes,
  heap,
  idle,
  crowded,
  'launch-profile': launchProfile,
  'tap-profile': tapProfile,
  imports,
  entries,
  replay,
  pace,
  thinking,
  ways,
};

const SHORT_FORM = ['launch', 'taps', 'scenes', 'heap', 'idle'];

const named = process.argv.slice(2).filter((word) => word !== '--short');
const wanted = named.length > 0 ? named : IS_SHORT ? SHORT_FORM : Object.keys(MEASURES);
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
await import('../scripts/size.ts');
for (const name of wanted) {
  console.log(`\n${name}`);
  console.table(await MEASURES[name](browser));
}
await browser.close();
