import { readRecord } from '../src/lib/records/reader';
import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, test, workedCase } from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const dialog = (page) => page.getByRole('dialog').last();
const announcement = (page) => page.getByRole('complementary').getByRole('status');

async function inMore(page, ...names) {
  await tap(page, 'More', page);
  for (const name of names) await tap(page, name, dialog(page));
}

async function submitName(page, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
}

for (const [name, moveCount] of [
  ['sweethearts-full-game', 40],
  ['lifeboat-shared-win', 25],
  ['dance-battle-four-couples', 15],
]) {
  test(`${name} is finished now, and gets its whole ending`, async ({ page, url }) => {
    await openRecord(page, url, workedCase(name, moveCount));
    await inMore(page, 'End early', /^Finish now/);
    const presses = await playOn(page);
    const { moves } = await expectTrueResult(page);
    // Only the host plays between the tap and the end.
    const closing = moves.slice(
      moveCount,
      moves.findIndex(({ type }) => type === 'end'),
    );
    expect(closing.filter(({ type, byHost }) => !byHost && type !== 'dice')).toEqual([]);
    expect(presses.filter(({ screen }) => screen === 'result').length).toBeGreaterThan(0);
    await expect(game(page)).toContainText('The game ended early.');
    await page.goto(`${url}games/`);
    await expect(page.getByRole('list', { name: 'History' })).toContainText(/win/);
  });
}

test('the last round is called, called off, called again and played out', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', 35));
  await inMore(page, 'End early', /^Make this the last round/);
  await inMore(page, 'End early', /^Play on after all/);
  await inMore(page, 'End early', /^Make this the last round/);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Round 1 of 5, the last');
  await playOn(page);
  const { moves } = await expectTrueResult(page);
  expect(moves.slice(-6, -3).map(({ type }) => type)).toEqual(['misfortune', 'end', 'last']);
});

test('a game that is too young for a result is dropped', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', 5));
  await inMore(page, 'End early');
  await button(page, /^Drop this game/).click();
  await page.getByRole('link', { name: 'Your games', exact: true }).click();
  await expect(page.getByText('No game is in progress')).toBeVisible();
});

test('a new name and token show at once, in old log lines too, and reach the roster', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3) });
  await playUntil(page, ({ count }) => count === 10);
  await inMore(page, 'Players', 'Bo', 'Dark star');
  await submitName(page, ' cy ');
  await expect(dialog(page)).toContainText('We already have Cy');
  await submitName(page, 'Beau');
  await expect(announcement(page)).toContainText(
    'Bo has been renamed Beau. Beau has a new character.',
  );
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Beau');
  for (const name of ['Scoresheet', 'Log']) await tap(page, name, page);
  await expect(dialog(page)).toContainText('Beau pulls');
  await page.goto(`${url}players/`);
  await expect(page.getByRole('listitem')).toHaveText([/Ada/, /Beau/, /Cy/]);
});

test('someone leaves in mid-hand-off, and a newcomer needs the seat’s PIN to see its secrets', async ({
  page,
  url,
}) => {
  const enter = async (pin) => {
    for (const digit of pin) await tap(page, digit, page.getByRole('group', { name: 'PIN' }));
  };
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['Dash', 'PINs'] });
  await openCover(page);
  await enter('507507');
  await inMore(page, 'Players', 'Ada', /^Ada is leaving/);
  await expect(page.getByRole('heading', { name: 'Pass the device to Bo' })).toBeVisible();
  await expect(announcement(page)).toContainText('Ada has left');
  await expect(button(announcement(page), 'OK')).toHaveCount(0);
  await playUntil(page, ({ screen }) => screen === 'table');

  await inMore(page, 'Players', /^Ada/, /^Someone takes this seat/);
  await submitName(page, 'Dee');
  await expect(dialog(page)).toContainText(
    /Dee, enter this seat’s PIN\s*The three digits that Ada chose/,
  );
  await enter('111');
  await expect(dialog(page)).toContainText('That’s not it');
  await enter('507');
  await expect(page.getByRole('heading', { name: 'Pass the device to Dee' })).toBeVisible();
  await page.reload();
  await openCover(page);
  await enter('507');
  await expect(screenOf(page, 'secret')).toContainText(
    `Your color is ${(await storedGame(page)).moves[0].colors[0]}`,
  );
  await tap(page, 'Done');
  await expect(announcement(page)).toContainText('Dee has taken over from Ada.');
  await tap(page, 'My secrets', page);
  await tap(page, 'Dee', dialog(page));
  await expect(screenOf(page, 'privacy')).toContainText('Someone took this seat over');
});

