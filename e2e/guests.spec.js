import { editGuest, listed, picked, removeGuest, setLanguage } from './support/guests.js';
import {
  button,
  game,
  NAMES,
  playOn,
  playUntil,
  setUp,
  skipOpening,
  storedGame,
  tap,
} from './support/player.js';
import { expect, test } from './support/test.js';

const couples = (page) =>
  page
    .getByRole('list', { name: 'Guests' })
    .getByRole('listitem')
    .evaluateAll((all) =>
      all.map((item) =>
        [...item.querySelectorAll('bdi')].map((name) => name.textContent).join(' & '),
      ),
    );
const seats = async (page) => (await storedGame(page)).players.map(({ name }) => name);

async function add(page, text) {
  await page.getByLabel('Add a player').fill(text);
  await page.getByLabel('Add a player').press('Enter');
}

async function start(page) {
  await button(page, 'Start the game').click();
  await skipOpening(page);
}

async function openSeat(page, name) {
  await button(page, 'More').click();
  await button(page, /^Players/).click();
  await button(page.getByRole('dialog'), name).click();
}

test.use({ reducedMotion: 'reduce' });

test('seven guests take turns at a game for five, and the list follows who comes and goes', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'lifeboat', { names: ['Ada'], computers: 2 });
  await add(page, 'Bo, Cy, Dee, Eli, Fay, Gus');
  expect(await listed(page)).toEqual(NAMES.slice(0, 7));
  await button(page, 'A seat for Gus').click();
  await editGuest(page, 'Gus', (sheet) => button(sheet, 'Dark star').click());
  await page.reload();
  await expect.poll(() => picked(page)).toEqual(['Ada', 'Bo', 'Cy', 'Dee', 'Gus']);
  await start(page);
  expect((await storedGame(page)).players[4]).toMatchObject({ name: 'Gus', token: 14 });

  await openSeat(page, 'Ada');
  await button(page, 'Seat Fay').click();
  await openSeat(page, 'Bo');
  await button(page, /^Bo is leaving/).click();
  await openSeat(page, /^Bo/);
  await button(page, /^Someone takes this seat/).click();
  await page.getByLabel('Name').fill('Zed');
  await button(page, 'Take the seat').click();
  await expect.poll(() => seats(page)).toEqual(['Fay', 'Zed', 'Cy', 'Dee', 'Gus']);

  await page.goto(`${url}new/lifeboat/`);
  await expect.poll(() => listed(page)).toEqual(['Ada', 'Cy', 'Dee', 'Eli', 'Fay', 'Zed', 'Gus']);
  expect(await picked(page)).toContain('Eli');

  const other = await page.context().newPage();
  await other.goto(`${url}guests/`);
  await removeGuest(other, 'Cy');
  await button(other, 'Seat Bo').click();
  await expect.poll(() => listed(page)).toEqual(['Ada', 'Dee', 'Eli', 'Fay', 'Zed', 'Gus', 'Bo']);
});

test('twelve guests are six couples, who outlast a reload, a leaver and the start', async ({
  page,
  url,
}) => {
  const names = NAMES.slice(0, 12);
  await setUp(page, url, 'dance-battle', { names });
  await button(page, 'Couples').click();
  await button(page, `${names[0]}, with ${names[1]}`).click();
  await button(page, `${names[4]}, with ${names[5]}`).click();
  await expect(button(page, `${names[1]}, with ${names[5]}`)).toBeVisible();
  await button(page, 'Shuffle').click();
  await button(page, 'Done').click();
  const shuffled = await couples(page);
  await page.reload();
  await expect.poll(() => couples(page)).toEqual(shuffled);

  const [leaver, partner] = shuffled[0].split(' & ');
  await removeGuest(page, leaver);
  await add(page, 'Zed');
  expect(await couples(page)).toEqual(
    expect.arrayContaining([...shuffled.slice(1), `${partner} & Zed`]),
  );
  const final = await couples(page);
  await start(page);
  expect(await seats(page)).toEqual(final);

  await page.goto(`${url}new/sweethearts/`);
  await expect.poll(() => listed(page)).toHaveLength(12);
  await page.goto(`${url}new/dance-battle/`);
  await expect.poll(() => couples(page)).toEqual(final);
});

