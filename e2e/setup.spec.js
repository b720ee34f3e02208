import { catalog } from '../src/lib/games/catalog';
import { editGuest, listed, removeGuest } from './support/guests.js';
import {
  button,
  game,
  NAMES,
  openCover,
  playOn,
  screenOf,
  settled,
  setUp,
  skipOpening,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, test } from './support/test.js';

const field = (page) => page.getByLabel('Add a player');
const paste = (page, text) =>
  field(page).evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test('a bad name or a small table gets a message beside the field, and keeps what was typed', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'sweethearts', { names: ['Ada', 'Bo'] });
  for (const [typed, message] of [
    ['  ', /can’t be blank/],
    ['ada', /already have Ada/],
    ['x'.repeat(30), /too long/],
  ]) {
    await field(page).fill(typed);
    await field(page).press('Enter');
    await expect(field(page)).toHaveAccessibleDescription(message);
    await expect(field(page)).toHaveValue(typed);
  }
  await field(page).fill('Cy');
  await button(page, 'Start the game').click();
  await expect(field(page)).toHaveAccessibleDescription(/at least 4 players. Add 1 more/);
  await button(page, 'Edit Bo').click();
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('Ada');
  await expect(name).toHaveAccessibleDescription(/already have Ada/);
  await page.keyboard.press('Escape');
  await expect.poll(() => listed(page)).toEqual(['Ada', 'Bo', 'Cy']);
});

test('Enter during composition adds nobody', async ({ page, url }) => {
  await page.goto(`${url}new/lifeboat/`);
  await field(page).fill('はな');
  await field(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await field(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect(await listed(page)).toEqual([]);
});

test('a pasted list is seated, reordered and remembered', async ({ page, url }) => {
  await page.goto(`${url}new/sweethearts/`);
  await paste(page, '1. Zoë \r\n\r\n2. نور\n3) <b>Bo</b>\n- 👩🏽‍🚀; Eli, zoë');
  await expect(field(page)).toHaveValue('zoë');
  await field(page).clear();
  await removeGuest(page, 'Eli');
  await editGuest(page, 'Zoë', (sheet) => button(sheet, 'Move Zoë later').click());
  await button(page, 'Start the game').click();
  await skipOpening(page);
  await openCover(page);
  await expect(screenOf(page, 'secret')).toContainText('<b>Bo</b>');
  await page.goto(`${url}new/lifeboat/`);
  await expect.poll(() => listed(page)).toEqual(['نور', 'Zoë', '<b>Bo</b>', '👩🏽‍🚀']);
});

test('a table with two columns of words is asked about', async ({ page, url }) => {
  await page.goto(`${url}new/lifeboat/`);
  await field(page).fill('Cy');
  await paste(page, 'cake\tAda\nice\tBo');
  await button(page, 'Ada, Bo').click();
  expect(await listed(page)).toEqual(['Ada', 'Bo']);
  await expect(page.getByText('Column left out: “cake, ice”.')).toBeVisible();
  await expect(field(page)).toHaveValue('Cy');
});

test('regulars are seated with a tap, and renaming or removing one leaves old games alone', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['Dash', 'Random'] });
  await playOn(page);
  const { summary } = await storedGame(page);
  await page.goto(`${url}players/`);
  await button(page, 'Edit Ada').click();
  await page.getByLabel('Name').fill('Adele');
  await page.keyboard.press('Enter');
  for (const name of ['Edit Bo', 'Remove', 'Remove Bo']) await button(page, name).click();
  await expect(page.getByRole('listitem')).toHaveText([
    new RegExp(`Adele\\s*1 game, ${Number(summary.outcome.winners.includes(0))} win`),
    /Cy/,
  ]);
  await page.goto(`${url}games/`);
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Ada, Bo, Cy');
  await page.locator('a[href*="evening/"]').click();
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('Adele');
  await setUp(page, url, 'lifeboat', { names: ['Dee'] });
  await button(page, 'Seat Adele').click();
  expect(await listed(page)).toEqual(['Dee', 'Adele']);
});

