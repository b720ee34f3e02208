import { range } from '../src/lib/engine/lists';
import {
  button,
  holdSaves,
  importRecord,
  losePatience,
  NAMES,
  openOptions,
  openRecord,
  settled,
  setUp,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { downloaded, expect, expectTrueResult, test } from './support/test.js';

const field = (page) => page.getByRole('textbox', { name: 'Points' });
const pointsOf = async (page) => (await storedGame(page)).moves.map(({ points }) => points);

async function enter(page, ...scores) {
  for (const typed of scores) {
    await field(page).fill(typed);
    await tap(page, 'Enter');
  }
}

test('typed points are replaced, summed, saved by a tap elsewhere, and never guessed', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 3), choose: ['Lowest total'] });
  await page.keyboard.type('12');
  await tap(page, 'Bo, round 1: blank');
  await enter(page, '12 5');
  await expect(field(page)).toHaveAccessibleDescription(/could be two numbers/);
  await tap(page, 'Ada, round 1: 12');
  await expect(field(page)).toHaveValue('12 5');
  for (const key of ['Delete', 'Delete', 'Plus', '5', 'Enter', 'Ada, round 1: 12'])
    await tap(page, key);
  await page.keyboard.type('15\n');
  for (const key of ['Bo, round 1: 17', 'Minus', '1', 'Decimal point', '5']) await tap(page, key);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Continue Scoresheet/ }).click();
  await tap(page, 'Finish the game');
  expect(await pointsOf(page)).toEqual([12, 17, 15, -1.5]);
  await expect(page.getByRole('dialog')).toContainText('Cy has no points for round 1.');
  await tap(page, 'Fill them in');
  await page.keyboard.type('-1,5');
  for (const name of ['Finish the game', 'Share the win']) await tap(page, name);
  expect(await shownResult(page)).toEqual({ scores: [15, -1.5, -1.5], winners: [1, 2] });
  await tap(page, 'Undo', page);
  await expect(field(page)).toBeVisible();
});

test('every key is kept while saves are slow, and just after one lands', async ({ page, url }) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 3) });
  await losePatience(page);
  const releaseSaves = await holdSaves(page);
  await page.keyboard.type('11\n22\n3');
  await expect(page.locator('[data-screen]')).toHaveAttribute('aria-busy', 'true');
  await releaseSaves();
  await settled(page);
  await page.keyboard.type('3\n');
  for (const key of ['4', '4', 'Enter', '5', '5', 'Enter']) await tap(page, key);
  expect(await pointsOf(page)).toEqual([11, 22, 33, 44, 55]);
});

test('a titled sheet takes changes of players, ends at its target, and is offered again', async ({
  page,
  url,
}) => {
  const inPlayers = async (...names) => {
    for (const name of ['More', 'Players', ...names]) await tap(page, name, page);
  };
  await setUp(page, url, 'scoresheet', {
    names: NAMES.slice(0, 3),
    choose: ['Lowest total', 'At a score'],
  });
  await page.getByLabel('Title', { exact: true }).fill('Hearts');
  await page.getByLabel('Target score').fill('lots');
  await button(page, 'Start scoring').click();
  await expect(page.getByRole('alert')).toBeFocused();
  await page.getByLabel('Target score').fill('١٠٠');
  await button(page, 'Start scoring').click();
  await enter(page, '40', '20', '10');
  await inPlayers('Move Bo earlier', 'Retire Cy', 'Return Cy to the game', 'Retire Cy', /^Add a/);
  await page.getByRole('textbox', { name: 'Name' }).fill('Dee');
  await tap(page, 'Add the player', page);
  await tap(page, 'Dee, round 1: blank');
  await enter(page, '25', '10', '61');

  await tap(page, 'More', page);
  const csv = await downloaded(page, () => button(page, 'Export CSV').click());
  expect(String(csv)).toContain('"Bo","Ada","Cy","Dee"\r\n1,20,40,10,25\r\n2,10,61,,\r\n');
  const json = await downloaded(page, () => button(page, 'Export this game').click());
  expect(JSON.parse(json).rules).toEqual({ lowestWins: true, target: 100 });
  for (const name of ['Close', 'Dice', 'Roll d10', 'Close', 'Timer', /Run timer/, 'Close'])
    await tap(page, name, page);
  await expect(button(page.getByRole('navigation'), /^0:5\d$/)).toBeVisible();

  await enter(page, '5');
  await expect(page.getByRole('heading', { name: 'Ada has reached 100' })).toBeVisible();
  await tap(page, 'Finish the game');
  await tap(page, 'Dee', page.getByRole('dialog'));
  await expectTrueResult(page);
  expect(await shownResult(page)).toEqual({ scores: [101, 30, 10, 30], winners: [3] });

  await importRecord(page, url, csv, 'scores.csv');
  await expect(page.getByRole('alert').first()).toContainText(/for spreadsheets.*\.json file/);
  await expect(page.getByRole('list', { name: 'History' })).toContainText(/Hearts\s*Dee wins/);
  await expect(page.getByRole('group', { name: 'Hearts' }).getByRole('row').nth(1)).toHaveText(
    /Dee\s*1\s*1\s*30\s*30/,
  );
  await page.goto(`${url}new/scoresheet/`);
  await page.getByLabel('Title', { exact: true }).fill('Rummy');
  await openOptions(page);
  await page.getByLabel('Highest total').check();
  await button(page, 'Hearts').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Hearts');
  await expect(page.getByLabel('Lowest total')).toBeChecked();
});

