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

const MASTERED = { options: { gameMaster: true } };

test.use({ reducedMotion: 'reduce' });

/** Opens a game, and goes on to its next choice. */
async function openTurn(page, url, record) {
  await openRecord(page, url, record);
  await playUntil(page, ({ label }) => !/^(Dance on|Begin the Duel)$/.test(label));
}

/** Runs in the page. What a sighted player has to read, header and toolbar included. */
function wordsOnScreen() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [];
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (
      parent.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !parent.closest('.sr-only, #svelte-announcer')
    )
      words.push(...data.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)));
  }
  return words;
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const seats of [2, 16]) {
    const tag = seats === 16 ? ' @long' : '';
    test(`${seats} guests finish with the server stopped${tag}`, async ({ page, host }) => {
      await installAndStopServer(page, host);
      await startGame(page, host.url, 'dance-battle', { names: NAMES.slice(0, seats) });
      await playOn(page);
      const { rules } = await expectTrueResult(page);
      expect(rules).toMatchObject({ firstRound: 6, leaderLast: true, suddenDeath: seats > 12 });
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
    table: { ...MASTERED, realDice: true },
  });
  for (;;) {
    const presses = await playUntil(
      page,
      ({ label }) => !/^(We’re |I’m |Pick squares|Begin the|Dance on)/.test(label),
    );
    const text = await game(page).innerText();
    if (text.includes('The music stops')) break;
    // The app may ask in another order than the record has, so each couple's moves are counted apart.
    const player = NAMES.indexOf(
      text
        .match(/Only for (\w+)|(\w+), (?:back a|pick|push|your dance|dazzle|take the)/)
        .slice(1)
        .find(Boolean),
    );
    if (text.includes('back a winner')) {
      await tap(page, 'Just watch');
      continue;
    }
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

test('a party gets three maneuvers, and the rest with their odds one tap away', async ({
  page,
  url,
}) => {
  await openTurn(page, url, {
    ...workedCase('dance-battle-four-couples', 15),
    table: { realDice: true },
  });
  await expect(page.getByText('Score to beat: 6.')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Maneuvers' }).getByRole('button')).toHaveText([
    /Safe\s+Whisk\s+Up to 14 pts\s+Toss-up/,
    /Bold/,
    /Wild/,
  ]);
  await tap(page, 'All maneuvers');
  await expect(button(page, /Box Step/)).toHaveText(/1 pt\s*0%\s*both 91%, one 7%/);
  for (const name of [/Promenade/, '1', '11']) await tap(page, name);
  await expect(game(page).locator('h2')).toContainText('what went wrong?');
  await expect(page.locator('.swing')).toHaveText('−4');
  await expect(page.getByRole('img', { name: 'fails' })).toHaveCount(2);
});

test('a game master gets the sums, and a log that is read from the top', async ({ page, url }) => {
  const table = { ...MASTERED, realDice: true };
  await openTurn(page, url, { ...workedCase('dance-battle-four-couples', 15), table });
  for (const name of [/Promenade/, '1', '11']) await tap(page, name);
  await expect(page.locator('.sum').last()).toHaveText('11 + 4 − 4 = 11');
  const log = page.getByRole('list', { name: 'Dances and battles' });
  await expect(log).not.toContainText(/Out:|Lowest:/);
  await button(log, /Die 2/).click();
  await log.evaluate((list) => list.scrollTo(0, 200));
  await button(page.getByRole('dialog'), '12').click();
  await expect(log.getByRole('listitem').first()).toContainText('12 + 4 − 4 = 12');
  await expect.poll(() => log.evaluate((list) => list.scrollTop)).toBe(0);
});

for (const count of [6, 16]) {
  test(`a turn of ${count} couples shows 90 words and numbers at most${count > 6 ? ' @long' : ''}`, async ({
    page,
    url,
  }) => {
    await page.setViewportSize({ width: 1180, height: 820 });
    const names = [...NAMES, ...NAMES.map((name) => `${name}la`)].slice(0, 2 * count);
    await startGame(page, url, 'dance-battle', { names });
    const counts = [];
    await playOn(page, {
      async before({ screen }) {
        const isBattle = screen === 'table' && (await page.locator('.roll').count()) > 0;
        if (isBattle) counts.push((await page.evaluate(wordsOnScreen)).length);
      },
    });
    expect(counts.length).toBeGreaterThan(10);
    expect(Math.max(...counts)).toBeLessThanOrEqual(90);
  });
}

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

test('a small phone shows a game master every maneuver at once', async ({ page, url }) => {
  await openTurn(page, url, { ...workedCase('dance-battle-four-couples', 15), table: MASTERED });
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

  test('the host runs a battle by itself, and tells no result until the dice have landed', async ({
    page,
    url,
  }) => {
    await openRecord(page, url, {
      ...workedCase('dance-battle-four-couples'),
      players: ['Ada', 'Bo', 'Cy'].map((name, seat) => ({
        name,
        dex: seat === 1 ? -5 : 10,
        int: 10,
      })),
      rules: {},
      table: { options: { gameMaster: false } },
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
    await tap(page, 'Dance on');
    const couples = await page.locator('.ballroom li').elementHandles();
    await page.evaluate(() => {
      window.saidInTheAir = new Set();
      const look = () => {
        if (document.querySelector('.roll canvas'))
          window.saidInTheAir.add(
            document.querySelector('.caption').innerText.replace(/\s+/g, ' '),
          );
        requestAnimationFrame(look);
      };
      look();
    });
    await tap(page, 'All maneuvers');
    await tap(page, /Box Step/);
    const headline = game(page).locator('h2');
    await expect(headline).toHaveText(/^Bo, (strike the pose!|what went wrong\?)$/);
    expect(await page.evaluate(() => [...window.saidInTheAir])).toEqual([
      expect.stringMatching(/Box Step.* Each die needs 1 or more\.$/),
    ]);
    for (const die of await page.locator('.roll .die').all())
      await expect(die).toBeInViewport({ ratio: 1 });

    await expect(headline).toHaveText('Bo, back a winner', { timeout: 30_000 });
    await tap(page, 'Cy');
    await expect(page.getByText('Bo, in the gallery, backing Cy')).toBeAttached();
    await expect(headline).toHaveText('One couple dances alone');
    await expect(screenOf(page, 'privacy')).toBeVisible();
    for (const couple of couples)
      expect(await couple.evaluate((node) => node.isConnected)).toBe(true);
  });
});
