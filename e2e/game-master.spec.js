import {
  button,
  game,
  openCover,
  openOptions,
  playOn,
  setUp,
  skipOpening,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, test } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const NAMES = ['Valeros & Seoni', 'Lord Bartleby & Lady Lucrezia Voinum', 'Baron & Baroness'];

test('a game master plays their own book, couples and squares to the end', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', {
    names: NAMES,
    choose: ['Game master', 'Place the couples', 'Real dice'],
  });
  for (const name of NAMES.slice(1)) {
    const couple = page.locator('details', { hasText: name });
    await couple.locator('summary').click();
    await couple.getByLabel('The game master').check();
  }
  await button(page, 'Lady Lucrezia Voinum’s Intelligence modifier: more').click();
  await button(page, 'Extra bonus: more').first().click();
  await expect(
    page.getByText('Dexterity +2, Intelligence +3, nobility +0 and extra +1'),
  ).toContainText('of +6');

  await button(page, 'Type or paste a table').click();
  await page.getByLabel('Name of the table').fill('Zeitgeist');
  await page.getByLabel(/^Paste from/).fill('Curtsy,5,2\nSpin, Double,15,9');
  await button(page, 'Save and use').click();
  await expect(page.getByText(/^Row 2, “Spin, Double,15,9”/)).toBeVisible();
  await page.getByLabel(/^Paste from/).fill('Name,DC,Gold value,Fame\nCurtsy,5,50,2');
  for (const name of ['Save and use', 'Fame']) await button(page, name).click();
  await expect(page.getByLabel('Points in row 1')).toHaveValue('2');
  await page.getByLabel(/^Paste from/).fill('Curtsy\nLift,8,2');
  await button(page, 'Save and use').click();
  await expect(page.getByText('Left out: “Curtsy”.')).toBeInViewport();
  await page.getByLabel(/^Paste from/).fill('Curtsy - DC 5 - 2\n<b>Spin</b> - DC 15');
  await button(page, 'Save and use').click();
  await expect(page.getByText('Row 2: how many points is <b>Spin</b> worth?')).toBeVisible();
  await page.reload();
  await button(page, 'Finish your table').click();
  await page.getByLabel('Points in row 2').fill('9');
  await button(page, 'Save and use').click();
  await expect(page.getByLabel('Zeitgeist')).toBeChecked();
  await button(page, 'Start the game').click();
  await skipOpening(page);

  // The second tap on square 5 lifts its couple off again.
  for (const square of [5, 5, 3, 1, 2]) await tap(page, new RegExp(`^Square ${square},`));
  for (const name of ['Dance on', 'App rolls for your 2 lone couples']) await tap(page, name);
  await expect(game(page)).toContainText(/Valeros & Seoni, (pick|your|dazzle|take)/);
  await tap(page, /<b>Spin<\/b>/);
  await expect(game(page)).toContainText('Tap Valeros’s d20.');
  for (const name of ['12', '3', 'Dance on']) await tap(page, name);
  await expect(game(page)).toContainText('2 couples dance alone');
  for (const name of ['Dance on', 'Pick squares']) await tap(page, name);
  await openCover(page);
  for (const name of [/^Square 2,/, 'Lock it in', 'I’m the game master']) await tap(page, name);
  for (const name of [/^Square 2,/, /^Square 7,/, /^Baron/, /^Square 5,/, 'Lock them in'])
    await tap(page, name);
  const { moves, rules } = await storedGame(page);
  expect(rules).toMatchObject({ judges: false, suddenDeath: false });
  expect(rules.maneuvers).toEqual([
    { name: 'Curtsy', dc: 5, points: 2 },
    { name: '<b>Spin</b>', dc: 15, points: 9 },
  ]);
  expect([moves[0].squares, moves.slice(-3).map(({ square }) => square)]).toEqual([
    [3, 1, 2],
    [2, 2, 5],
  ]);

  await tap(page, 'Dance on');
  for (let couple = 0; couple < 2; couple++)
    for (const name of [/Curtsy/, '10', '10', 'Dance on']) await tap(page, name);
  await expect(game(page)).toContainText('describe the battle');
  await playOn(page);
  await expectTrueResult(page);
  await expect(
    page.getByRole('heading', { name: /^A win for .*(Seoni|Voinum|Baroness)$/ }),
  ).toBeVisible();
});

