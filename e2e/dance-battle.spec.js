import { maneuverAt } from '../src/lib/games/dance-battle/maneuvers';
import {
  button,
  game,
  NAMES,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  settled,
  setUp,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, goOffline, test, workedCase } from './support/test.js';

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const seats of [2, 16]) {
    test(`${seats} couples finish with the server stopped`, async ({ page, host }) => {
      await goOffline(page, host);
      await startGame(page, host.url, 'dance-battle', { names: NAMES.slice(0, seats) });
      await playOn(page);
      const { rules } = await expectTrueResult(page);
      expect(rules.suddenDeath).toBe(seats > 6);
    });
  }
});

test('a worked case with house rules, played with real dice, gets its known result', async ({
  page,
  url,
}) => {
  const record = workedCase('dance-battle-house-rules');
  await openRecord(page, url, {
    ...record,
    moves: record.moves.slice(0, 1),
    table: { realDice: true },
  });
  for (;;) {
    const presses = await playUntil(
      page,
      ({ label }) => !/^(I’m |Pick squares|Begin the)/.test(label),
    );
    const text = await game(page).innerText();
    if (text.includes('The music stops')) break;
    // The app may ask in another order than the record has, so each couple's moves are counted apart.
    const player = NAMES.indexOf(
      text
        .match(/Only for (\w+)|(\w+), (?:pick|push)/)
        .slice(1)
        .find(Boolean),
    );
    const own = ({ moves }) => moves.filter((move) => move.player === player);
    const [move, dice] = own(record).slice(own(await storedGame(page)).length);
    if (move.type === 'maneuver') {
      await tap(page, new RegExp(`${maneuverAt(move.dc).name} DC ${move.dc} `));
      for (const value of dice.values) await tap(page, String(value));
    } else await tap(page, new RegExp(`^Square ${move.square},`));
    if (await screenOf(page, 'secret').count()) {
      expect(presses.at(-1).screen).toBe('privacy');
      await tap(page, 'Lock it in');
    }
  }
  await playOn(page);
  expect(await shownResult(page)).toEqual({
    scores: record.expect.scores,
    winners: record.expect.winners,
  });
});

test('the list gives exact chances and the score to beat, and a roll is spelled out', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('dance-battle-four-couples', 15),
    table: { realDice: true },
  });
  await expect(page.getByText('Score to beat: 6.')).toBeVisible();
  await expect(button(page, /Box Step/)).toHaveText(/both pass 90.75% · one\s7%\s*0%\s*beats 6/);
  for (const name of [/Promenade/, '1', '11']) await tap(page, name);
  await expect(game(page)).toContainText('11 + 4 − 4 = 11');
});

test('a game master’s couples and shields go into the game, and the couples are remembered', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'dance-battle', {
    names: ['Heroes', 'Rivals'],
    choose: ['Game master', 'Both or nothing'],
  });
  await page.getByText('Heroes: DMB +4').click();
  await page.getByLabel('First partner').first().fill('Seelah');
  for (const name of ['Dexterity: more', 'Trained in nobility: more'])
    await button(page, name).click();
  await button(page.getByRole('group', { name: 'Conflict floor' }), /^Square 2,/).click();
  await button(page, 'Start the game').click();
  await settled(page);
  expect(await storedGame(page)).toMatchObject({
    players: [
      { name: 'Heroes', dex: 3, nobility: 1, partners: ['Seelah', ''] },
      { name: 'Rivals' },
    ],
    rules: { scoring: 'both', shields: [[6, 7, 10, 11], [6], [2]] },
  });
  await page.goto(`${url}new/dance-battle/`);
  await expect(page.getByText('Heroes: DMB +6')).toBeVisible();
});
