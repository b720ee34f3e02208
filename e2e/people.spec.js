import { editGuest, listed, renameGuest } from './support/guests.js';
import {
  button,
  importRecord,
  openOptions,
  settled,
  setUp,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { downloaded, expect, test, workedCase } from './support/test.js';

const regulars = (page) => page.getByRole('listitem').locator('bdi');
const press = async (page, ...names) => {
  for (const name of names) await button(page, name).click();
};

/** A finished scoresheet that the first player wins. */
async function playSheet(page, url, names) {
  await startGame(page, url, 'scoresheet', { names });
  for (const seat of names.keys()) {
    await page.getByRole('textbox', { name: 'Points' }).fill(seat === 0 ? '5' : '0');
    await tap(page, 'Enter');
  }
  await tap(page, 'Finish the game');
  return page.url();
}

test('a new name and token reach Rematch and the next setup, and a removed regular does not', async ({
  page,
  url,
}) => {
  const result = await playSheet(page, url, ['Ada', 'Bo', 'Cy']);
  await page.goto(`${url}players/`);
  await press(page, 'Edit Ada', 'Dark star');
  await page.getByLabel('Name').fill('Adele');
  await press(page, 'Save');
  await expect(regulars(page)).toHaveText(['Adele', 'Bo', 'Cy']);

  await page.goto(result);
  await press(page, 'Rematch');
  await page.waitForURL((address) => address.href !== result);
  expect((await storedGame(page)).players[0]).toMatchObject({ name: 'Adele', token: 14 });

  await page.goto(`${url}players/`);
  await press(page, 'Edit Bo', 'Remove', 'Remove Bo');
  await expect(regulars(page)).toHaveText(['Adele', 'Cy']);
  await page.goto(`${url}new/scoresheet/`);
  await expect.poll(() => listed(page)).toEqual(['Adele', 'Cy']);
});

test('a rematch that is short of players opens setup, where a former name gets a hint', async ({
  page,
  url,
}) => {
  const result = await playSheet(page, url, ['Ada']);
  await page.goto(`${url}players/`);
  await press(page, 'Edit Ada');
  await page.getByLabel('Name').fill('Adele');
  await press(page, 'Save', 'Edit Adele', 'Remove', 'Remove Adele');
  await expect(regulars(page)).toHaveText([]);
  await page.goto(result);
  await press(page, 'Rematch');
  await expect(page.getByText('Fill the table for the rematch')).toBeVisible();
  await page.getByLabel('Add a player').fill('Ada');
  await press(page, 'Start scoring');
  await expect(page.getByText('Adele has played here as Ada')).toBeFocused();
  await press(page, 'Seat Adele instead', 'Start scoring');
  await settled(page);
  await page.goto(`${url}players/`);
  await expect(regulars(page)).toHaveText(['Adele']);
});

test('pressing Remove twice removes nobody', async ({ page, url }) => {
  await startGame(page, url, 'scoresheet', { names: ['Ada'] });
  await page.goto(`${url}players/`);
  await press(page, 'Edit Ada', 'Remove');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(regulars(page)).toHaveText(['Ada']);
});

test('a name corrected at setup renames the regular, and another name seats someone new', async ({
  page,
  url,
}) => {
  await playSheet(page, url, ['Eli', 'Bo', 'Ann']);
  await page.goto(`${url}new/scoresheet/`);
  await renameGuest(page, 'Eli', 'Elias');
  await expect(page.getByRole('button', { name: 'Seat Eli', exact: true })).toHaveCount(0);
  await editGuest(page, 'Bo', async (sheet) => {
    await sheet.getByRole('textbox').fill('Fay');
    await sheet.getByRole('textbox').press('Enter');
    await expect(sheet.getByRole('alert')).toHaveText('Choose one first.');
    await sheet.getByRole('radio', { name: /^Someone else/ }).check();
  });
  await editGuest(page, 'Ann', async (sheet) => {
    await sheet.getByRole('textbox').fill('Anna');
    await sheet.getByRole('radio', { name: /^Someone else/ }).check();
  });
  await page.reload();
  await press(page, 'Start scoring');
  await settled(page);
  await page.goto(`${url}players/`);
  await expect(page.getByRole('listitem')).toHaveText([
    /Ann\s*1 game/,
    /Anna\s*0 games/,
    /Bo\s*1 game/,
    /Elias\s*1 game, 1 win/,
    /Fay\s*0 games/,
  ]);
});

test.describe('with the settings of a new device', () => {
  test.use({ isByHand: false });

  test('two regulars are merged, and stay one through a backup that brings the settings back', async ({
    page,
    url,
  }) => {
    await playSheet(page, url, ['John', 'Bo']);
    await playSheet(page, url, ['Jon', 'Bo']);
    await page.goto(`${url}players/`);
    await press(page, 'Edit Jon', 'Merge with another player', /^Bo/);
    await expect(page.getByRole('dialog')).toContainText('have played against each other');
    await press(page, 'Back', /^John/, 'Merge into John');
    const merged = [/Bo\s*2 games/, /John\s*2 games, 2 wins/];
    await expect(page.getByRole('listitem')).toHaveText(merged);

    await page.goto(`${url}settings/`);
    await page.getByLabel('Dark').check();
    await press(page, 'Delete everything');
    const backup = await downloaded(page, () => press(page, 'Back up first'));
    await press(page, 'Delete it all');
    await page.getByText('Every game, player and setting is deleted').waitFor();
    await importRecord(page, url, backup);
    await expect(page.getByRole('status')).toContainText(
      /2 players were added.*settings were restored/,
    );
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await page.goto(`${url}players/`);
    await expect(page.getByRole('listitem')).toHaveText(merged);
    await page.goto(`${url}new/scoresheet/`);
    await expect.poll(() => listed(page)).toEqual(['John', 'Bo']);
  });
});

test('a friend’s backup changes the settings only when asked to', async ({ page, url }) => {
  await startGame(page, url, 'scoresheet', { names: ['Ada'] });
  await importRecord(page, url, {
    format: 'parlour-backup',
    version: 1,
    games: [],
    settings: { theme: 'dark' },
  });
  await expect(page.getByRole('status')).toContainText('Your own settings were kept');
  await expect(page.locator('html')).not.toHaveAttribute('data-theme', 'dark');
  await press(page, 'Use the backup’s settings');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a second version of a game is announced before it is opened', async ({ page, url }) => {
  const record = { ...workedCase('sweethearts-full-game', 1), id: 'one' };
  await importRecord(page, url, record);
  await settled(page);
  const [move] = record.moves;
  await importRecord(page, url, { ...record, moves: [{ ...move, target: 0 }] });
  await expect(page.getByRole('status')).toContainText('both versions were kept');
});

test('a record that repeats a name shows two people, and keeps its names', async ({
  page,
  url,
}) => {
  const record = workedCase('sweethearts-full-game');
  const players = record.players.map((player, seat) => (seat < 2 ? { name: 'Ada' } : player));
  await importRecord(page, url, { ...record, players });
  await expect(page.getByRole('group', { name: 'Final scores' })).toContainText('Ada (2)');
  expect((await storedGame(page)).players).toEqual(players);
  await page.goto(`${url}games/`);
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Ada, Ada (2)');
});

test('a half-entered setup outlasts a reload, and the stats outlast another way to play', async ({
  page,
  url,
}) => {
  const choose = [
    'Game master',
    'Both or nothing',
    'Sudden death',
    'Vanishing edge',
    'Real dice(?! for)',
  ];
  await setUp(page, url, 'dance-battle', { names: ['Ada', 'Bo'], choose });
  await page.getByText(/: DMB/).first().click();
  await page.getByLabel('First partner').first().fill('Mary Jo');
  await page
    .getByRole('button', { name: /Dexterity/ })
    .last()
    .click();
  await page.getByRole('radio', { name: 'Party' }).check();
  await page.getByRole('radio', { name: 'Game master' }).check();
  await expect(page.getByText(/: DMB/).first()).toHaveText('Ada: DMB +5');
  await page.getByLabel('Add a couple').fill('Cy and D');
  await page.reload();
  await openOptions(page);
  for (const label of choose)
    await expect(page.getByLabel(new RegExp(`^\\s*${label}`))).toBeChecked();
  await expect(page.getByLabel('Add a couple')).toHaveValue('Cy and D');
  await press(page, 'Start the game');
  await settled(page);
  const { players, rules } = await storedGame(page);
  expect(players[0]).toMatchObject({ dex: 3, partners: ['Mary Jo', ''] });
  expect(rules).toMatchObject({ scoring: 'both', suddenDeath: true });
});

test('every game remembers its options', async ({ page, url }) => {
  for (const [id, choose] of Object.entries({
    sweethearts: ['Short', 'Quick draw', 'PINs'],
    lifeboat: ['Original', 'Real candies'],
    scoresheet: ['Lowest total'],
  })) {
    await startGame(page, url, id, { names: ['Ada', 'Bo', 'Cy', 'Dee'], choose });
    await page.goto(`${url}new/${id}/`);
    await openOptions(page);
    for (const label of choose)
      await expect(page.getByLabel(new RegExp(`^\\s*${label}`))).toBeChecked();
  }
});
