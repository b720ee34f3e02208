import { button, game, openRecord, screenOf, settled, storedGame, tap } from './support/player.js';
import { downloaded, expect, test, workedCase } from './support/test.js';

const record = workedCase('sweethearts-five-short');

test('the reveal goes heart by heart and rumor by rumor, survives a reload, and can be skipped', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('sweethearts-five-short', -1));
  for (const name of ['Reveal the sweethearts', 'Lights up', 'Show the first heart'])
    await tap(page, name);
  await expect(page.getByRole('heading', { name: 'Ada loves Dee' })).toBeVisible();
  await expect(game(page).locator('.arrow')).toHaveCount(1);
  await page.reload();
  for (let heart = 1; heart < 5; heart++) await tap(page, 'Show the next heart');
  await tap(page, 'Unfold rumor 1');
  await expect(game(page)).toContainText(/Eli loves Cy\s*✓ True/);
  await tap(page, 'Skip');
  await expect(page.getByRole('heading', { name: 'Cy wins' })).toBeVisible();
  await expect(game(page)).toContainText('Heartthrob: Cy');
  await expect(page.getByRole('figure')).toContainText(/Cy\s*: 3, .*4.5/);
});

test('a replay goes forward and back with the secrets showing', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win'));
  await tap(page, 'Replay');
  await expect(page.getByRole('img', { name: /^owns/ })).toHaveCount(4);
  for (const name of ['Step forward', 'Step forward', 'Step back']) await tap(page, name);
  await expect(game(page)).toContainText('Cy pulls purple aboard.');
  await expect(page.getByRole('list', { name: 'In the lifeboat' })).toHaveText(
    /0\sred\s*0\syellow\s*0\sgreen\s*1\spurple/,
  );
});

test('a rematch keeps the table and its options', async ({ page, url }) => {
  const table = { timerSeconds: 90, realDice: true, pins: false, options: { way: 'quick' } };
  await openRecord(page, url, { ...record, table });
  await button(page, 'Rematch').click();
  await expect(screenOf(page, 'privacy')).toContainText('Ada');
  expect(await storedGame(page)).toMatchObject({
    players: record.players,
    rules: record.rules,
    table,
    moves: [],
  });
});

test('the result is saved as a picture and as CSV, and prints whole', async ({ page, url }) => {
  await openRecord(page, url, { ...record, players: record.players.with(4, { name: '=1+1' }) });
  const picture = await downloaded(page, () => button(page, 'Share a picture').click());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  expect(picture.length).toBeGreaterThan(20_000);
  expect(String(await downloaded(page, () => button(page, 'Export CSV').click()))).toMatch(
    /\r\n"'=1\+1","Cy",[-\d.,]+,-1\r\n/,
  );
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { name: 'Numbers and dances' })).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await settled(page);
});
