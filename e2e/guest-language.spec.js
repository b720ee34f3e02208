import { ownName } from '../scripts/messages/locale';
import { hasArabic, hasStrayLatin, markedTexts } from './support/language.js';
import { setLanguage } from './support/guests.js';
import {
  button,
  openRecord,
  playOn,
  playUntil,
  setUp,
  skipOpening,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { SHORT } from './support/setups.js';
import { expect, expectTrueResult, test, workedCase } from './support/test.js';

/** Its script cannot be taken for English. */
const GUEST = 'ar';

test.use({ reducedMotion: 'reduce' });

for (const [id, table] of Object.entries(SHORT)) {
  test(`in a whole game of ${id}, a guest’s screens and captions are in their language, and nothing else is`, async ({
    page,
    host,
  }) => {
    await setUp(page, host.url, id, table);
    await setLanguage(page, 'Bo', ownName(GUEST));
    await button(page, 'Start the game').click();
    await skipOpening(page);

    const strays = new Set();
    const screensOfBo = new Set();
    const captioned = new Set();
    await playOn(page, {
      async before({ screen }) {
        const texts = await page.evaluate(markedTexts);
        const holder = page.locator('.cover .name, .whose p');
        const isBos = screen !== 'table' && /\bBo\b/.test((await holder.allInnerTexts()).join());
        if (isBos) screensOfBo.add(screen);
        if (await page.locator(`.caption [lang=${GUEST}][dir=rtl]:visible`).count())
          captioned.add(screen);
        const isPrivate = screen === 'privacy' || screen === 'secret';
        if (isPrivate && isBos !== (await page.locator(`main > [lang=${GUEST}]`).count()) > 0)
          strays.add(`${screen} is marked wrongly`);
        for (const { text, lang } of texts)
          if (lang === 'en' ? hasArabic(text) : hasStrayLatin(text))
            strays.add(`${screen}: ${text}`);
      },
    });
    expect([...strays]).toEqual([]);
    expect([...screensOfBo]).toEqual(['privacy', 'secret']);
    expect([...captioned]).toEqual(['table', 'result']);
    await expectTrueResult(page);
  });
}

test('a language that is given in mid-game never flashes English, and stays on the roster', async ({
  page,
  host,
}) => {
  await startGame(page, host.url, 'sweethearts', SHORT.sweethearts);
  const held = [];
  host.intercept((_request, _response, answer) => held.push(answer));
  for (const name of ['More', 'Players', /^Ada/]) await tap(page, name, page);
  await page.getByLabel('Own language').selectOption(ownName(GUEST));
  await tap(page, 'Save', page);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await expect(page.locator('.cover')).toHaveCount(0);
  host.intercept();
  for (const answer of held) answer();
  await expect(page.locator(`[lang=${GUEST}] .cover h2`)).toBeFocused();
  expect((await storedGame(page)).notes).toMatchObject([{ kind: 'new-language', seat: 0 }]);

  await page.goto(`${host.url}players/`);
  await button(page, 'Edit Ada').click();
  await expect(page.getByLabel('Own language')).toHaveValue(GUEST);
});

test('Settings overrules the browser, on the page that is not found too', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}settings/`);
  await page.getByLabel('Language').selectOption(ownName(GUEST));
  for (const path of [null, 'games/', 'nowhere/']) {
    if (path) await page.goto(host.url + path);
    await expect(page.locator('html')).toHaveAttribute('lang', GUEST);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^[^a-z]+$/i);
  }
});

const withLanguages = (record, languages) => ({
  ...record,
  players: record.players.map((player, seat) => ({ ...player, language: languages[seat] })),
});

test('a cover asks the table and its last holder, and the rules come in each language that loads', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const record = withLanguages(workedCase('sweethearts-full-game', 0), ['es', GUEST, 'de']);
  await page.route('**/_app/**/*.js', async (route) => {
    const response = await route.fetch();
    const isGerman = (await response.text()).includes('Das Gerät geht an');
    await (isGerman ? route.abort() : route.fulfill({ response }));
  });
  await openRecord(page, host.url, record);
  const [first, second] = record.players.map(({ name }) => name);
  const lines = page.locator('.cover .pass p');
  await expect(lines).toHaveText([`Pass the device to ${first}.`]);
  await playUntil(page, ({ screen, count }) => screen === 'privacy' && count > 0);
  await expect(lines).toHaveText([
    `Pass the device to ${second}.`,
    `Pasa el dispositivo a ${second}.`,
  ]);

  await tap(page, 'Rules', page);
  const rules = page.getByRole('dialog');
  await tap(page, ownName(GUEST), rules);
  await expect(rules.locator(`[lang=${GUEST}][dir=rtl] h2`).first()).toHaveText(/^[^a-z]+$/i);
  await tap(page, 'Deutsch', rules);
  await expect(rules.getByRole('alert')).toContainText('could not be fetched');
  await expect(button(page, ownName(GUEST))).toHaveAttribute('aria-pressed', 'true');
});

test('a translation keeps to the table’s line while the dice tumble', async ({ page, url }) => {
  const whole = workedCase('dance-battle-four-couples');
  const moves = whole.moves.slice(0, whole.moves.findIndex(({ type }) => type === 'maneuver') + 1);
  await openRecord(
    page,
    url,
    withLanguages(
      { ...whole, moves },
      whole.players.map(() => 'es'),
    ),
  );
  await playUntil(page, ({ label }) => label === 'Roll two d20s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const spanish = page.locator('.caption [lang=es]');
  const before = await spanish.innerText();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Roll two d20s').click();
  await expect.poll(async () => (await storedGame(page)).moves.at(-1).type).toBe('dice');
  await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
  expect(await spanish.allInnerTexts()).toEqual([before]);
  await page.clock.resume();
  await expect(spanish.filter({ hasText: before })).toHaveCount(0);
});
