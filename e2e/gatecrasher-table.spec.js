import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playOn,
  screenOf,
  settled,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, test, workedCase } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

test('a seated table reaches its first cover in three taps, and a hand-off is two', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'gatecrasher', { names: NAMES.slice(0, 4) });
  await page.goto(url);
  await page.getByRole('link', { name: 'Play Gatecrasher' }).click();
  await button(page, 'Start the game').click();
  await settled(page);
  if (await button(page, 'Show us how').count()) await tap(page, 'Skip');
  // The host is played by hand here. Otherwise it goes on from the theme with no tap.
  await game(page).locator('.primary').click();
  await expect(screenOf(page, 'privacy')).toContainText('Ada');
  expect((await storedGame(page)).moves).toMatchObject([{ type: 'deal', id: expect.any(String) }]);
  await openCover(page);
  await tap(page, 'Done');
  await expect(screenOf(page, 'privacy')).toContainText('Bo');
});

test('"Try it" shows the opening, stores no game, and ends at setup', async ({ page, url }) => {
  await page.goto(url);
  await button(page, 'Try it: Gatecrasher').click();
  await button(page, 'Show us how').click();
  const [next, last] = [button(page, 'Next'), button(page, 'Let’s play')];
  for (let steps = 0; steps < 4; steps++) await next.click();
  await last.click();
  await expect(button(page, 'Start the game')).toBeVisible();
  await page.goto(url);
  await expect(button(page, 'Try it: Gatecrasher')).toBeEnabled();
  await expect(page.getByText('Continue Gatecrasher')).toHaveCount(0);
});

test('a leaver scraps the deal, three must stay, and a rematch goes on without them', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'gatecrasher', { names: NAMES.slice(0, 4), choose: ['1 round'] });
  const dialog = page.getByRole('dialog');
  for (const name of ['More', 'Players']) await tap(page, name, page);
  for (const name of [/^Bo/, /is leaving/]) await tap(page, name, dialog);
  await tap(page, 'Bo is leaving', dialog.last());
  await expect(button(dialog, /^Bo/)).toContainText('Has left');
  await tap(page, /^Cy/, dialog);
  await expect(button(dialog, /is leaving.*needs 3 players or more/)).toBeDisabled();
  for (const screen of ['Cy', 'Players']) {
    await expect(dialog.getByRole('heading', { name: screen })).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await playOn(page);
  await expectTrueResult(page);
  const { moves } = await storedGame(page);
  expect(moves.slice(0, 4).map(({ type }) => type)).toEqual(['deal', 'scrap', 'retire', 'deal']);
  await tap(page, 'Rematch');
  await expect
    .poll(async () => (await storedGame(page)).players.map(({ name }) => name))
    .toEqual(['Ada', 'Cy', 'Dee']);
});

test('a guess and who pointed right are corrected from the result', async ({ page, url }) => {
  await openRecord(page, url, workedCase('v3-gatecrasher-four-guests'));
  const dialog = page.getByRole('dialog');
  await tap(page, 'Correct Round 5: the guess: Wrong');
  await tap(page, 'Right', dialog);
  await tap(page, /^Correct Round 5: who pointed right/);
  for (const name of ['Ada', 'Dee', 'Correct it']) await tap(page, name, dialog);
  expect(await shownResult(page)).toEqual({ scores: [7, 2, 6, 7], winners: [0, 3] });
  await page.reload();
  await expectTrueResult(page);
});
