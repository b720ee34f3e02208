import {
  button,
  game,
  NAMES,
  openRecord,
  playOn,
  playUntil,
  settled,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import {
  expect,
  expectTrueResult,
  installAndStopServer,
  test,
  workedCase,
} from './support/test.js';

/** Counts each player's candies from the moves alone, without the rules. */
function countBoat([deal, ...moves]) {
  const gained = moves.flatMap((move) =>
    move.type === 'board' ? move.color : (move.rescued ?? []),
  );
  const lost = moves.flatMap((move) =>
    ['overboard', 'last'].includes(move.type) ? move.color : (move.colors ?? []),
  );
  return deal.colors.map(
    (own) =>
      gained.filter((color) => color === own).length - lost.filter((color) => color === own).length,
  );
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const seats of [3, 5]) {
    test(`${seats} players finish with the server stopped, passing the device once each`, async ({
      page,
      host,
    }) => {
      await installAndStopServer(page, host);
      await startGame(page, host.url, 'lifeboat', { names: NAMES.slice(0, seats) });
      const presses = await playOn(page);
      const { moves } = await expectTrueResult(page);
      expect((await shownResult(page)).scores).toEqual(countBoat(moves));
      expect(presses.filter(({ screen }) => screen === 'privacy')).toHaveLength(seats);
      // These are all the taps to the result, with those that the host would make by itself.
      if (seats === 3) expect(presses.length).toBeLessThanOrEqual(80);
    });
  }
});

test('the table edits one proposal, which survives a reload, or gives up and takes turns', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', 37));
  for (const name of ['red', 'red', /^Leave behind/, 'green', '2 red: put one back'])
    await tap(page, name);
  await page.reload();
  await expect(game(page)).toContainText('Rescued: 1 of 8');
  await expect(button(page, /^Leave behind/)).toContainText('1 of 4');
  await expect(button(page, 'Agreed')).toBeDisabled();
  await tap(page, 'We can’t agree');
  await expect(page.getByRole('heading', { name: 'Cy, rescue one' })).toBeVisible();
  for (let turn = 0; turn < 8; turn++) await tap(page, 'yellow');
  await expect(page.getByRole('heading', { name: 'Cy, leave one behind' })).toBeVisible();
  for (let turn = 0; turn < 4; turn++) await tap(page, 'red');
  expect((await storedGame(page)).moves.at(-1)).toEqual({
    type: 'survivors',
    rescued: Array(8).fill('yellow'),
    drowned: Array(4).fill('red'),
    inTurns: true,
  });
});

test('the last candy can be undone, and no owner shows until then', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', -1));
  await playUntil(page, ({ label }) => label === 'Count the survivors');
  await expect(page.getByRole('img', { name: /^owns/ })).toHaveCount(0);
  await tap(page, 'Undo', page);
  await tap(page, workedCase('lifeboat-shared-win').moves.at(-1).color);
  await tap(page, 'Count the survivors');
  await expect(page.getByText('Everybody point at who you think it is!')).toBeVisible();
  await expect(page.getByRole('img', { name: /^owns/ })).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeDisabled();
  await tap(page, 'Show us');
  await expect(page.getByRole('img', { name: /^owns/ })).toHaveCount(1);
  await playUntil(page, ({ label }) => label === 'See the result');
  await expect(page.getByText(/tie for second with 4, and share the win/)).toBeVisible();
  await expect(page.getByText('Too many!', { exact: true })).toHaveCount(1);
  await playOn(page);
  await expect(page.getByRole('heading', { name: 'Cy and Dee share the win' })).toBeVisible();
});

test('a candy is tapped where it lies, the crown follows, and no player has a color', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', 1));
  await playUntil(page, ({ screen }) => screen === 'table');
  const [boat, water] = ['In the lifeboat', 'In the water'].map((name) =>
    page.getByRole('list', { name }),
  );
  const crowned = boat.getByRole('listitem').filter({ hasText: '2nd' });
  await expect(crowned).toHaveCount(0);
  for (const color of ['red', 'red', 'green']) await tap(page, color, water);
  await expect(crowned).toHaveText(/1\sgreen/);
  await expect(boat.getByRole('button')).toHaveCount(0);

  const fills = await page
    .getByRole('list', { name: 'Players' })
    .locator('.body')
    .evaluateAll((bodies) => bodies.map((body) => getComputedStyle(body).fill));
  expect(fills).toEqual(Array(4).fill('rgb(95, 240, 220)'));
});

test.describe(() => {
  test.use({ isByHand: false });

  test('misfortune strikes and passes with no tap', async ({ page, url }) => {
    const { moves } = workedCase('lifeboat-shared-win');
    const storm = moves.findIndex(({ type }) => type === 'misfortune');
    await openRecord(page, url, workedCase('lifeboat-shared-win', storm - 1));
    await playUntil(page, ({ label }) => label === 'Face the storm');
    const slowly = { timeout: 15_000 };
    await expect(page.getByRole('img', { name: /^Lost to misfortune: 1 / })).toHaveCount(4, slowly);
    await expect(page.getByRole('banner')).toContainText('Round 1 of 5');
    await expect(page.getByRole('heading', { name: 'Dee, pick a worker' })).toBeVisible(slowly);
  });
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

test('a plan has a proposer, an objector takes it over, and one clock advises', async ({
  page,
  url,
}) => {
  await page.clock.install();
  await openRecord(page, url, workedCase('lifeboat-shared-win', 37));
  const [heading, clock] = [game(page).locator('h2'), page.getByRole('timer')];
  await expect(heading).toHaveText('Cy, make a plan');
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('button', { name: /pause/i })).toHaveCount(1);
  await tap(page, 'Pause', page);
  await page.clock.fastForward(600_000);
  await page.reload();
  await expect(clock).toHaveText(/^1:[23]\d$/);
  await tap(page, /^Resume/, page);

  for (const color of [...Array(8).fill('yellow'), ...Array(4).fill('red')]) await tap(page, color);
  await expect(button(page, /objects!$/)).toHaveText([/Ada/, /Bo/, /Dee/]);
  await tap(page, /Bo objects!$/);
  await expect(heading).toHaveText('Bo objects!');
  for (const name of ['8 yellow: put one back', 'green']) await tap(page, name);
  await expect(heading).toHaveText('Bo has a plan. Who objects?');

  await page.clock.fastForward(600_000);
  await expect(clock).toHaveText('0:00');
  await expect(game(page)).toContainText('Agree now, or take turns.');
  expect((await storedGame(page)).moves).toHaveLength(37);
  await tap(page, 'Agreed');
  await expect(clock).toHaveCount(0);
  expect((await storedGame(page)).moves.at(-1).rescued).toContain('green');
});
