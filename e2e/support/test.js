import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test as base } from '@playwright/test';
import { readRecord } from '../../src/lib/records/reader';
import { startHost } from './host.js';
import { bePatient, rollByHand, seedChance, shownResult, storedGame } from './player.js';

export { expect };

/** Seeds the dice and collects faults. A test that launches its own browser must call it. */
export async function watch(context, { host, faults, isPatient = true, isByHand = true }) {
  await seedChance(context, 1);
  if (isPatient) await bePatient(context);
  if (isByHand) await rollByHand(context);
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
}

/** A stuck script and a browser that draws nothing both fail as a plain timeout. This tells them apart. */
async function stallOf(page) {
  const answers = (script) =>
    Promise.race([page.evaluate(script).catch(() => {}), sleep(5000, 'late')]).then(
      (answer) => answer !== 'late',
    );
  if (!(await answers('0'))) return 'The page’s script is stuck.';
  if (!(await answers('new Promise(requestAnimationFrame)')))
    return 'The page’s script answers, but the browser draws no frames.';
}

/** Every test gets a host of its own, and fails on a page error, a policy violation or an outside request. */
export const test = base.extend({
  base: ['/', { option: true }],
  isPatient: [true, { option: true }],
  isByHand: [true, { option: true }],
  async host({ base: folder }, use) {
    const host = await startHost({ base: folder });
    await use(host);
    host.stop();
  },
  url: ({ host }, use) => use(host.url),
  faults: [
    async ({ context, host, isPatient, isByHand }, use, { errors }) => {
      const faults = [];
      await watch(context, { host, faults, isPatient, isByHand });
      await use(faults);
      if (errors.length > 0)
        faults.push(...(await Promise.all(context.pages().map(stallOf))).filter(Boolean));
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a page with storage of its own, watched like the test's first. */
  async otherDevice({ browser, host, faults, isByHand }, use) {
    const contexts = [];
    await use(async ({ isPatient = true, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await watch(context, { host, faults, isPatient, isByHand });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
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

export async function installAndStopServer(page, host) {
  await page.goto(host.url);
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  host.stop();
}

export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}
