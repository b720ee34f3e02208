import { englishTranslator } from '../scripts/messages/catalogs';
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
import {
  expect,
  expectTrueResult,
  installAndStopServer,
  test,
  workedCase,
} from './support/test.js';

const t = englishTranslator();

test.use({ reducedMotion: 'reduce' });

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const seats of [2, 16]) {
    const tag = seats === 16 ? ' @long' : '';
    test(`${seats} couples finish with the server stopped${tag}`, async ({ page, host }) => {
      await installAndStopServer(page, host);
      await startGame(page, host.url, 'dance-battle', { names: NAMES.slice(0, seats) });
      await playOn(page);
      const { rules } = await expectTrueResult(page);
      expect(rules.suddenDeath).toBe(seats > 6);
    });
  }
});

test('a worked case with house rules, played with real dice, gets its known result @long', async ({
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
      ({ label }) => !/^(We’re |Pick squares|Begin the|Dance on)/.test(label),
    );
    const text = await game(page).innerText();
    if (text.includes('The music stops')) break;
    // The app may ask in another order than the record has, so each couple's moves are counted apart.
    const player = NAMES.indexOf(
      text
        .match(/Only for (\w+)|(\w+) & partner, (?:pick|push|your dance|dazzle|take the)/)
        .slice(1)
        .find(Boolean),
    );
    const own = ({ moves }) => moves.filter((move) => move.player === player);
    const [move, dice] = own(record).slice(own(await storedGame(page)).length);
    if (move.type === 'maneuver') {
      const name = t('dance-battle.maneuver', { dc: move.dc });
      await tap(page, new RegExp(`${name} DC ${move.dc} `));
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

test('the list gives the chance to beat the lowest score, and a roll is spelled out', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('dance-battle-four-couples', 15),
    table: { realDice: true },
  });
  await expect(page.getByText('Score to beat: 6.')).toBeVisible();
  await expect(button(page, /Box Step/)).toHaveText(/1 pt\s*0%\s*both 91%, one 7%/);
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
  await page.getByRole('textbox', { name: 'First partner' }).fill('Seelah');
  for (const name of ['Seelah’s Dexterity modifier: more', /nobility\): more/])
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

test('a small phone shows every maneuver at once', async ({ page, url }) => {
  await openRecord(page, url, workedCase('dance-battle-four-couples', 15));
  const maneuvers = page.getByRole('group', { name: 'Maneuvers' }).getByRole('button');
  await expect(maneuvers).toHaveCount(11);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(maneuvers.last()).toBeInViewport({ ratio: 1 });
    expect(
      await page.locator('.controls').evaluate((box) => box.scrollWidth - box.clientWidth),
    ).toBe(0);
  }
});

test.describe(() => {
  test.use({ isByHand: false, reducedMotion: 'no-preference' });

  test('the host rolls and moves on, and the floor acts out a battle', async ({ page, url }) => {
    await openRecord(page, url, {
      ...workedCase('dance-battle-four-couples'),
      players: ['Ada', 'Bo', 'Cy'].map((name, seat) => ({
        name,
        dex: seat === 1 ? -5 : 10,
        int: 10,
      })),
      rules: {},
      moves: [
        { type: 'place', squares: [1, 3, 16] },
        ...[0, 1, 2].flatMap((player) => [
          { type: 'maneuver', player, dc: 6 },
          { type: 'dice', player, values: [9, 9] },
        ]),
        ...[2, 2, 15].map((square, player) => ({ type: 'step', player, square })),
        { type: 'maneuver', player: 0, dc: 24 },
        { type: 'dice', player: 0, values: [9, 9] },
      ],
    });
    await page.evaluate(() => {
      window.acted = new Set();
      addEventListener('animationstart', ({ animationName }) =>
        window.acted.add(animationName.split('-').at(-1)),
      );
    });
    await tap(page, /Box Step/);
    await expect(game(page).locator('h2')).toContainText('Cy & partner, ');
    expect(await page.evaluate(() => [...window.acted])).toEqual(
      expect.arrayContaining(['sway', 'leave']),
    );
    await expect(
      game(page)
        .locator('li', { hasText: /Bo.*, leaving/ })
        .locator('.couple'),
    ).toHaveCSS('opacity', '0');
    await tap(page, 'Auto-dance this couple');
    await expect(screenOf(page, 'privacy')).toBeVisible();
  });
});
