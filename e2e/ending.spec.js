import { inEachLanguage } from './support/language.js';
import { button, game, openRecord, screenOf, storedGame, tap } from './support/player.js';
import { printedText } from './support/print.js';
import { downloaded, expect, test, workedCase } from './support/test.js';

const record = workedCase('sweethearts-five-short');

test('the reveal goes heart by heart and rumor by rumor, survives a reload, and can be skipped', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('sweethearts-five-short', -1));
  for (const name of ['Later', 'Reveal the sweethearts', 'Lights up', 'Who’s first?'])
    await tap(page, name);
  const rumor = page.getByRole('heading', { name: '“Eli loves Cy”' });
  while (!(await rumor.isVisible()))
    await tap(page, /^(Show the heart|Who’s next\?|Another rumor)$/);
  await page.reload();
  await expect(rumor).toBeVisible();
  await expect(game(page)).not.toContainText(/✓ True|✗ False/);
  await expect(game(page).locator('.arrow')).toHaveCount(0);
  while (await button(page, 'Another rumor').isVisible()) await tap(page, 'Another rumor');
  await tap(page, 'Show the heart');
  await expect(game(page).locator('.unfolding')).toContainText(/Eli loves Cy.*✓ True/s);
  await expect(game(page).locator('.arrow')).toHaveCount(1);
  await tap(page, 'Skip');
  await expect(page.getByRole('heading', { name: 'Cy wins' })).toBeVisible();
  await expect(game(page)).toContainText('Heartthrob: Cy');
  await expect(page.getByRole('figure')).toContainText(/Cy\s*: 3, .*4.5/);
});

test('a dance ends with three moments on the stage, and then its winners', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('dance-battle-eight-couples'));
  await tap(page, 'Watch again');
  await page.getByRole('slider').press('End');
  await tap(page, 'Watch the reveal');
  const headlines = new Set();
  for (const next of ['Next moment', 'Next moment', 'And the winners']) {
    await expect(game(page)).toContainText(/Best moments · Round \d+/);
    await expect(page.getByRole('img', { name: /^(succeeds|fails)$/i })).toHaveCount(2);
    headlines.add(await game(page).locator('h2').textContent());
    await tap(page, next);
  }
  expect(headlines.size).toBe(3);
  await page.reload();
  await expect(game(page).locator('h2')).toHaveText('The floor belongs to Eli');
  await expect(game(page).locator('.crown')).toHaveCount(1);
  await tap(page, 'See the result');
  await expect(page.getByRole('heading', { name: 'A win for Eli' })).toBeVisible();
});

test('a replay goes forward and back with the secrets showing', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win'));
  await tap(page, 'Watch again');
  await expect(page.getByRole('img', { name: /^owns/ })).toHaveCount(4);
  for (const name of ['Step forward', 'Step forward', 'Step back']) await tap(page, name);
  await expect(game(page).locator('h2')).toHaveText('Replay: Boarding');
  await expect(game(page)).toContainText('Cy pulls purple aboard.');
  await expect(page.getByRole('list', { name: 'In the lifeboat' })).toHaveText(
    /0\sred\s*0\syellow\s*0\sgreen\s*1\spurple/,
  );
});

test('there is one way to watch again, and it runs on into the reveal', async ({ page, url }) => {
  await openRecord(page, url, record);
  await expect(game(page).locator('.result').getByRole('button')).toHaveText([
    'Share or save',
    'Watch again',
    'Rematch',
  ]);
  await tap(page, 'Watch again');
  await page.getByRole('slider').press('End');
  for (const name of ['Watch the reveal', 'Who’s first?', 'Skip']) await tap(page, name);
  await expect(page.getByRole('heading', { name: 'Cy wins' })).toBeVisible();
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

test('the result is saved as a picture and as CSV', async ({ page, url }) => {
  await openRecord(page, url, { ...record, players: record.players.with(4, { name: '=1+1' }) });
  await button(page, 'Share or save').click();
  const picture = await downloaded(page, () => button(page, 'Share a picture').click());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  expect(picture.length).toBeGreaterThan(20_000);
  expect(String(await downloaded(page, () => button(page, 'Export CSV').click()))).toMatch(
    /\r\n"'=1\+1","Cy",[-\d.,]+,-1\r\n\r\n"Sweethearts, \w+ \d+, \d{4}"\r\n"Winner"\r\n"Cy"\r\n/,
  );
  await page.emulateMedia({ forcedColors: 'active' });
  const forced = await downloaded(page, () => button(page, 'Share a picture').click());
  expect(forced.equals(picture), 'forced colors leave the picture as it is').toBe(true);
});

test('a German scoresheet is saved as CSV for German Excel, under its title', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    format: 'parlour-game',
    version: 2,
    game: 'scoresheet',
    players: [{ name: 'Ada' }, { name: '5. Mai' }],
    table: { options: { title: 'Rommé' } },
    updatedAt: '2026-05-01T12:00:00Z',
    moves: [
      ...[0, 1].map((player) => ({ type: 'points', player, round: 1, points: 1.5 })),
      { type: 'finish' },
    ],
  });
  const saved = page.waitForEvent('download');
  await inEachLanguage(page, ['de'], async () => {
    await button(page, 'Teilen oder speichern').click();
    const csv = await downloaded(page, () => page.getByRole('button', { name: /CSV/ }).click());
    expect(String(csv)).toContain(
      `"'5. Mai";"1,5"\r\n\r\n"Rommé, 1. Mai 2026"\r\n"Sieg"\r\n"Ada"\r\n"'5. Mai"\r\n\r\n`,
    );
    await page.keyboard.press('Escape');
  });
  expect((await saved).suggestedFilename()).toMatch(/^parlour-scoresheet-rommé-[\d-]{17}\.csv$/);
});

test('the Print button prints every round, and no control', async ({ page, url }) => {
  await openRecord(page, url, workedCase('dance-battle-eight-couples'));
  await tap(page, 'Scoresheet', page.getByRole('navigation'));
  const sheets = await page.getByRole('dialog').locator('h3, tbody th bdi').allTextContents();
  await page.keyboard.press('Escape');
  await button(page, 'Share or save').click();
  const text = await printedText(page, () => button(page, 'Print').click());
  expect(sheets).toContain('Round 9');
  expect(text).toMatch(/Awards.*Final scores.*Round 1 /);
  let read = text.indexOf('Final scores');
  for (const words of sheets) {
    read = text.indexOf(words, read + 1);
    expect(read, words).toBeGreaterThan(0);
  }
  expect(text).not.toMatch(/Rematch|Export CSV|Share or save|Undo/);
});
