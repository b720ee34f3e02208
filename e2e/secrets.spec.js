import { languages } from '../scripts/messages/catalogs';
import { inEachLanguage } from './support/language.js';
import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playUntil,
  screenOf,
  settled,
  storedGame,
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

async function publicPages(otherDevice, url, record) {
  const page = await otherDevice({ reducedMotion: 'reduce' });
  const pages = [];
  const note = async () =>
    pages.push([
      page.url(),
      await page.title(),
      await page.locator('body').innerHTML(),
      await page.locator('body').ariaSnapshot(),
    ]);
  await page.clock.setFixedTime(new Date('2026-01-01T21:00:00Z'));
  await openRecord(page, url, { ...record, id: 'pair', createdAt: '2026-01-01T20:00:00Z' });

  const armed = () => page.waitForFunction(() => !document.querySelector('[aria-disabled=true]'));
  await armed();
  await inEachLanguage(page, languages(), note);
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

  return pages;
}

for (const [secret, [one, twin]] of Object.entries(PAIRS)) {
  test(`games that differ only in ${secret} have identical public pages`, async ({
    otherDevice,
    url,
  }) => {
    expect(twin.moves).not.toEqual(one.moves);
    const [ones, twins] = await Promise.all(
      [one, twin].map((record) => publicPages(otherDevice, url, record)),
    );
    expect(twins).toEqual(ones);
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

test('a secret left idle is covered', async ({ page, url }) => {
  await page.clock.install();
  await openRecord(page, url, dealt);
  await button(page, /^(I’m|We’re) /).dispatchEvent('pointercancel');
  await page.clock.runFor(1000);
  await button(page, /^(I’m|We’re) /).dispatchEvent('click');
  await settled(page);
  await expect(screenOf(page, 'secret')).toBeVisible();
  await page.clock.runFor(31_000);
  await expect(screenOf(page, 'privacy')).toBeVisible();
});

const full = workedCase('sweethearts-full-game');
const upTo = (type) =>
  workedCase(
    'sweethearts-full-game',
    full.moves.findIndex((move) => move.type === type),
  );

test('a rumor read through My secrets cannot be undone', async ({ page, url }) => {
  const { player } = full.moves.find(({ type }) => type === 'gossip');
  await openRecord(page, url, { ...upTo('gossip'), table: { options: { way: 'quick' } } });
  await tap(page, /^Gossip/);
  await playUntil(page, ({ screen }) => screen === 'privacy');
  await expect(button(page, 'Undo')).toBeEnabled();
  await tap(page, 'My secrets', page);
  await tap(page, NAMES[player], page.getByRole('dialog'));
  await openCover(page);
  await expect(game(page)).toContainText('Written by');
  await tap(page, 'Done');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a half-written rumor comes back for its writer, and for nobody else', async ({
  page,
  url,
}) => {
  await openRecord(page, url, upTo('write'));
  await playUntil(page, ({ screen }) => screen === 'secret');
  const names = page.getByRole('group', { name: /\?$/ }).getByRole('button');
  await names.first().click();
  const lover = await button(page, /^Lover/).innerText();
  for (const leave of [
    () => tap(page, 'Hide'),
    () => tap(page, 'Scoresheet', page).then(() => tap(page, 'Close', page)),
    () => page.reload(),
  ]) {
    await settled(page);
    await leave();
    await expect(screenOf(page, 'privacy')).not.toContainText('Lover');
    await openCover(page);
    await expect(button(page, /^Lover/)).toHaveText(lover);
    await expect(page.getByRole('heading', { name: 'On whom?' })).toBeVisible();
  }
  await playUntil(page, ({ screen }) => screen !== 'secret');
  expect((await storedGame(page)).progress.secretDraft).toBeUndefined();
});

test('nothing shows the numbers before the count of three', async ({ page, url }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await openRecord(page, url, workedCase('sweethearts-full-game', 7));
  await playUntil(page, ({ label }) => label === 'Lock it in');
  // Holds the count.
  await page.evaluate(() => void (window.setInterval = () => 0));
  await tap(page, 'Lock it in');
  await button(page, 'Show them now').waitFor();
  await button(page, 'Scoresheet').click();
  await expect(page.locator('body')).not.toContainText(/Ada\s\d/);
  await button(page, 'Log').click();
  await expect(page.locator('body')).not.toContainText(/Ada\s\d/);
  await button(page, 'Close').click();
  await tap(page, 'Show them now');
  for (const name of ['Scoresheet', 'Log']) await tap(page, name, page);
  await expect(page.getByRole('list', { name: 'Log' })).toContainText(/Ada\s\d/);
});

test('the Scoresheet keeps the rumors folded until the reveal is over', async ({ page, url }) => {
  await openRecord(page, url, workedCase('sweethearts-five-short', -1));
  for (const name of ['Later', 'Reveal the sweethearts', 'Lights up', 'Scoresheet'])
    await tap(page, name, page);
  await expect(page.getByRole('dialog')).not.toContainText('loves');
  for (const name of ['Close', 'Skip', 'Scoresheet']) await tap(page, name, page);
  await expect(page.getByRole('dialog')).toContainText('Eli loves Cy');
});
