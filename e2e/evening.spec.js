import { button, game, holdSaves, importRecord, screenOf } from './support/player.js';
import { expect, test } from './support/test.js';

function sheet(id, minutesAgo, scores) {
  return {
    format: 'parlour-game',
    version: 3,
    game: 'scoresheet',
    id,
    updatedAt: new Date(Date.now() - minutesAgo * 60_000).toISOString(),
    players: ['Ada', 'Bo', 'Cy'].slice(0, scores.length).map((name) => ({ name })),
    moves: [
      ...scores.map((points, player) => ({ type: 'points', player, round: 1, points })),
      { type: 'finish' },
    ],
  };
}

test('a result leads to the standings, where the evening is named, ended and taken up again', async ({
  page,
  url,
}) => {
  const link = (name) => page.getByRole('link', { name });
  await importRecord(page, url, sheet('alone', 90, [1]));
  await expect(screenOf(page, 'result').locator('.primary')).toHaveText('Rematch');
  await importRecord(page, url, sheet('first', 60, [3, 2, 1]));
  await expect(link('Standings')).toBeVisible();
  await importRecord(page, url, sheet('second', 5, [1, 3, 2]));
  await link('Standings').click();
  await expect(page.getByRole('heading', { name: 'The lead goes to Bo!' })).toBeVisible();
  const lines = page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
  await expect(lines).toHaveText([/Bo.*\+120\s+180/s, /Ada.*\+0\s+120/s, /Cy.*\+60\s+60/s]);
  await expect(lines.first().getByRole('img', { name: 'Up 1 place' })).toBeVisible();

  await button(page, 'Name it').click();
  await page.getByRole('textbox').fill('x'.repeat(53));
  await expect(page.getByRole('dialog')).toContainText('53 characters, and 52 fit');
  await page.getByRole('textbox').fill('  <b>Bo’s</b>   party ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Bo’s</b> party');

  await button(page, 'End the evening').click();
  await page.waitForURL(/evening\/finale/);
  await importRecord(page, url, { ...sheet('unplayed', 30, [0, 0]), moves: [{ type: 'finish' }] });
  await link('Next game').click();
  await link('Standings').click();
  await expect(link('See the finale')).toBeVisible();
  await page.goto(`${url}games/`);
  await link(/party\s*Champion: Bo/).click();
  await button(page, 'Keep playing').click();
  await button(page, 'Rematch').click();
  await expect(screenOf(page, 'table')).toContainText('Cy');
});

for (const [place, neighbor] of [
  ['a result', 'Standings'],
  ['the standings', 'Next game'],
])
  test(`on ${place}, a slip from Rematch onto ${neighbor} still opens the new game`, async ({
    page,
    url,
  }) => {
    await importRecord(page, url, sheet('first', 5, [3, 2, 1]));
    if (place === 'the standings') await page.getByRole('link', { name: 'Standings' }).click();
    const { x, y, width, height } = await page.getByRole('link', { name: neighbor }).boundingBox();
    const releaseSaves = await holdSaves(page);
    await button(page, 'Rematch').click();
    if (place === 'a result') await expect(game(page)).toHaveAttribute('aria-busy', 'true');
    await page.evaluate(() =>
      addEventListener('click', ({ target }) => (window.isOnLink = !!target.closest('a')), true),
    );
    await page.mouse.click(x + width / 2, y + height / 2);
    await releaseSaves();
    expect(await page.evaluate(() => window.isOnLink)).toBeFalsy();
    await expect(screenOf(page, 'table')).toContainText('Cy');
  });
