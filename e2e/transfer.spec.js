import { writeFileSync } from 'node:fs';
import {
  button,
  importRecord,
  NAMES,
  openRecord,
  screenOf,
  shownResult,
  startGame,
} from './support/player.js';
import { downloaded, expect, fixture, test, workedCase } from './support/test.js';

const finished = workedCase('sweethearts-full-game');
const rows = (page) =>
  page.getByRole('list', { name: /In progress|History/ }).getByRole('listitem');

test('a game saved by Notepad opens, exports as its record, and is not doubled', async ({
  page,
  url,
}) => {
  await importRecord(
    page,
    url,
    Buffer.from(`\ufeff${JSON.stringify(finished, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'),
    'game.txt',
  );
  expect(await shownResult(page)).toEqual({
    scores: finished.expect.scores,
    winners: finished.expect.winners,
  });
  await page.goto(`${url}games/`);
  const exported = await downloaded(page, () => button(page, 'Export Sweethearts').click());
  expect(JSON.parse(exported)).toMatchObject({
    format: 'parlour-game',
    version: 3,
    players: finished.players,
    moves: finished.moves,
  });
  await openRecord(page, url, exported);
  await page.goto(`${url}games/`);
  await expect(rows(page)).toHaveCount(1);
});

test('exporting an unfinished game warns about its secrets, and leaves the PINs behind', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['PINs'] });
  for (const name of [/^I’m /, ...'739739']) await button(page, name).click();
  await expect(screenOf(page, 'secret')).toBeVisible();
  await page.goto(`${url}games/`);
  await button(page, 'Export Lifeboat').click();
  await expect(page.getByRole('dialog')).toContainText('can read every player’s secrets');
  expect(String(await downloaded(page, () => button(page, 'Export anyway').click()))).not.toContain(
    '"739"',
  );
});

test('a bad file is refused with its cause, and nothing is stored', async ({ page, url }) => {
  for (const [file, cause] of [
    [Buffer.from(JSON.stringify(finished).slice(0, 900)), /cut short/],
    [{ hello: 1 }, /not a Parlour game/],
    [{ ...finished, version: 4 }, /Update the app/],
    [workedCase('lifeboat-too-few-rescued'), /Move 38: Exactly 8 candies must be rescued/],
    [{ format: 'parlour-backup', version: 1, games: [finished, {}] }, /Game 2 of the backup/],
  ]) {
    await importRecord(page, url, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  // From disk, since a buffer this large takes the driver a minute to send.
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, Buffer.alloc(21 * 2 ** 20));
  await page.getByLabel('Import a file').setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText(/over 20 MB/);
  await expect(page.getByText('Finished games will be kept here')).toBeVisible();
});

test('everything is backed up, deleted and restored', async ({ page, url }) => {
  const { games } = fixture('v1/backup');
  await importRecord(page, url, fixture('v1/backup'));
  await expect(page.getByText(`${games.length} games added`)).toBeVisible();
  await page.goto(`${url}settings/`);
  await button(page, 'Delete everything').click();
  const backup = await downloaded(page, () => button(page, 'Back up first').click());
  await button(page, 'Delete it all').click();
  await expect(page.getByText('Every game, player and setting is deleted')).toBeVisible();
  await page.goto(`${url}players/`);
  await expect(page.getByText('Nobody yet')).toBeVisible();
  await importRecord(page, url, backup);
  await expect(rows(page)).toHaveCount(games.length);
  await importRecord(page, url, backup);
  await expect(
    page.getByText(`0 games added. ${games.length} games were already here.`),
  ).toBeVisible();
  expect(JSON.parse(backup)).toEqual({
    ...fixture('v1/backup'),
    version: 3,
    settings: expect.objectContaining({ byHand: true }),
    games: games.map((record) => ({
      ...record,
      version: 3,
      notes: expect.any(Array),
      // An option that a game did not have gets its default.
      ...(record.game === 'lifeboat' && {
        table: { ...record.table, options: { isGentle: true } },
      }),
    })),
  });
  // An unfinished game has been restored once, and exported once.
  const added = JSON.parse(backup).games.map(({ notes }, index) => {
    const { length } = games[index].notes;
    expect(notes.slice(0, length)).toEqual(games[index].notes);
    return String(notes.slice(length).map(({ kind }) => kind));
  });
  expect(new Set(added)).toEqual(new Set(['', 'restored,exported']));
});

test('a long history comes a page at a time, newest first', async ({ page, url }) => {
  const games = Array.from({ length: 25 }, (_, day) => ({
    ...finished,
    id: `g${day}`,
    createdAt: new Date(2025, 0, day + 1, 20).toISOString(),
  }));
  await importRecord(page, url, { format: 'parlour-backup', version: 1, games });
  await expect(rows(page)).toHaveCount(10);
  await expect(rows(page).first()).toContainText(/Cy wins[^]*Jan 25, 2025/);
  await button(page, 'Show older games').click();
  await expect(rows(page)).toHaveCount(25);
});
