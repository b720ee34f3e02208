import axe from 'axe-core';
import { misfits } from './support/fit.js';
import {
  button,
  game,
  NAMES,
  openCover,
  openOptions,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  settled,
  setUp,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { heard, heardText, hurry, mockSpeech } from './support/speech.js';
import { expect, expectTrueResult, test, workedCase } from './support/test.js';

test.use({ isByHand: false, reducedMotion: 'reduce' });

const FOUR = NAMES.slice(0, 4);
const picked = workedCase('sweethearts-full-game', 4);
const numbers = [1, 2, 3, 4].map((number, player) => ({ type: 'number', player, number }));
const beforeRoll = {
  ...picked,
  moves: [...picked.moves, ...numbers],
  table: { options: { way: 'quick' } },
};
const moveCount = async (page) => (await storedGame(page)).moves.length;
const withVoice = (page) =>
  page.addInitScript(() => localStorage.setItem('parlour.settings', '{"voice":true}'));

async function begin(page, url, names, choose = ['Taster', 'Quick draw']) {
  await setUp(page, url, 'sweethearts', { names, choose });
  await button(page, 'Start the game').click();
  await settled(page);
}

/** Ada asks Bo, after which the next roll is the host's. */
async function toBeat(page, url) {
  await openRecord(page, url, {
    ...beforeRoll,
    moves: [...beforeRoll.moves, { type: 'roll', value: 1 }],
  });
  await page.getByRole('group', { name: 'Dance with' }).getByRole('button').first().click();
  await expect(page.locator('.beat')).toBeVisible();
}

test('the host calls a whole game aloud, rolls for the table, and is silent over secrets', async ({
  page,
  url,
}) => {
  await hurry(page, 10);
  await mockSpeech(page);
  await begin(page, url, FOUR, ['Short', 'Pass the device']);
  expect(await heard(page)).toEqual([]);
  await page.getByLabel('Voice').check();
  await expect.poll(() => heardText(page)).toContain('Welcome to the school dance!');

  const pressed = [];
  await playOn(page, {
    // Leaves to the host whatever it is about to press, and lets each line begin.
    async press(element) {
      await page.waitForTimeout(60);
      if (await element.evaluate((target) => target.matches('.cover *')))
        return element.click({ force: true });
      const label = await element.evaluate((target) => {
        const text = target.textContent.trim();
        if (target.matches('.beat, [inert] *') || text === 'Show them now' || !target.isConnected)
          return null;
        target.click();
        return text;
      });
      if (label === null) return 'again';
      pressed.push(label);
    },
  });
  await expectTrueResult(page);
  expect(pressed.filter((label) => /^(Roll|Pick numbers|Next|Pass to)/.test(label))).toEqual([]);

  await expect.poll(() => heardText(page)).toMatch(/wins|share the win/);
  const said = await heardText(page);
  for (const line of [
    /^The most points win$/m,
    /^Pass the device to Bo\.$/m,
    /^Take heart, and take a partner!$/m,
    /^Numbers on three!\nOne\nTwo\nThree$/m,
    /^Choices on three!\nOne\nTwo\nThree$/m,
    /^\d+! /m,
    /they’re playing our song!/,
    /^Last call!$/m,
    /^Ada loves \w+( right back!)?$/m,
  ])
    expect(said).toMatch(line);

  const lines = await heard(page);
  expect(new Set(lines.map(({ voice }) => voice))).toEqual(new Set(['Pocket']));
  expect(lines.filter(({ screen }) => screen === 'secret')).toEqual([]);
  expect(await page.evaluate(() => window.overheard)).toEqual([]);
  const isCaptioned = ({ text, shown }) => /^(One|Two|Three)$/.test(text) || shown.includes(text);
  expect(lines.filter((line) => line.screen === 'table' && !isCaptioned(line))).toEqual([]);
});

test('a tap cuts the voice short, and a stuck voice does not stall the roll', async ({
  page,
  url,
}) => {
  await hurry(page, 5);
  await withVoice(page);
  await mockSpeech(page, { isStuck: true });
  // The host soon gives up on a stuck line, so the tap comes from the page, as the roll is called.
  await page.addInitScript(() => {
    addEventListener('line', ({ detail: text }) => {
      if (!/^\d+! /.test(text)) return;
      const before = speechSynthesis.speaking;
      document
        .querySelector('h1')
        .dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      window.aroundTap ??= [before, speechSynthesis.speaking];
    });
  });
  await toBeat(page, url);
  await expect
    .poll(() => page.evaluate(() => window.aroundTap))
    .toEqual([expect.stringMatching(/^\d+! /), null]);
  expect(await heardText(page)).toMatch(/our song.*^\d+! /ms);
  expect(
    (await storedGame(page)).moves.slice(beforeRoll.moves.length, beforeRoll.moves.length + 3),
  ).toMatchObject([{ type: 'roll' }, { type: 'dance' }, { type: 'roll' }]);
});

test('only offline voices of the language are offered, and with none the switch says so', async ({
  page,
  otherDevice,
  url,
}) => {
  await mockSpeech(page);
  await page.goto(`${url}settings/`);
  await expect(page.getByRole('switch', { name: /^Voice/ })).not.toBeChecked();
  await page.getByRole('switch', { name: /^Voice/ }).check();
  await expect(page.getByLabel('Which voice').getByRole('option')).toHaveText(['Pocket', 'Spare']);
  await page.getByLabel('Which voice').selectOption('Spare');
  await expect.poll(() => heard(page)).toMatchObject([{ voice: 'Spare' }]);

  const mute = await otherDevice();
  await mockSpeech(mute, { voices: [{ name: 'Cloud', lang: 'en-US', localService: false }] });
  await mute.goto(`${url}settings/`);
  await mute.getByRole('switch', { name: /^Voice/ }).check();
  await expect(mute.getByText('no offline voice for English')).toBeVisible();
});

for (const [what, hold, release] of [
  ['Pause', (page) => tap(page, 'Pause', page), (page) => tap(page, 'Resume', page)],
  ['a panel', (page) => tap(page, 'Rules', page), (page) => page.keyboard.press('Escape')],
  [
    'the grid of asks',
    (page) => tap(page, 'Who asked whom'),
    (page) => page.keyboard.press('Escape'),
  ],
  ['a reload', (page) => page.reload(), (page) => tap(page, 'Roll the d10')],
]) {
  test(`the host waits for ${what}`, async ({ page, url }) => {
    await page.clock.install();
    await toBeat(page, url);
    await hold(page);
    await settled(page);
    const before = await moveCount(page);
    await page.clock.runFor(20_000);
    await settled(page);
    expect(await moveCount(page)).toBe(before);
    await release(page);
    await expect
      .poll(async () => (await page.clock.runFor(5000), moveCount(page)))
      .toBeGreaterThan(before);
  });
}

test('the host does not roll again over an undo, and Pause holds the round’s timer too', async ({
  page,
  url,
}) => {
  await page.clock.install();
  await openRecord(page, url, { ...beforeRoll, table: { ...beforeRoll.table, timerSeconds: 60 } });
  await tap(page, 'Roll the d10');
  for (const name of ['Undo', 'We agree']) await tap(page, name, page);
  await page.clock.runFor(10_000);
  await settled(page);
  expect(await moveCount(page)).toBe(8);

  await expect(button(page, /Pause/)).toHaveCount(1);
  await tap(page, 'Pause', page);
  const left = await page.getByRole('timer').innerText();
  await page.clock.runFor(10_000);
  await expect(page.getByRole('timer')).toHaveText(left);
  await tap(page, 'Resume', page);
  await expect(page.getByRole('timer')).not.toHaveText(left);
});

test('time’s up is said and shown, but not over a secret', async ({ page, url }) => {
  await page.clock.install();
  await withVoice(page);
  await mockSpeech(page);
  await openRecord(page, url, { ...beforeRoll, table: { ...beforeRoll.table, timerSeconds: 30 } });
  await page.clock.runFor(15_000);
  await tap(page, 'My secrets', page);
  await tap(page, 'Ada', page.getByRole('dialog'));
  await openCover(page);
  await page.clock.runFor(20_000);
  expect(await heardText(page)).not.toContain('Time’s up');
  await tap(page, 'Done');
  await expect.poll(() => heardText(page)).toContain('Time’s up.');
  await expect(game(page).locator('.news')).toContainText('Time’s up.');
});

test('the opening is for tables with a newcomer, outlasts a reload, and is skipped with one tap', async ({
  page,
  url,
}) => {
  await begin(page, url, FOUR);
  await tap(page, 'Show us how');
  await page.reload();
  await expect(game(page)).toContainText('Say Ada picks Bo.');
  await tap(page, 'Skip');
  await expect(screenOf(page, 'privacy')).toContainText('Ada');
  await playOn(page);

  await tap(page, 'Rematch');
  await expect(screenOf(page, 'privacy')).toBeVisible();
  await begin(page, url, FOUR.toReversed());
  await expect(screenOf(page, 'privacy')).toBeVisible();
  await openRecord(page, url, workedCase('sweethearts-five-short', 0));
  await expect(screenOf(page, 'privacy')).toBeVisible();
  await begin(page, url, [...FOUR, 'Newcomer']);
  await expect(button(page, 'Show us how')).toBeVisible();
});

test('a first game is a quarter of an hour, and each length shows its minutes', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'sweethearts', { names: NAMES.slice(0, 7) });
  await openOptions(page);
  await expect(page.getByRole('radio', { name: /15 min$/, checked: true })).toBeAttached();
  await expect(page.getByText('About 15 min')).toBeVisible();
  await page.getByRole('radio', { name: /^Full \d+ min$/ }).check();
  await expect(page.getByText('21 rounds.')).toBeVisible();
});