test('a player who left before choosing a PIN comes back by a logged reset', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 3), choose: ['PINs'] });
  await inMore(page, 'Players', 'Cy', /^Cy is leaving/);
  await inMore(
    page,
    'Players',
    /^Cy/,
    /^Someone takes this seat/,
    'Take the seat',
    'Reset the PIN',
    ...'123123',
  );
  await expect(announcement(page)).toContainText('Cy has taken the seat back');
  const { notes, players } = await storedGame(page);
  expect(notes.map(({ kind }) => kind)).toEqual(['left', 'pin-reset', 'took-seat']);
  expect([players[2].computer, players[2].leavers]).toEqual([undefined, undefined]);
});

test('a late guest is seated when the round ends, and is in the result and the rematch', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 8),
    rules: { rounds: 2 },
    table: { options: { way: 'quick' } },
  });
  await inMore(page, 'Players', /^Add a late guest/);
  await submitName(page, 'Eli');
  await expect(announcement(page)).toContainText('Eli has arrived');
  await expect(page.getByRole('list', { name: 'Players' })).not.toContainText('Eli');
  await playOn(page);
  await expectTrueResult(page);
  expect((await shownResult(page)).scores).toHaveLength(5);
  await button(page, 'Rematch').click();
  await expect(screenOf(page, 'privacy')).toContainText('4 more after this');
});

test('fingers and a real d10 are corrected by tapping them, after saying what is dropped', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 4),
    table: { realDice: true, options: { way: 'fingers' } },
  });
  await tap(page, 'Count to three');
  for (const number of '123') await tap(page, number);
  await tap(page, 'Correct Bo’s number: 2');
  await tap(page, '9', dialog(page));
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/Bo\s*9/);
  for (const name of ['4', '9']) await tap(page, name);
  await tap(page, 'Cy', page.getByRole('group', { name: 'Dance with' }));

  await tap(page, 'Scoresheet', page);
  for (const name of ['Correct The d10: 9', '1']) await tap(page, name, dialog(page));
  await expect(dialog(page)).toContainText(/Bo asks Cy[^]*The last move no longer fits/);
  await tap(page, 'Correct and drop', dialog(page));
  await expect(page.getByRole('heading', { name: '1! Ada is up' })).toBeVisible();
  expect((await storedGame(page)).moves.slice(4).map((move) => move.number ?? move.value)).toEqual([
    1, 9, 3, 4, 1,
  ]);
});

test('a real d20 is corrected after a computer player has danced', async ({ page, url }) => {
  await openRecord(page, url, {
    ...workedCase('dance-battle-four-couples'),
    players: [{ name: 'Ada' }, { name: 'Bolt', computer: true }],
    moves: [{ type: 'place', squares: [1, 16] }],
    table: { realDice: true, options: { gameMaster: true } },
  });
  for (const name of ['Dance on', /Promenade/, '2', '15', 'Dance on', 'Dance on'])
    await tap(page, name);
  await button(page, 'Pick squares').waitFor();
  const { moves } = await storedGame(page);
  await tap(page, 'Correct Die 1 for Ada: 2');
  await tap(page, '12', dialog(page));
  expect((await storedGame(page)).moves).toEqual(moves.with(2, { ...moves[2], values: [12, 15] }));
  await expect(game(page)).toContainText('12 + 4 = 16');
});

test('the judges stop the Duel to give their ruling, and a rematch of an old game has them', async ({
  page,
  url,
}) => {
  await openRecord(page, url, workedCase('v2-dance-battle-judges-share-the-win'));
  await expect(game(page)).toContainText(
    /Everyone shares the win\s*The judges could not separate them/,
  );

  const judged = workedCase('v2-dance-battle-judges');

  const { events } = (await readRecord(judged)).position;
  await openRecord(
    page,
    url,
    workedCase('v2-dance-battle-judges', events.find(({ type }) => type === 'judged').at + 1),
  );
  await tap(page, 'Dance on');
  await tap(page, 'Dance on');
  await expect(game(page)).toContainText(/The judges step in\s*After three rounds with nobody out/);

  await openRecord(page, url, workedCase('dance-battle-four-couples'));
  await button(page, 'Rematch').click();
  await expect.poll(async () => (await storedGame(page)).rules.judges).toBe(true);
});
