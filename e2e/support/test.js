import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { readRecord } from '../../src/lib/games/reader';
import { startHost } from './host.js';
import { seedChance, shownResult, storedGame } from './player.js';

export { expect };

/** Every test gets a host of its own, and fails on a page error, a policy violation or an outside request. */
export const test = base.extend({
  base: ['/', { option: true }],
  async host({ base: folder }, use) {
    const host = await startHost({ base: folder });
    await use(host);
    host.stop();
  },
  url: ({ host }, use) => use(host.url),
  faults: [
    async ({ context, host }, use) => {
      const faults = [];
      await seedChance(context, 1);
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`Violation of ${event.effectiveDirective}`),
        ),
      );
      context.on(
        'console',
        (message) => message.text().startsWith('Violation of') && faults.push(message.text()),
      );
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'request',
        (request) =>
          new URL(request.url()).origin.endsWith(`:${host.port}`) ||
          faults.push(`Request to ${request.url()}`),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const fixture = (path) => JSON.parse(readFileSync(`tests/fixtures/${path}.json`, 'utf8'));

export function workedCase(name, moveCount) {
  const record = fixture(`cases/${name}`);
  return { ...record, moves: record.moves.slice(0, moveCount) };
}

/** The screen must show what the stored moves come to when they are replayed outside the browser. */
export async function expectTrueResult(page) {
  const stored = await storedGame(page);
  const { module, position } = await readRecord(stored);
  expect(await shownResult(page)).toEqual(module.game.outcome(position.state));
  return stored;
}

export async function goOffline(page, host) {
  await page.goto(host.url);
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  host.stop();
}

export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}
