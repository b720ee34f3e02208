import { partyPlans } from '../tests/plans.js';
import { listed, removeGuest } from './support/guests.js';
import {
  button,
  game,
  losePatience,
  NAMES,
  openRecord,
  playOn,
  screenOf,
  settled,
  SKIP_COUNT,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { SHORT } from './support/setups.js';
import { expect, test, workedCase } from './support/test.js';

const PAUSE_MS = 450;

const middleOf = (element) =>
  element.evaluate((target) => {
    target.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = target.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });

/** Presses one spot, `gap` ms apart. Each press carries its own time, which a slow machine cannot stretch. */
async function pressAt(page, spot, times, gap) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let press = 0; press < times; press++) {
    const at = start + press * gap;
    await page.waitForTimeout(Math.max(0, at - Date.now()));
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        button: 'left',
        clickCount: 1,
        timestamp: at / 1000,
      });
  }
  await input.detach();
}

async function pressTwice(page, control, gap = 150) {
  await control.waitFor();
  await losePatience(page);
  await pressAt(page, await middleOf(control), 2, gap);
}

const SETUPS = partyPlans.flatMap(({ id, plan }) =>
  plan.screens.doubled.map((choose) => ({ id, choose })),
);

for (const { id, choose } of SETUPS) {
  test(`${[id, ...choose].join(', ')}: every deciding press doubled gives the record that single taps give`, async ({
    otherDevice,
    url,
  }) => {
    async function play(gap) {
      const page = await otherDevice();
      await startGame(page, url, id, { ...SHORT[id], choose });
      if (gap) await losePatience(page);

      async function pressDoubly(element) {
        await page.waitForTimeout(PAUSE_MS);
        // Two of a digit, or of a candy that one person is counting out, do mean two.
        const isCounting = await element.evaluate(
          (target) =>
            target.closest('[aria-label=PIN]') ||
            (target.closest('[aria-label=Candies]') && document.querySelector('.tray')),
        );
        await pressAt(page, await middleOf(element), isCounting ? 1 : 2, gap);
      }

      const presses = await playOn(page, {
        ...(gap && { press: pressDoubly }),
        // The count of three ends by itself, at a time that the three runs would not share.
        async before({ label }) {
          if (!SKIP_COUNT.test(label)) return;
          await page.waitForTimeout(200);
          return 'again';
        },
      });
      const { moves, notes, progress } = await storedGame(page);
      return { moves, notes, pins: progress.pins, presses };
    }

    const [single, ...doubled] = await Promise.all([0, 60, 250].map(play));
    expect(single.presses.length).toBeGreaterThan(30);
    expect(doubled).toEqual([single, single]);
  });
}

test('the dock takes no tap while the die hides it', async ({ page, url }) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 8),
    table: { options: { way: 'quick' } },
  });
  const unseenButLive = page.evaluate(
    () =>
      new Promise((resolve) => {
        const counts = { unseen: 0, live: 0 };
        const look = () => {
          const controls = document.querySelector('.controls');
          const isUnseen = getComputedStyle(controls).opacity === '0';
          if (!isUnseen && counts.unseen > 0) return resolve(counts);
          const { left, top, width, height } = controls.getBoundingClientRect();
          counts.unseen += isUnseen;
          counts.live +=
            isUnseen &&
            controls.contains(document.elementFromPoint(left + width / 2, top + height / 2));
          requestAnimationFrame(look);
        };
        look();
      }),
  );
  await tap(page, 'Roll the d10');
  expect((await unseenButLive).live).toBe(0);
});

test('one person counts out candies as fast as they can tap', async ({ page, url }) => {
  await openRecord(page, url, workedCase('lifeboat-shared-win', 37));
  await losePatience(page);
  await pressAt(page, await middleOf(button(game(page), 'yellow')), 5, 20);
  await expect(game(page)).toContainText('Rescued: 5 of 8');
});

test('a stepper takes every tap, and the kit’s roll takes one of two', async ({ page, url }) => {
  await page.goto(`${url}kit/`);
  await pressTwice(page, button(page, 'Number of d10s: more'), 60);
  await pressTwice(page, button(page, 'Roll 3d10'));
  await expect(page.getByRole('list', { name: /^Rolls/ }).getByRole('listitem')).toHaveCount(1);
});

test('Undo twice takes back one move, and a real d20 twice is one die', async ({ page, url }) => {
  await openRecord(page, url, {
    ...workedCase('dance-battle-four-couples', 1),
    table: { realDice: true, options: { gameMaster: true } },
  });
  await tap(page, 'Dance on');
  await tap(page, /Promenade/);
  await pressTwice(page, button(game(page), '7'));
  await expect(game(page)).toContainText('First: 7.');
  await page.reload();
  await tap(page, '12');
  expect((await storedGame(page)).moves.at(-1).values).toEqual([7, 12]);
  await pressTwice(page, button(page, 'Undo'), 250);
  await settled(page);
  await expect(game(page)).toContainText('First: 7.');
});

test('a regular who slides under the finger is not seated too', async ({ page, url }) => {
  await startGame(page, url, 'lifeboat', { names: NAMES.slice(0, 4) });
  await page.goto(`${url}guests/`);
  for (const name of ['Bo', 'Cy']) await removeGuest(page, name);
  await pressTwice(page, button(page, 'Seat Bo'));
  expect(await listed(page)).toEqual(['Ada', 'Dee', 'Bo']);
});

/** Presses a control with the time at which it appeared: a tap meant for whatever was there before. */
async function pressAsItAppears(page, control, cause) {
  await losePatience(page);
  const timestamp = Date.now() / 1000;
  await cause();
  await control.waitFor();
  const input = await page.context().newCDPSession(page);
  const spot = await middleOf(control);
  for (const type of ['mousePressed', 'mouseReleased'])
    await input.send('Input.dispatchMouseEvent', {
      type,
      ...spot,
      button: 'left',
      clickCount: 1,
      timestamp,
    });
  await settled(page);
}

test('a second tap on "I’m Cy" reads no rumor', async ({ page, url }) => {
  const { moves, ...setup } = workedCase('sweethearts-full-game');
  const written = moves.findIndex(({ type }) => type === 'write');
  await openRecord(page, url, { ...setup, moves: moves.slice(0, written + 1) });

  const before = (await storedGame(page)).moves;
  await tap(page, 'My secrets', page);
  await tap(page, setup.players[moves[written].holder].name, page.getByRole('dialog'));
  await pressAsItAppears(page, button(page, /^Read the note/), () => button(page, /^I’m /).click());
  await expect(screenOf(page, 'secret')).toBeVisible();
  expect((await storedGame(page)).moves).toEqual(before);
});

test('"Skip ahead", tapped as the computer finishes, does not play the next turn', async ({
  page,
  url,
}) => {
  await startGame(page, url, 'lifeboat', { names: ['Ada'], computers: 2 });
  await tap(page, 'Done');
  const candy = page.getByRole('group', { name: 'Candies' }).getByRole('button').first();
  await candy.click();
  await button(page, 'Skip ahead').waitFor();
  await pressAsItAppears(page, candy, () => {});
  await expect(page.getByText('Tap a candy in the water: 2 of 5')).toBeVisible();
});