test('a long sheet of similar names shows them apart, and builds few rows', async ({
  page,
  url,
}) => {
  const names = ['Alexandra', 'Alexander'].flatMap((first) =>
    ['Johnson', 'Johnston', 'Jones', 'Johansson'].map((last) => `${first} ${last}`),
  );
  await openRecord(page, url, {
    format: 'parlour-game',
    version: 1,
    game: 'scoresheet',
    players: names.map((name) => ({ name })),
    moves: range(8 * 400).map((at) => ({
      type: 'points',
      player: at % 8,
      round: 1 + Math.floor(at / 8),
      points: at % 8,
    })),
  });
  const uncut = await page
    .locator('thead bdi')
    .evaluateAll((all) =>
      all.flatMap((one) => (one.scrollWidth <= one.clientWidth ? one.textContent : [])),
    );
  expect(uncut).toEqual(names);
  await expect(button(page, `${names[0]}, round 401: blank`)).toBeInViewport();
  expect(await page.locator('tr').count()).toBeLessThan(30);
  await tap(page, 'Earlier rounds');
  await tap(page, `${names[1]}, round 370: 1`);
  await page.keyboard.type('9\n');
  await expect(button(page, `${names[0]}, round 401: blank`)).toBeInViewport();

  await tap(page, 'Scoresheet', page);
  const panel = page.getByRole('dialog');
  await panel.getByLabel('Page', { exact: true }).selectOption('301 to 400 of 401');
  await expect(panel.locator('tbody tr')).toHaveCount(100);
  await expect(panel.locator('tbody tr').nth(69)).toHaveText(/370\s*0\s*9\s*2/);
  for (const name of ['Log', 'Show older lines']) await tap(page, name, panel);
  await expect(panel.getByRole('listitem')).toHaveCount(600);
});

test('points that are typed and not entered are undone alone, outlast a reload, and are exported', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 3) });
  await enter(page, '5');
  await page.keyboard.type('99');
  await tap(page, 'Undo', page);
  await expect(field(page)).toHaveValue('');
  expect(await pointsOf(page)).toEqual([5]);
  await page.keyboard.type('12+');
  await page.reload();
  await expect(field(page)).toHaveValue('12+');
  await tap(page, 'More', page);
  await expect(field(page)).toHaveAccessibleDescription(/ends in a sign/);
  await tap(page, '5');
  await tap(page, 'More', page);
  const csv = await downloaded(page, () => button(page, 'Export CSV').click());
  expect(String(csv)).toContain('\r\n1,5,17,\r\n');
});

test('undo takes back an added player whose cell is in hand', async ({ page, url }) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 2) });
  await enter(page, '5');
  for (const name of ['More', 'Players', /^Add a/]) await tap(page, name, page);
  await page.getByRole('textbox', { name: 'Name' }).fill('Dee');
  for (const name of ['Add the player', 'Dee, round 1: blank', 'Undo']) await tap(page, name, page);
  await expect(page.locator('thead bdi')).toHaveText(['Ada', 'Bo']);
  await expect(page.getByRole('heading', { name: 'Bo, round 1' })).toBeVisible();
  expect(await pointsOf(page)).toEqual([5]);
});

test('columns that are out of view are marked on their side', async ({ page, url }) => {
  const names = ['Alexandra', 'Maximiliana', 'Christopher', 'Bartholomew', 'Eli'];
  await startGame(page, url, 'scoresheet', { names });
  await expect(page.locator('[data-more]')).toHaveAttribute('data-more', 'after');
  await tap(page, 'Eli, round 1: blank');
  await expect(page.locator('[data-more]')).toHaveAttribute('data-more', 'before');
  await page.setViewportSize({ width: 1180, height: 820 });
  await expect(page.locator('[data-more]')).toHaveCount(0);
});

test('a sheet’s timer can be stopped over a dialog, and stops when the sheet is finished', async ({
  page,
  url,
}) => {
  await page.clock.setFixedTime(1e12);
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 1) });
  for (const name of ['Timer', /Run timer/, 'Close', 'Dice']) await tap(page, name, page);
  await page.clock.setFixedTime(1e12 + 61_000);
  await tap(page, 'Stop the timer', page.getByRole('dialog', { name: 'Dice' }));
  for (const name of ['Close', 'Timer', /Run timer/, 'Close']) await tap(page, name, page);
  await enter(page, '5');
  await tap(page, 'Finish the game');
  await expect(button(page.getByRole('navigation'), 'Timer')).toBeVisible();
});

test('a sheet that was stored with a round timer hands its length to the one timer', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'scoresheet', { names: NAMES.slice(0, 2) });
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('parlour'));
    const games = db.transaction('games', 'readwrite').objectStore('games');
    const [row] = await done(games.getAll());
    row.table.timerSeconds = 300;
    row.progress.clock = { round: 1, timer: { endsAt: Date.now() + 1000, leftMs: 300_000 } };
    await done(games.put(row));
    await new Promise((resolve) => (games.transaction.oncomplete = resolve));
  });
  await page.reload();
  await tap(page, 'Timer', page);
  await expect(page.locator('[role=timer]')).toHaveText(['5:00']);
});