test('each player gets a secret screen’s hint once', async ({ page, url }) => {
  await startGame(page, url, 'sweethearts', { names: FOUR, choose: ['Taster', 'Pass the device'] });
  const hinted = [];
  await playUntil(page, ({ label }) => label === 'Pick numbers');
  await playOn(page, {
    async before({ label, screen }) {
      if (screen !== 'secret' || label !== 'Lock it in') return;
      if (await page.getByText('What’s your number?').count())
        hinted.push(await page.locator('.secret [role=note]').count());
      if (hinted.length === 8) return 'stop';
    },
  });
  expect(hinted).toEqual([1, 1, 1, 1, 0, 0, 0, 0]);
});

test('the grid counts who asked whom, at the table and while a rumor is written', async ({
  page,
  url,
}) => {
  const record = workedCase('sweethearts-full-game');
  const moves = record.moves.slice(
    0,
    record.moves.findLastIndex(({ type }) => type === 'write'),
  );
  const asks = record.players.map((_, asker) =>
    record.players.map((__, asked) =>
      String(
        moves.filter(
          (move) => move.type === 'dance' && move.player === asker && move.partner === asked,
        ).length || '',
      ),
    ),
  );
  await openRecord(page, url, { ...record, moves });
  await playUntil(page, ({ screen }) => screen === 'secret');
  await tap(page, 'Who asked whom');
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText(asks.flat());
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the host’s speed paces the opening, with no voice too', async ({ url, otherDevice }) => {
  async function waitAt(speed) {
    const page = await otherDevice();
    await page.goto(`${url}settings/`);
    await page.getByLabel(speed, { exact: true }).check();
    await begin(page, url, FOUR);
    await tap(page, 'Show us how');
    return page.locator('.beat span').evaluate(({ style }) => parseFloat(style.animationDuration));
  }
  expect((await waitAt('Slow')) / (await waitAt('Fast'))).toBeCloseTo(1.3 / 0.75);
});

