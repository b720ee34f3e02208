import { catalogTranslator, languages } from '../scripts/messages/catalogs';
import { misfits, spills } from './support/fit.js';
import { hasArabic, hasStrayLatin, inEachLanguage, markedTexts } from './support/language.js';
import { button, openRecord, playOn } from './support/player.js';
import { expect, test, workedCase } from './support/test.js';
import { SETUPS, tourGame, tourSite } from './support/tour.js';

/** The longest words, no spaces, and right to left. */
const HARDEST = ['de', 'ja', 'ar'];

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

/** Runs in the page. How far right of the board's middle each figure, square and heap is. */
function placesOnBoard() {
  const board = document.querySelector(
    '[data-screen] :is(.gym .unmirrored, .sea, .floor, .street):not([inert] *)',
  );
  const middleOf = (element) => {
    const { left, width } = element.getBoundingClientRect();
    return left + width / 2;
  };
  return [...(board?.querySelectorAll('svg') ?? [])].map(
    (piece) => middleOf(piece) - middleOf(board),
  );
}

const smallest = Object.entries(SETUPS).filter(([, { size }]) => size === 'smallest');

for (const [name, setup] of [...smallest, ['the pages outside a game']]) {
  test(`every screen of ${name} fits a small phone in German, Japanese and Arabic, with no English left and no board mirrored`, async ({
    page,
    url,
  }) => {
    const problems = new Set();
    let [translated, pieces] = [0, 0];
    async function visit(kind) {
      const places = await page.evaluate(placesOnBoard);
      await inEachLanguage(page, HARDEST, async (language) => {
        for (const fault of [...(await page.evaluate(misfits)), ...(await page.evaluate(spills))])
          problems.add(`${kind} in ${language}: ${fault}`);
        if (language !== 'ar') return;
        await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
        const now = await page.evaluate(placesOnBoard);
        pieces += now.length;
        if (now.some((x, at) => x * places[at] < 0 && Math.abs(x - places[at]) > 60))
          problems.add(`${kind}: the board is mirrored`);
        // A language picker names each language in itself.
        for (const { text, lang } of await page.evaluate(markedTexts)) {
          if (lang === 'ar' && hasStrayLatin(text.replace(url, '')))
            problems.add(`${kind}: “${text}” bypasses the catalogs`);
          translated += hasArabic(text);
        }
      });
    }
    await (setup ? tourGame(page, url, setup, visit) : tourSite(page, url, visit));
    expect([...problems]).toEqual([]);
    expect(translated).toBeGreaterThan(100);
    if (setup) expect(pieces).toBeGreaterThan(10);
  });
}

const withLanguages = (record, spoken) => ({
  ...record,
  players: record.players.map((player, seat) => ({ ...player, language: spoken[seat] })),
});

test('an Arabic table plays to the end with a Japanese and a German guest, and fetches no other language', async ({
  page,
  url,
}) => {
  const record = withLanguages(workedCase('dance-battle-four-couples', 0), ['ja', 'de']);
  await openRecord(page, url, record);
  await page.evaluate(() => {
    const settings = JSON.parse(localStorage['parlour.settings']);
    localStorage['parlour.settings'] = JSON.stringify({ ...settings, language: 'ar' });
  });
  const scripts = [];
  page.on('response', (response) => scripts.push(response.text().catch(() => '')));
  await page.reload();

  const parts = new Set();
  await playOn(page, {
    async before({ screen }) {
      if (screen === 'result') return 'stop';
      if (screen !== 'secret') return;
      const { lang, dir } = await page
        .locator('.secret')
        .evaluate(({ parentElement: { lang, dir } }) => ({ lang, dir }));
      await expect(button(page, catalogTranslator(lang)('secret.hide'))).toBeVisible();
      parts.add(`${lang} ${dir}`);
    },
  });
  expect([...parts]).toEqual(['ja ltr', 'de ltr', 'ar rtl']);
  await expect(
    page.getByRole('link', { name: catalogTranslator('ar')('play.home') }),
  ).toBeVisible();

  const fetched = (await Promise.all(scripts)).join();
  expect(
    languages().filter((language) => fetched.includes(catalogTranslator(language)('cover.peek'))),
  ).toEqual(['ar', 'de', 'ja']);
});
