// Takes the pictures that the manifest and the README show.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { startHost } from '../support/host.js';
import { openRecord } from '../support/player.js';
import { launchOptions } from '../../scripts/browser.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const TABLET = { viewport: { width: 1180, height: 820 } };

const host = await startHost();
const browser = await chromium.launch(launchOptions());
for (const [name, device, workedCase, moveCount] of [
  ['sweethearts', TABLET, 'sweethearts-crowded-roll-offs', 115],
  ['lifeboat', PHONE, 'lifeboat-shared-win', 53],
  ['dance-battle', PHONE, 'dance-battle-eight-couples', 35],
  ['cover', PHONE, 'sweethearts-five-short', 0],
] as const) {
  const page = await browser.newPage({ ...device, colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.addInitScript(() => localStorage.setItem('parlour.settings', '{"hints":false}'));
  const record = JSON.parse(readFileSync(`tests/fixtures/cases/${workedCase}.json`, 'utf8'));
  await openRecord(page, host.url, {
    ...record,
    moves: record.moves.slice(0, moveCount),
    table: { timerSeconds: 180 },
  });
  await page.waitForTimeout(1200);
  await page.screenshot({ path: `static/screenshots/${name}.jpg`, quality: 82 });
}
await browser.close();
host.stop();
