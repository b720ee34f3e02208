import {
  button,
  NAMES,
  playOn,
  playUntil,
  setUp,
  skipOpening,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const dialog = (page) => page.getByRole('dialog').last();
const levelsOf = ({ players }) => players.map(({ level }) => level);

async function openSeat(page, name) {
  await tap(page, 'More', page);
  await tap(page, 'Players', dialog(page));
  await tap(page, name, dialog(page));
}

test('sharp computer players dance to the end, with their steps between two people’s covers', async ({
  page,
  url,
}) => {
  const table = { names: NAMES.slice(0, 2), computers: 2, choose: ['Sharp'] };
  await startGame(page, url, 'dance-battle', table);
  await playUntil(page, ({ screen }) => screen === 'privacy');
  await page.reload();
  await playOn(page);
  const stored = await expectTrueResult(page);
  expect(levelsOf(stored)).toEqual([undefined, undefined, 'sharp', 'sharp']);
});

test('a level is remembered by setup, changed at the table, and chosen for a leaver’s seat', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'lifeboat', { names: NAMES.slice(0, 2) });
  await button(page, 'Add a computer player').click();
  await expect(page.getByLabel('Sharp')).toBeChecked();
  await page.getByRole('radio', { name: 'Gentle' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Gentle' })).toBeChecked();
  await button(page, 'Start the game').click();
  await skipOpening(page);

  await openSeat(page, 'Bo');
  await page.getByLabel('Sharp').check();
  await tap(page, /^Bo is leaving/, dialog(page));
  expect(levelsOf(await storedGame(page))).toEqual([undefined, 'sharp', 'gentle']);

  await openSeat(page, /^Bolt/);
  await page.getByLabel('Sharp').check();
  await page.keyboard.press('Escape');
  await expect(button(page, /^Bolt/)).toContainText('Sharp computer');
  expect(levelsOf(await storedGame(page))).toEqual([undefined, 'sharp', 'sharp']);
});
