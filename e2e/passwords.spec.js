import { readFileSync } from 'node:fs';
import {
  button,
  NAMES,
  openOptions,
  openRecord,
  setUp,
  skipOpening,
  storedGame,
} from './support/player.js';
import { expect, installAndStopServer, test } from './support/test.js';

const table = { names: NAMES.slice(0, 4) };
const unfold = (page) => page.getByText('Pick themes or add your own').click();
const nameField = (page) => page.getByLabel('Theme, which everyone is told');
const wordsField = (page) => page.getByRole('textbox', { name: 'Words' });

async function addList(page, name, words) {
  await button(page, 'Add your own words').click();
  await nameField(page).fill(name);
  await wordsField(page).fill(words);
  await button(page, 'Save and use').click();
}

async function firstDeal(page) {
  await button(page, 'Start the game').click();
  await skipOpening(page);
  await expect.poll(async () => (await storedGame(page))?.moves.length).toBeGreaterThan(0);
  return (await storedGame(page)).moves[0];
}

test('a table picks its themes, and is never left with none', async ({ page, url }) => {
  await setUp(page, url, 'gatecrasher', table);
  await openOptions(page);
  await expect(page.getByLabel('All themes')).toBeChecked();
  await unfold(page);
  await page.getByLabel('For young children').check();
  await expect(button(page, 'Wild animals')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Jobs')).toHaveAttribute('aria-pressed', 'false');
  await page.getByLabel('All themes').check();
  await button(page, 'Sports').click();
  await expect(page.getByText(/^Your pick: .*(Sports|Pets)/)).toBeVisible();
  await button(page, 'Sports').click();
  await expect(page.getByLabel('All themes')).toBeChecked();
  await button(page, 'Jobs').click();
  expect(await firstDeal(page)).toMatchObject({ theme: 'Jobs', id: expect.any(String) });
});

test('only the table’s words are fetched, and again after a failure', async ({
  page,
  url,
  host,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(...(request.url().match(/-words-[\w-]+/) ?? [])));
  let isDown = true;
  host.intercept((request, response, answer) =>
    isDown && request.url.includes('-words-') ? response.writeHead(503).end() : answer(),
  );
  await setUp(page, url, 'gatecrasher', table);
  await openOptions(page);
  await expect(page.getByText('The words could not be loaded')).toBeVisible();
  isDown = false;
  await button(page, 'Try again').click();
  await unfold(page);
  await expect(button(page, 'Jobs')).toBeVisible();
  await expect(page.getByText('The words could not be loaded')).toBeHidden();
  expect(new Set(asked)).toEqual(new Set(['-words-en']));
});

test('a deal whose words cannot be fetched says so, and can be tried again', async ({
  page,
  url,
  host,
}) => {
  let isDown = true;
  host.intercept((request, response, answer) =>
    isDown && request.url.includes('-words-') ? response.writeHead(503).end() : answer(),
  );
  await setUp(page, url, 'gatecrasher', table);
  await button(page, 'Start the game').click();
  await skipOpening(page);
  await expect(page.getByText('The words could not be loaded')).toBeVisible();
  isDown = false;
  await skipOpening(page);
  await expect.poll(async () => (await storedGame(page)).moves.length).toBe(1);
});

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a password is dealt offline', async ({ page, url, host }) => {
    await installAndStopServer(page, host);
    await setUp(page, url, 'gatecrasher', table);
    expect((await firstDeal(page)).id).toEqual(expect.any(String));
  });
});

test('an own list is checked, outlasts a reload, and can be edited and deleted', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'gatecrasher', table);
  await openOptions(page);
  await unfold(page);
  await addList(page, '', 'Rex, rex');
  await expect(page.getByText('Give the theme a name.')).toBeVisible();
  await expect(page.getByText('at least 3 different words')).toBeVisible();
  await expect(page.getByText(/kept once: .*rex/)).toBeVisible();
  await nameField(page).fill('Pets');
  await wordsField(page).fill(`Rex\nTom\n${'z'.repeat(61)}`);
  await expect(page.getByText(/zzz.* is too long/)).toBeVisible();

  await page.reload();
  await button(page, 'Finish your list').click();
  await expect(wordsField(page)).toHaveValue(/^Rex\nTom\nz{61}$/);
  await wordsField(page).fill('Rex\nTom\n"Polly, the parrot"');
  await button(page, 'Save and use').click();
  await expect(page.getByText(/^Your pick: .*(Sports|Pets)/)).toBeVisible();

  await button(page, /^Edit .*Pets/).click();
  await nameField(page).fill('Our pets');
  await expect(page.getByText('3 words')).toBeVisible();
  await button(page, 'Save and use').click();
  await expect(button(page, /^Edit .*pets/i)).toHaveCount(1);
  await addList(page, 'our PETS', 'a, b, c');
  await expect(page.getByText('You already have a list with that name.')).toBeVisible();
  await button(page, 'Discard changes').click();

  await button(page, /^Delete .*Our pets/).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByLabel('All themes')).toBeChecked();
  await expect(button(page, /pets/)).toHaveCount(0);
});

test('an own list goes into a backup, and deals on a device without it', async ({
  page,
  url,
  otherDevice,
}) => {
  await setUp(page, url, 'gatecrasher', table);
  await openOptions(page);
  await unfold(page);
  await addList(page, 'Pets', 'Rex, Tom, Polly');
  const dealt = { theme: 'Pets', word: expect.stringMatching(/^(Rex|Tom|Polly)$/) };
  expect(await firstDeal(page)).toMatchObject(dealt);
  const record = await storedGame(page);

  await page.goto(`${url}games/`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up everything').click(),
  ]);
  const backup = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(backup).presets).toEqual([
    { game: 'gatecrasher', name: 'Pets', value: ['Rex', 'Tom', 'Polly'] },
  ]);
  expect(backup).not.toContain('"latest"');

  const other = await otherDevice();
  await openRecord(other, url, { ...record, moves: [], notes: [], unseen: [] });
  await skipOpening(other);
  await expect.poll(async () => (await storedGame(other)).moves[0]).toMatchObject(dealt);
});