test('the opening waits for a slow reader, through a reload, and still speaks each step', async ({
  page,
  url,
}) => {
  await page.clock.install();
  await withVoice(page);
  await mockSpeech(page);
  await begin(page, url, FOUR);
  const wait = page.getByRole('switch', { name: 'Wait for me' });
  const step = async () => (
    await page.clock.runFor(20_000),
    await settled(page),
    game(page).locator('.steps').getAttribute('aria-label')
  );
  await wait.click();
  await settled(page);
  await page.reload();
  await tap(page, 'Show us how');
  expect(await step()).toMatch(/^Step 2 /);
  expect(await heardText(page)).toContain('Pick a secret sweetheart');
  await wait.click();
  await expect.poll(step).toMatch(/^Step [3-6] /);
  await tap(page, 'Step back');
  await expect(wait).toBeChecked();
  await expect(page.locator('.beat')).toHaveCount(0);
});

test('the lesson is in the languages of the guest list too, and leaves time for each', async ({
  url,
  otherDevice,
}) => {
  async function lessonFor(languages) {
    const page = await otherDevice();
    const guests = languages.map((language, place) => ({ name: NAMES[place], language }));
    await page.addInitScript(
      (list) => localStorage.setItem('parlour.last-players', list),
      JSON.stringify(guests),
    );
    await page.clock.install();
    await page.goto(url);
    await button(page, /^Try it ?: Gatecrasher/).click();
    await expect(page.locator('.opening .caption [lang]')).toHaveCount(languages.length);
    const ms = await page
      .locator('.beat span')
      .evaluate(({ style }) => parseFloat(style.animationDuration));
    return { page, ms };
  }
  const [alone, mixed] = [await lessonFor([]), await lessonFor(['es', 'fr', 'ja'])];
  expect(mixed.ms).toBeGreaterThan(2 * alone.ms);
  await expect(mixed.page.locator('.caption [lang=ja]')).toBeHidden();
  await mixed.page.clock.runFor(mixed.ms / 2);
  await expect(mixed.page.locator('.caption [lang=ja]')).toBeVisible();

  // The tours wait for taps, so they never see this switch, and they have one language.
  await mixed.page.getByRole('switch', { name: 'Wait for me' }).click();
  await mixed.page.setViewportSize({ width: 320, height: 568 });
  await button(mixed.page, /^(Show us how|Next)$/).click();
  await expect(mixed.page.locator('.translations button')).toContainText('1/3');
  expect(await mixed.page.evaluate(misfits)).toEqual([]);
  await mixed.page.evaluate(axe.source);
  expect((await mixed.page.evaluate(() => window.axe.run())).violations).toEqual([]);
});
