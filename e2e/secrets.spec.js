import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playUntil,
  screenOf,
  settled,
  startGame,
  tap,
} from './support/player.js';
import { expect, test, workedCase } from './support/test.js';

const changing = (record, test, change) => ({
  ...record,
  moves: record.moves.map((move, index) => (test(move, index) ? { ...move, ...change } : move)),
});

const rumored = workedCase('sweethearts-in-progress');
const picking = workedCase('sweethearts-full-game', 18);
const boarding = workedCase('lifeboat-shared-win', 30);
const dealt = workedCase('lifeboat-shared-win', 1);
const stepping = workedCase('dance-battle-four-couples', 10);
const traded = { colors: ['green', 'yellow', 'purple', 'red'] };

const PAIRS = {
  'a sweetheart and a rumor': [
    rumored,
    changing(
      changing(rumored, (_, index) => index === 0, { target: 0 }),
      ({ type }) => type === 'write',
      { lover: 3, beloved: 0 },
    ),
  ],
  'a number': [picking, changing(picking, (_, index) => index === 17, { number: 9 })],
  'colors at the deal': [dealt, changing(dealt, ({ type }) => type === 'deal', traded)],
  'colors in play': [boarding, changing(boarding, ({ type }) => type === 'deal', traded)],
  'a square': [stepping, changing(stepping, ({ type }) => type === 'step', { square: 8 })],
};

async function publicPages(browser, url, record) {
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  const pages = [];
  const note = async () =>
    pages.push([
      page.url(),
      await page.title(),
      await page.locator('body').innerHTML(),
      await page.locator('body').ariaSnapshot(),
    ]);
  await openRecord(page, url, { ...record, id: 'pair', createdAt: '2026-01-01T20:00:00Z' });
  await page.clock.setFixedTime(new Date('2026-01-01T21:00:00Z'));
  const armed = () => page.waitForFunction(() => !document.querySelector('[aria-disabled=true]'));
  await armed();
  await note();
  for (const name of ['Scoresheet', 'Log', 'Close', 'My secrets', 'Ada']) {
    await tap(page, name, page.locator(name === 'Ada' ? 'dialog' : 'body'));
    await page.waitForFunction(
      (hasDialog) => Boolean(document.querySelector('dialog')) === hasDialog,
      !['Close', 'Ada'].includes(name),
    );
    await armed();
    await note();
  }
  await expect(screenOf(page, 'privacy')).toBeVisible();
  await page.goto(`${url}games/`);
  await page.getByRole('list', { name: 'In progress' }).waitFor();
  await page.getByText('Finished games will').waitFor();
  await note();
  await page.context().close();
  return pages;
}

for (const [secret, [one, twin]] of Object.entries(PAIRS)) {
  test(`games that differ only in ${secret} have identical public pages`, async ({
    browser,
    url,
  }) => {
    expect(twin.moves).not.toEqual(one.moves);
    expect(await publicPages(browser, url, twin)).toEqual(await publicPages(browser, url, one));
  });
}

test('a secret leaves nothing in the page, and the look is logged without it', async ({
  page,
  url,
}) => {
  await openRecord(page, url, boarding);
  await tap(page, 'My secrets', page);
  await tap(page, 'Bo', page.getByRole('dialog'));
  await openCover(page);
  await expect(game(page)).toContainText('Your color is yellow');
  await expect(
    page.locator('[aria-live], [role=status], [role=alert]').filter({ hasText: /yellow/ }),
  ).toHaveCount(0);
  await tap(page, 'Done');
  expect(await page.content()).not.toMatch(/Your color|yours/);
  await page.reload();
  for (const name of ['Scoresheet', 'Log']) await tap(page, name, page);
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toHaveText(
    'Bo’s secrets were looked at.',
  );
});

test('a PIN guards "My secrets", and a reset shows in the log', async ({ page, url }) => {
  const enter = async (pin) => {
    for (const digit of pin) await tap(page, digit);
  };
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['PINs'] });
  await openCover(page);
  await enter('507');
  await playUntil(page, ({ screen }) => screen === 'table');
  await page.reload();
  const askForAda = async () => {
    await tap(page, 'My secrets', page);
    await tap(page, 'Ada', page.getByRole('dialog'));
    await openCover(page);
  };
  await askForAda();
  await enter('111');
  await expect(screenOf(page, 'privacy')).toContainText('That’s not it');
  await enter('507');
  await tap(page, 'Done');
  await askForAda();
  await tap(page, 'Forgot it?');
  await tap(page, 'Reset the PIN');
  await expect(game(page)).toContainText('Ada, choose a PIN');
  await enter('222');
  await expect(screenOf(page, 'secret')).toBeVisible();
  for (const name of ['Scoresheet', 'Log']) await tap(page, name, page);
  await expect(screenOf(page, 'secret')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toContainText('The table reset Ada’s PIN.');
});

test('a choice that undo has reopened needs its player’s PIN', async ({ page, url }) => {
  await startGame(page, url, 'sweethearts', { names: NAMES.slice(0, 4), choose: ['PINs'] });
  for (const name of [/^I’m /, '5', '0', '7', 'Cy', 'Cross my heart', 'Undo', /^I’m /])
    await tap(page, name, page);
  await expect(screenOf(page, 'privacy')).toContainText('Ada, enter your PIN');
});

test('a secret left idle is covered', async ({ page, url }) => {
  await page.clock.install();
  await openRecord(page, url, dealt);
  await button(page, /^I’m /).dispatchEvent('pointercancel');
  await page.clock.runFor(1000);
  await button(page, /^I’m /).dispatchEvent('click');
  await settled(page);
  await expect(screenOf(page, 'secret')).toBeVisible();
  await page.clock.runFor(31_000);
  await expect(screenOf(page, 'privacy')).toBeVisible();
});