test('a game master pastes their couples, and changes bonuses during play', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', { names: ['Valeros & Seoni'], choose: ['Real dice'] });
  const sheet = (dex) =>
    `Name\tDex\tInt\tHP\nValeros\t3\t0\t30\nSeoni\t2\t1\t18\nLord Basri\t${dex}\t0\t9\nLady Vey\t0\t2\t9`;
  await page.getByLabel(/^Add a (player|couple)$/).evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, sheet(14));
  await expect(page.getByText(/^Row 4: Dexterity 14 looks like an ability score/)).toBeVisible();
  await button(page, 'Start the game').click();
  await expect(page.getByLabel('What you pasted')).toHaveValue(sheet(14));
  await page.getByLabel('What you pasted').fill(sheet('+4'));
  await button(page, 'Read it again').click();
  await expect(page.getByText('Column left out: “HP”.')).toBeVisible();
  await expect(page.getByText('Lord Basri & Lady Vey: DMB +6')).toBeVisible();

  await page.reload();
  await page.getByText('Valeros & Seoni: DMB +4').click();
  await button(page, 'Swap the partners').first().click();
  await expect(page.getByRole('group', { name: 'Seoni’s Dexterity' })).toContainText('+2');
  await expect(page.getByRole('group', { name: 'Valeros’s Intelligence' })).toContainText('+0');
  await button(page, 'Swap the partners').first().click();

  await openOptions(page);
  await button(page, 'Type or paste a table').click();
  await page.getByLabel(/^Paste from/).fill('Whisk DC 18\nBow DC 5\nLift DC 20');
  await button(page, 'Read this table').click();
  await expect(page.getByLabel('Points in row 1')).toHaveValue('7');
  await button(page, 'Number them for me').click();
  await expect(page.getByLabel('Points in row 3')).toHaveValue('8');
  await button(page, 'Save and use').click();
  await button(page, 'Add a computer player').click();
  await page.getByLabel('Gentle').check();
  await page.getByLabel(/^\s*Place the couples/).check();
  await button(page, 'Start the game').click();
  await skipOpening(page);
  for (const square of [1, 2, 16]) await tap(page, new RegExp(`^Square ${square},`));

  const grant = async () => {
    await tap(page, 'Bonuses');
    await expect(button(page, 'Apply')).toBeDisabled();
    await button(page, /Valeros & Seoni: more$/).dblclick();
    await button(page, /Lady Vey: less$/).click();
    await expect(page.getByRole('dialog')).toContainText('DMB +6, was +4');
    await tap(page, 'Apply', page);
  };
  const moves = async () => (await storedGame(page)).moves.slice(1);
  const bonuses = [
    { type: 'bonus', player: 0, bonus: 2 },
    { type: 'bonus', player: 1, bonus: -1 },
  ];
  await grant();
  expect(await moves()).toEqual(bonuses);
  await tap(page, 'Undo', page);
  expect(await moves()).toEqual([]);

  // Between the two real dice, a bonus still counts for both.
  for (const name of ['Dance on', /Whisk/, '12']) await tap(page, name);
  await grant();
  await page.reload();
  await tap(page, '11');
  await expect(game(page)).toContainText(/12 \+ 6 = 18.*11 \+ 6 = 17/s);
  await tap(page, /Die 2 for Valeros/);
  await tap(page, '13', page.getByRole('dialog'));
  await expect(game(page)).toContainText('13 + 6 = 19');
  expect((await moves()).slice(0, 4)).toMatchObject([{ dc: 18 }, ...bonuses, { values: [12, 13] }]);
});
