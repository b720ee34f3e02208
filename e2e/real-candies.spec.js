import {
  button,
  game,
  NAMES,
  openRecord,
  playOn,
  playUntil,
  setUp,
  shownResult,
  skipOpening,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, test, workedCase } from './support/test.js';

test('four players sail a standard voyage with Skittles in at most 50 taps', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'lifeboat', {
    names: NAMES.slice(0, 4),
    choose: ['Real candies', 'Dash'],
  });
  await expect(page.getByText(/uses 32 candies.*one bag.*clean hands/)).toBeVisible();
  await page.getByLabel('Two bowls').check();
  await expect(page.getByText(/uses 80 candies.*2 bags/)).toBeVisible();
  for (const color of ['red', 'green']) await button(page, color).click();
  await button(page, 'More options').click();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('alert')).toBeFocused();
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.getByRole('alert')).toContainText('Turn on 1 more');
  await page.getByLabel('Skittles').check();

  await button(page, 'Start the game').click();
  await skipOpening(page);
  // Start and Skip are taps too.
  expect((await playOn(page)).length + 2).toBeLessThanOrEqual(50);
  const { rules } = await expectTrueResult(page);
  expect(rules.colors).toEqual(['red', 'orange', 'yellow', 'green', 'purple']);
  await expect(game(page)).not.toContainText(/Eaten|Awards|round by round/);
  await tap(page, 'Watch again');
  await expect(button(page, 'Skip'), 'there is no replay, only the reveal').toBeVisible();
});

test('a count can be changed, undone and reloaded, may be off, and goes into the story', async ({
  page,
  url,
  context,
}) => {
  const heading = game(page).locator('h2');
  await openRecord(page, url, workedCase('v2-lifeboat-real-candies', -1));
  await playUntil(page, ({ label }) => label === 'Count the survivors');
  for (const name of ['Count the survivors', '2', '9']) await tap(page, name);
  await tap(page, 'Undo', page);
  await expect(heading).toContainText('How many orange');
  await tap(page, '2');
  await page.reload();
  for (const name of ['4', '+10 Higher numbers', '11']) await tap(page, name);
  await expect(heading).toContainText('That makes 19, and there should be 16');
  for (const name of ['11 brown', '8']) await tap(page, name);
  await expect(heading).toContainText('That makes 16 in the boat');
  for (const name of ['2 red', '2', '2 red', '1', 'Reveal the colors', 'Skip'])
    await tap(page, name);
  expect(await shownResult(page)).toEqual({ scores: [8, 4, 1, 2], winners: [1] });

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share or save').click();
  await button(page, 'Copy the story').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^# Lifeboat, .*\n- Bo got 4 yellow to land\.\n.*\n## Bo wins\n/s,
  );

  await page.keyboard.press('Escape');
  await tap(page, 'Correct Yellow: 4');
  await tap(page, '9', page.getByRole('dialog'));
  await expect(page.getByRole('complementary')).toContainText('A typed 4 was corrected to 9.');
  await page.reload();
  expect(await shownResult(page)).toEqual({ scores: [8, 9, 1, 2], winners: [0] });
});

test('where the browser refuses to copy, the story is shown to be copied by hand', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('v2-lifeboat-real-candies'));
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    document.execCommand = () => false;
  });
  await button(page, 'Share or save').click();
  await button(page, 'Copy the story').click();
  await expect(page.getByRole('textbox', { name: 'The story' })).toHaveValue(/## Bo wins/);
});

test('a rematch keeps the colors that were in play, so nothing is sorted again', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('v2-lifeboat-real-candies'));
  await tap(page, 'Rematch');
  await playUntil(
    page,
    ({ label }) => label === 'All in the water' || label === 'They’re set aside',
  );
  await expect(game(page)).toContainText(/Use only red, orange, yellow,? and brown/);
  await expect(game(page)).toContainText('Clean hands first');
});
