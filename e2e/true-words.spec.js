import {
  button,
  game,
  NAMES,
  openRecord,
  settled,
  setUp,
  skipOpening,
  storedGame,
  tap,
} from './support/player.js';
import { expect, test, workedCase } from './support/test.js';

test('the rules and hints follow the options, at setup and in play', async ({ page, url }) => {
  const rules = page.getByRole('dialog');
  await setUp(page, url, 'dance-battle', { names: NAMES.slice(0, 2), choose: ['Both or nothing'] });
  await button(page, 'Rules').click();
  await expect(rules).toContainText('only if both partners succeed');
  await page.keyboard.press('Escape');
  await button(page, 'Start the game').click();
  await skipOpening(page);
  await expect(page.getByRole('note')).toContainText('only if both partners reach the DC');
  await tap(page, 'Rules', page.getByRole('navigation'));
  await expect(rules).toContainText('only if both partners succeed');
});

test('a survivor picked in turns is announced, shown and logged, and outlasts a reload', async ({
  page,
  url,
}) => {
  const { moves } = workedCase('lifeboat-shared-win');
  const debate = moves.findIndex(({ type }) => type === 'survivors');
  await openRecord(page, url, workedCase('lifeboat-shared-win', debate));
  await tap(page, 'We can’t agree');
  await expect(game(page).locator('h2')).toHaveText('Cy, rescue one');
  await tap(page, 'red');
  await expect(page.locator('[data-announcer]')).toHaveText('Cy rescues red.');
  await page.reload();
  await settled(page);
  await expect(game(page).locator('.news')).toContainText(/Cy.* red/);
  await tap(page, 'Scoresheet', page.getByRole('navigation'));
  await tap(page, 'Log', page);
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toHaveText(
    'Cy rescues red.',
  );
});

test('a gossip with one new rumor to read is not asked which', async ({ page, url }) => {
  const { moves } = workedCase('sweethearts-full-game');
  const gossip = moves.findIndex(({ type }) => type === 'gossip');
  const record = workedCase('sweethearts-full-game', gossip);
  await openRecord(page, url, { ...record, table: { options: { way: 'quick' } } });
  await tap(page, /^Gossip/);
  await expect.poll(async () => (await storedGame(page)).moves[gossip]).toEqual(moves[gossip]);
});

test('a gossip is asked for a rumor, and no longer for a partner', async ({ page, url }) => {
  const { moves } = workedCase('sweethearts-full-game');
  // Late, with several rumors about, and alone on the number.
  const gossip = moves.findLastIndex(
    ({ type }, at) =>
      type === 'gossip' && moves[at - 1].type === 'roll' && moves[at + 1].type === 'read',
  );
  const record = workedCase('sweethearts-full-game', gossip);
  await openRecord(page, url, { ...record, table: { options: { way: 'quick' } } });
  const partners = page.getByRole('group', { name: 'Dance with' }).getByRole('button');
  await expect(partners.first()).toBeVisible();
  await tap(page, /^Gossip/);
  await expect(game(page)).toContainText('Which rumor will you read?');
  await expect(game(page)).not.toContainText('tap a partner');
  await expect(partners).toHaveCount(0);
  await tap(page, 'Do something else');
  await expect(game(page)).toContainText('tap a partner');
  await expect(partners.first()).toBeVisible();
});
