import { button, NAMES, setUp } from './support/player.js';
import { expect, test } from './support/test.js';

const box = (page, id) => page.locator(`section[data-world=${id}]`);
// From the header's foot, since these tests have no service worker and the header says so.
const boxesAsSeen = (page) =>
  page.locator('.shelf > *').evaluateAll((boxes) =>
    boxes
      .map((box) => [box.dataset.world, box.getBoundingClientRect()])
      .sort(([, a], [, b]) => a.top - b.top || a.left - b.left)
      .map(([id, { top, left }]) => ({
        id,
        left,
        top: Math.round(top - document.querySelector('header').getBoundingClientRect().bottom),
      })),
  );

test('home suggests games for who is here, in one order from its first frame', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'gatecrasher', { names: NAMES.slice(0, 12) });
  await page.route(/entry\/start/, () => {});
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.fonts.load('700 1em Fraunces'));
  const early = await boxesAsSeen(page);
  const order = ['dance-battle', 'gatecrasher', 'sweethearts', 'lifeboat'];
  expect(early.map(({ id }) => id)).toEqual(order);

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expect(page.getByRole('link', { name: '12 guests' })).toBeVisible();
  expect(await boxesAsSeen(page)).toEqual(early);
  await expect(page.locator('.shelf h2').first()).toHaveText('Dance Battle');
  await expect(box(page, 'dance-battle')).toContainText(/Best fit.*Everyone plays\s+About 15 min/s);
  await expect(box(page, 'lifeboat')).toContainText(/Sly scheming.*Only 5 can play/s);
  await button(box(page, 'dance-battle'), /^Try it/).click();
  await expect(page).toHaveTitle(/Dance Battle/);
});