test('before names are added, no setup has more than 14 controls', async ({ page, url }) => {
  const controls = page.locator(
    'a[href], button, input, select, textarea, summary, [tabindex="0"]',
  );
  async function expectCalm() {
    for (const { id, isKit } of catalog) {
      await page.goto(`${url}new/${id}/`);
      await button(page, 'More options').waitFor();
      expect(await listed(page), id).toEqual([]);
      expect(await controls.filter({ visible: true }).count(), id).toBeLessThanOrEqual(14);
      if (!isKit)
        await expect(page.getByRole('radio').last()).toHaveAccessibleDescription(/^\d+ min/);
    }
  }
  await expectCalm();

  // The most that earlier evenings can add: regulars, titles and changed options.
  for (const title of ['Rummy', 'Hearts', 'Whist', 'Skat']) {
    await setUp(page, url, 'scoresheet', { names: NAMES.slice(0, title === 'Skat' ? 12 : 1) });
    await page.getByLabel('Title', { exact: true }).fill(title);
    await button(page, 'Start scoring').click();
    await settled(page);
  }
  await page.evaluate(
    (ids) => {
      localStorage.setItem('parlour.last-players', '[]');
      for (const id of ids) localStorage.setItem(`parlour.table-${id}`, '{"pins":true}');
    },
    catalog.map(({ id }) => id),
  );
  await expectCalm();
  await expect(button(page, 'Skat')).toBeVisible();
});

test('changed options are named beside Start, next time too, and one tap undoes them', async ({
  page,
  url,
}) => {
  const changes = page.locator('footer').getByRole('listitem');
  const choose = ['Original', 'Dash', '2 min', 'PINs'];
  await setUp(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose });
  await page.reload();
  await expect(changes).toHaveText(['Voyage: 1 round', 'Round timer: 2 min', 'PINs: on']);
  await expect(page.getByLabel('Dash')).toHaveCount(0);
  await button(page, 'Reset').click();
  await expect(changes).toHaveCount(0);
  await expect(page.getByLabel('Original')).toBeChecked();
  await button(page, 'Start the game').click();
  await settled(page);
  expect(await storedGame(page)).toMatchObject({
    rules: { draw: 20, blindWorkers: false, tieBreak: false },
    table: { pins: false, timerSeconds: 0 },
  });
});

test('the estimate follows the options', async ({ page, url }) => {
  await setUp(page, url, 'sweethearts', { names: NAMES.slice(0, 4), choose: ['Full'] });
  const handOffs = async () =>
    parseInt((await page.getByText(/hand-offs/).innerText()).split('\n')[1]);
  await expect.poll(handOffs).toBeGreaterThanOrEqual(52);
  await page.getByLabel('Show of fingers').check();
  await expect.poll(handOffs).toBeLessThan(30);
});

test('a hint shows the first time its step comes up, and again when hints are turned back on', async ({
  page,
  url,
}) => {
  const start = () => startGame(page, url, 'lifeboat', { names: ['Ada'], computers: 2 });
  await start();
  await expect(page.getByRole('note')).toContainText('second most candies');
  await tap(page, 'Done');
  await start();
  await expect(page.getByRole('note')).toHaveCount(0);
  await tap(page, 'More', page);
  await page.getByLabel('Hints').uncheck();
  await page.getByLabel('Hints').check();
  await expect(page.getByRole('note')).toHaveCount(1);
});

test('computer players move by themselves, one at a time', async ({ page, url }) => {
  await startGame(page, url, 'lifeboat', { names: ['Ada'], computers: 2 });
  await tap(page, 'Done');
  await game(page).getByRole('group', { name: 'Candies' }).getByRole('button').first().click();
  await page.evaluate(() => {
    window.titles = new Set();
    const note = () => window.titles.add(document.querySelector('main h2').textContent);
    new MutationObserver(note).observe(document.querySelector('main'), {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await expect(page.getByText('Tap a candy in the water: 2 of 5')).toBeVisible();
  expect(await page.evaluate(() => [...window.titles])).toContain('Cog is thinking…');
});

test('the rules and hints follow the options, at setup and in play', async ({ page, url }) => {
  const rules = page.getByRole('dialog');
  await setUp(page, url, 'dance-battle', { names: NAMES.slice(0, 2), choose: ['Both or nothing'] });
  await button(page, 'Rules').click();
  await expect(rules).toContainText('only if both partners succeed');
  await page.keyboard.press('Escape');
  await button(page, 'Start the game').click();
  await skipOpening(page);
  const hint = page.getByRole('note').filter({ hasText: 'only if both succeed' });
  await playOn(page, { before: async () => ((await hint.isVisible()) ? 'stop' : undefined) });
  await expect(hint).toBeVisible();
  await tap(page, 'Rules', page.getByRole('navigation'));
  await expect(rules).toContainText('only if both partners succeed');
});