test('a couple typed at a party is two guests, and one line for a game master', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', { names: ['Ada & Bo', 'Cy and Dee'] });
  const typed = ['Ada & Bo', 'Cy & Dee'];
  expect(await couples(page)).toEqual(typed);
  await add(page, 'Eli & Ada');
  await expect(page.getByRole('alert')).toContainText('We already have Ada');
  await expect(page.getByLabel('Add a player')).toHaveValue('Eli & Ada');
  await page.getByLabel('Add a player').fill('');
  expect(await couples(page)).toEqual(typed);

  await page.getByRole('radio', { name: 'Game master' }).check();
  await expect.poll(() => listed(page)).toEqual(typed);
  await page.getByRole('radio', { name: 'Party' }).check();
  await button(page, 'Couples').click();
  await page.getByLabel('One couple each').check();
  await button(page, 'Done').click();
  await start(page);
  expect(await seats(page)).toEqual(['Ada', 'Bo', 'Cy', 'Dee']);
});

test('a game master’s couples do not become guests by a look at the party', async ({
  page,
  url,
}) => {
  await page.goto(`${url}new/dance-battle/`);
  await page.getByRole('radio', { name: 'Game master' }).check();
  await page.getByLabel('Add a couple').fill('Valeros & Seoni');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Party' }).check();
  await expect.poll(() => listed(page)).toEqual(['Valeros', 'Seoni']);
  await page.goto(`${url}guests/`);
  await expect(page.getByText('Add everyone once')).toBeVisible();
});

test('partners each open the cover in their language, and one may leave and come back', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', { names: ['Ada & Bo', 'Cy & Dee', 'Eli & Fay'] });
  for (const name of ['Bo', 'Dee', 'Fay']) await setLanguage(page, name, 'Deutsch');
  await start(page);

  await openSeat(page, 'Ada & Bo');
  await button(page, 'Bo').click();
  await button(page, /^Bo is leaving/).click();
  await expect(page.getByText('Bo left, and Ada will carry on alone.').first()).toBeVisible();
  await openSeat(page, 'Ada');
  await button(page, /^A partner for Ada/).click();
  await button(page, 'Join').click();
  await expect.poll(() => seats(page)).toEqual(['Ada & Bo', 'Cy & Dee', 'Eli & Fay']);

  await playUntil(page, ({ screen }) => screen === 'privacy');
  await expect(button(page, /^We’re \w+ & /)).toBeVisible();
  await tap(page, /^Wir sind \w+ & /);
  await expect(game(page)).toContainText('Nur für');
  await tap(page, 'English');
  await expect(game(page)).toContainText('Only for');
});

test('a couple who left needs its PIN to come back, and newcomers who sit down play the rematch', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', { names: ['Ada & Bo', 'Cy & Dee'], choose: ['PINs'] });
  await start(page);
  const dialog = page.getByRole('dialog');
  for (const name of ['Ada & Bo', 'Cy & Dee']) {
    await openSeat(page, name);
    await button(page, /^Both are leaving/).click();
    await openSeat(page, new RegExp(`^${name}`));
    if (name === 'Ada & Bo') await button(page, /^Both are back/).click();
    else {
      await button(page, /^Someone takes this seat/).click();
      await dialog.getByLabel('Name').fill('Fay & Ada');
      await expect(dialog.getByRole('alert')).toContainText('We already have Ada');
      await dialog.getByLabel('Name').fill('Fay & Dee');
      await button(page, 'Take the seat').click();
    }
    await button(page, 'Reset the PIN').click();
    for (const digit of '111111') await button(dialog, digit).click();
    await expect(dialog).toBeHidden();
  }
  await expect.poll(() => seats(page)).toEqual(['Ada & Bo', 'Fay & Dee']);
  await playOn(page);
  const { id } = await storedGame(page);
  await button(page, 'Rematch').click();
  await expect.poll(async () => (await storedGame(page)).id).not.toBe(id);
  const { players } = await storedGame(page);
  expect(players.flatMap(({ guests }) => guests.map(({ name }) => name))).toEqual([
    'Ada',
    'Bo',
    'Fay',
    'Dee',
  ]);

  await page.goto(`${url}players/`);
  for (const name of ['Ada', 'Bo', 'Cy', 'Dee', 'Fay'])
    await expect(page.getByRole('listitem').filter({ hasText: name })).toContainText('1 game');
  await expect(page.getByRole('main')).not.toContainText('&');
});
