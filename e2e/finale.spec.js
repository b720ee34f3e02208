import { button, openRecord } from './support/player.js';
import { heardText, hurry, mockSpeech } from './support/speech.js';
import { downloaded, expect, test, workedCase } from './support/test.js';

const record = { ...workedCase('sweethearts-full-game'), updatedAt: new Date().toISOString() };
const headline = (page) => page.getByRole('heading', { level: 2 });

async function endEvening(page, url) {
  await openRecord(page, url, record);
  await page.goto(`${url}evening/`);
  await button(page, 'End the evening').click();
}

test('the finale is tapped through to a page with a picture and a story', async ({
  context,
  page,
  url,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await endEvening(page, url);
  await expect(headline(page)).toHaveText('Games night');
  await button(page, 'Next').click();
  await expect(headline(page)).toHaveText(/: Ada$/);
  await button(page, 'To the podium').click();
  await button(page, 'Skip').click();
  await expect(headline(page)).toHaveText('Champion: Cy');
  await expect(headline(page)).toBeFocused();
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveCount(record.players.length);

  const picture = await downloaded(page, () => button(page, 'Share a picture').click());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  await button(page, 'Copy the story').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '1. Cy, 120 points\nBest-kept secret – Sweethearts: 2 dances with a sweetheart',
  );

  await page.goto(`${url}evening/finale/?id=gone`);
  await expect(page.getByText('That evening isn’t on this device.')).toBeVisible();
});

test.describe('left alone', () => {
  test.use({ isByHand: false });

  test('the host speaks each award, and crowns the champion', async ({ page, url }) => {
    await mockSpeech(page);
    await hurry(page, 10);
    await page.addInitScript(() => localStorage.setItem('parlour.settings', '{"voice":true}'));
    await endEvening(page, url);
    // Like iOS, the mock says nothing until a tap.
    await page.getByRole('heading', { level: 2, name: /Games night|: / }).click();
    await expect(button(page, 'Share a picture')).toBeVisible({ timeout: 30_000 });
    expect(await heardText(page)).toMatch(
      /Best-kept secret: Cy[^]*Third place[^]*crown goes to[^]*Champion: Cy/,
    );
  });
});
