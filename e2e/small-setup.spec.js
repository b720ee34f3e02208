import { setLanguage } from './support/guests.js';
import { button, NAMES, setUp } from './support/player.js';
import { expect, test } from './support/test.js';

test.use({ viewport: { width: 360, height: 640 } });

test('a small phone shows the first way to play, and an opening in two languages', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'lifeboat', { names: NAMES.slice(0, 7) });
  await setLanguage(page, NAMES[0], 'Español');
  await page.evaluate(() => scrollTo(0, 0));
  const way = await page.getByRole('radio', { name: 'Party' }).boundingBox();
  expect(way.y + 40).toBeLessThan((await page.locator('footer').boundingBox()).y);
  await expect(page.locator('footer')).toContainText('Party');

  await button(page, 'Start the game').click();
  const words = await page.locator('.voice label > .grow').boundingBox();
  const caption = await page.locator('.opening .caption').boundingBox();
  expect(words.y).toBeGreaterThanOrEqual(caption.y + caption.height);
  expect(words.y + words.height).toBeLessThan((await button(page, 'Skip').boundingBox()).y);
});
