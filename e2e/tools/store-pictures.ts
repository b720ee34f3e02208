// Takes the pictures that the manifest and the README show.
import { readFileSync } from 'node:fs';
import { type BrowserContextOptions, chromium, type Page } from 'playwright';
import type { GameRecord } from '../../src/lib/engine/record.ts';
import { startHost } from '../support/host.js';
import { bePatient, button, NAMES, openRecord, setUp } from '../support/player.js';
import { launchOptions } from '../../scripts/browser.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const TABLET = { viewport: { width: 1180, height: 820 } };
const EVENING = [
  'lifeboat-short-last-rescue',
  'sweethearts-five-short',
  'v3-gatecrasher-four-guests',
];

const host = await startHost();
const browser = await chromium.launch(launchOptions());

function workedCase(name: string): GameRecord {
  return JSON.parse(readFileSync(`tests/fixtures/cases/${name}.json`, 'utf8'));
}

async function open(device: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ ...device, colorScheme: 'dark', reducedMotion: 'reduce' });
  await bePatient(page);
  await page.addInitScript(() => localStorage.setItem('parlour.settings', '{"hints":false}'));
  return page;
}

async function take(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(1200);
  await page.screenshot({ path: `static/screenshots/${name}.jpg`, quality: 82 });
}

/** A device on which the same guests have just finished three games. */
async function afterAnEvening(device: BrowserContextOptions): Promise<Page> {
  const page = await open(device);
  for (const record of EVENING.map(workedCase))
    await openRecord(page, host.url, {
      ...record,
      players: record.players.map((_, seat) => ({ name: NAMES[seat], token: seat })),
    });
  return page;
}

for (const [name, device, source, moveCount] of [
  ['sweethearts', TABLET, 'sweethearts-crowded-roll-offs', 115],
  ['lifeboat', PHONE, 'lifeboat-shared-win', 53],
  ['dance-battle', PHONE, 'dance-battle-eight-couples', 35],
  ['gatecrasher', PHONE, 'v3-gatecrasher-four-guests', 1],
  ['cover', PHONE, 'sweethearts-five-short', 0],
] as const) {
  const page = await open(device);
  const record = workedCase(source);
  await openRecord(page, host.url, { ...record, moves: record.moves.slice(0, moveCount) });
  await take(page, name);
}

const phone = await afterAnEvening(PHONE);
await setUp(phone, host.url, 'gatecrasher', { names: NAMES.slice(0, 5) });
await phone.reload();
await phone.getByText(/^About \d+ min/).waitFor();
await take(phone, 'setup');
await phone.goto(`${host.url}evening/`);
await take(phone, 'standings');
await button(phone, 'End the evening').click();
await button(phone, 'To the podium').click();
await button(phone, 'Skip').click();
await take(phone, 'finale');

const tablet = await afterAnEvening(TABLET);
await setUp(tablet, host.url, 'gatecrasher', { names: NAMES.slice(0, 8) });
await tablet.goto(host.url);
await tablet.getByText('Ready offline').waitFor();
await take(tablet, 'home');

await browser.close();
host.stop();
