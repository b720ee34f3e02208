import { watchPad } from './support/pads.js';
import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playUntil,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, test, workedCase } from './support/test.js';
import { LONG_NAMES } from './support/tour.js';

const DOCK_KEYS = '.controls [role=group] button';
const PIN_KEYS = '.keys button';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.install());

/** A worked case whose first player has a long name, and whose banner says so until the next entry. */
async function openWithBanner(page, url, record) {
  await openRecord(page, url, record);
  for (const name of ['More', 'Players']) await tap(page, name, page);
  await tap(page, new RegExp(`^${record.players[0].name}`), page.getByRole('dialog'));
  await page.getByRole('textbox', { name: 'Name' }).fill(LONG_NAMES[0]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('complementary')).toContainText(LONG_NAMES[0]);
}

async function tapAll(page, ...names) {
  for (const name of names) await tap(page, name);
}

test('the d20 pad stays put', async ({ page, url }) => {
  await openWithBanner(page, url, {
    ...workedCase('dance-battle-four-couples', 2),
    table: { realDice: true, options: { gameMaster: true } },
  });
  const pad = await watchPad(page, DOCK_KEYS);
  await tap(page, '17');
  await pad.check();
  await pad.finishWith('17');
  expect((await storedGame(page)).moves[2].values).toEqual([17, 17]);
  await button(page, 'Dance on').waitFor();
});

test('the pads for fingers and the d10 stay put', async ({ page, url }) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 4),
    table: { realDice: true, options: { way: 'fingers' } },
  });
  await tap(page, 'Count to three');
  const pad = await watchPad(page, DOCK_KEYS);
  for (const keys of ['2', '229']) {
    await tapAll(page, ...keys);
    await pad.check();
  }
  await pad.finishWith('2');
});

test('the pad for a roll-off stays put', async ({ page, url }) => {
  const { moves, ...record } = workedCase('sweethearts-crowded-roll-offs');
  const first = moves.findIndex(({ type }) => type === 'roll-off');
  await openWithBanner(page, url, {
    ...record,
    moves: moves.slice(0, first),
    table: { realDice: true, options: { way: 'fingers' } },
  });
  const pad = await watchPad(page, DOCK_KEYS);
  await tapAll(page, '5', '6');
  await pad.check();
  await pad.finishWith('7');
});

test('the pad for a secret number stays put', async ({ page, url }) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 4),
    table: { options: { way: 'pass' } },
  });
  await tap(page, 'Pick numbers');
  await openCover(page);
  const pad = await watchPad(page, '.question [role=group] button');
  await tap(page, '3');
  await pad.check();
});

test('the pad for counting candies stays put', async ({ page, url }) => {
  await openRecord(page, url, workedCase('v2-lifeboat-real-candies', -1));
  await playUntil(page, ({ label }) => label === 'Count the survivors');
  await tap(page, 'Count the survivors');
  const pad = await watchPad(page, DOCK_KEYS);
  await tapAll(page, '2', '9', '4');
  await pad.check();
  await pad.finishWith('8');
  await pad.check();
});

test('the scoresheet’s keypad stays put', async ({ page, url }) => {
  await openWithBanner(page, url, {
    format: 'parlour-game',
    version: 2,
    game: 'scoresheet',
    players: [{ name: 'Ada' }, { name: 'Bo' }],
    rules: { rounds: 1 },
    moves: [],
  });
  const pad = await watchPad(page, DOCK_KEYS);
  await tapAll(page, '5', 'Plus', 'Enter');
  await pad.check();
  await tapAll(page, '5', 'Enter', '7');
  await pad.check();
  await pad.finishWith('Enter');
  await expect(game(page)).toContainText('That was round 1, the last');
});

test('the PIN pad stays put, on a cover and in a dialog', async ({ page, url }) => {
  const enter = async (pin) => {
    for (const digit of pin) await tap(page, digit, page.getByRole('group', { name: 'PIN' }));
  };
  await startGame(page, url, 'lifeboat', {
    names: [LONG_NAMES[0], ...NAMES.slice(1, 3)],
    choose: ['PINs'],
  });
  await openCover(page);
  const pad = await watchPad(page, PIN_KEYS);
  for (const pin of ['507', '508']) {
    await enter(pin);
    await pad.check();
  }
  await enter('507507');
  for (const name of ['More', 'Players', /^Maximiliana/, /is leaving/]) await tap(page, name, page);
  for (const name of ['More', 'Players', /^Maximiliana/, /^Someone takes this seat/])
    await tap(page, name, page);
  await page.getByRole('textbox', { name: 'Name' }).fill('Dee');
  await page.keyboard.press('Enter');
  const inDialog = await watchPad(page, `dialog ${PIN_KEYS}`);
  await enter('111');
  await inDialog.check();
});

test('the pad for a correction stays put while it asks about what is dropped', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 4),
    table: { realDice: true, options: { way: 'fingers' } },
  });
  await tapAll(page, 'Count to three', ...'19349');
  await tap(page, 'Cy', page.getByRole('group', { name: 'Dance with' }));
  await tap(page, 'Correct The d10: 9');
  const pad = await watchPad(page, 'dialog [role=group] button');
  await pad.finishWith('1', page.getByRole('dialog'));
  await expect(button(page, 'Correct and drop')).toBeVisible();
  await pad.check();
});
