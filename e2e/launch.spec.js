import { readFileSync } from 'node:fs';
import { builtFiles } from '../scripts/built-files.ts';
import { gameFiles, messageFiles } from '../src/launch/files.ts';
import { catalogTranslator, languages } from '../scripts/messages/catalogs.ts';
import { isRightToLeft } from '../scripts/messages/locale.ts';
import { button, NAMES, settled, startGame } from './support/player.js';
import { expect, installAndStopServer, test } from './support/test.js';

/** Keeps back the answers to some requests, until the returned function is called. */
function hold(host, pattern) {
  const held = [];
  host.intercept((request, response, answer) =>
    pattern.test(request.url) ? held.push(answer) : answer(),
  );
  return () => {
    host.intercept();
    for (const answer of held) answer();
  };
}

test('every script of the page starts with the compile hint', () => {
  const firstLines = builtFiles()
    .filter((path) => /^_app\/.*\.js$/.test(path) && !path.includes('/workers/'))
    .map((path) => readFileSync(`build/${path}`, 'utf8').split('\n')[0].slice(0, 40));
  expect(new Set(firstLines)).toEqual(new Set(['//# allFunctionsCalledOnLoad']));
});

test('the home page answers before the app has started', async ({ page, host }) => {
  const release = hold(host, /\.(js|css)$/);
  await page.goto(host.url, { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('link', { name: 'Play Lifeboat' })).toHaveCSS('display', 'flex');
  await button(page, /^Try it: Sweethearts/).click();
  await button(page, /^Try it: Lifeboat/).click();
  release();
  await settled(page);
  await expect(page).toHaveTitle(/Lifeboat/);
  await page.goto(`${host.url}games/`);
  await expect(page.locator('li[data-world]')).toHaveCount(1);
});

test('home is in the reader’s language from its first frame', async ({ host, otherDevice }) => {
  const read = (page) => page.locator('.home').ariaSnapshot();
  for (const locale of languages().filter((language) => language !== 'en')) {
    const page = await otherDevice({ locale, serviceWorkers: 'block' });
    const t = catalogTranslator(locale);
    // The page is whole, and still in English, just before `DOMContentLoaded`.
    await page.addInitScript(() =>
      document.addEventListener(
        'readystatechange',
        () => (window.showedEnglish = document.querySelector('.home').checkVisibility()),
        { once: true },
      ),
    );
    await page.route(/entry\/start/, () => {});
    await page.goto(host.url, { waitUntil: 'domcontentloaded' });
    expect(await page.evaluate(() => window.showedEnglish)).toBe(false);
    await expect(page.getByText(t('home.tagline'))).toBeVisible();
    await expect(page).toHaveTitle(t('home.title'));
    await expect(page.locator('html')).toHaveAttribute('lang', locale);
    await expect(page.locator('html')).toHaveAttribute(
      'dir',
      isRightToLeft(locale) ? 'rtl' : 'ltr',
    );
    const early = await read(page);

    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.reload();
    await page.locator('#svelte-announcer').waitFor({ state: 'attached' });
    // Only the app knows whether it is ready offline, and where the site's root is.
    const comparable = (snapshot) => snapshot.replace(/- status.*/, '').replaceAll(' ./', ' /');
    expect(comparable(early)).toBe(comparable(await read(page)));
    await page.close();
  }
});

test('the page for a wrong address is in the reader’s language', async ({ host, otherDevice }) => {
  const page = await otherDevice({ locale: 'ar-EG' });
  const t = catalogTranslator('ar');
  await page.goto(`${host.url}404.html`);
  await expect(page).toHaveTitle(t('site.not-found'));
  await expect(page.locator('[lang=ar][dir=rtl] main')).toHaveText(
    ['error.not-found', 'error.no-page', 'error.go-home'].map((id) => t(id)).join(' '),
    { useInnerText: true },
  );
});

test('a launch asks for its code all at once, in one language', async ({ page, host }) => {
  const manifest = JSON.parse(
    readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'),
  );
  const sourceOf = (url) => Object.keys(manifest).find((key) => url.endsWith(manifest[key].file));
  const language = 'ar';
  await startGame(page, host.url, 'lifeboat', { names: NAMES.slice(0, 3) });
  await page.evaluate(
    (language) => (localStorage['parlour.settings'] = JSON.stringify({ language })),
    language,
  );

  for (const address of [page.url(), `${host.url}new/dance-battle/`, `${host.url}games/`]) {
    const asked = new Set();
    let start;
    const started = new Promise((resolve) => (start = resolve));
    await page.route(/_app\//, async (route) => {
      const source = sourceOf(route.request().url());
      // These are fetched once the page is up, and so is the way home.
      if (source && !/workbox|dexie|woff2|nodes\/2\.js/.test(source)) asked.add(source);
      if (route.request().url().includes('entry/start')) await started;
      await route.continue();
    });
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    await expect.poll(() => [...asked]).toContain(`virtual:messages/${language}/app`);
    await page.waitForTimeout(300);
    await expect(page.locator('html[lang=ar][dir=rtl]')).toBeAttached();
    await expect(page.locator('body')).toHaveText('', { useInnerText: true });
    const early = [...asked];
    start();
    await page.locator('main').waitFor();
    // Only storage can tell which game a saved one is.
    const ofGame = address.includes('play/')
      ? [...gameFiles('lifeboat'), ...messageFiles(language, ['lifeboat'])].map(sourceOf)
      : [];
    expect(asked, address).toEqual(new Set([...early, ...ofGame.filter(Boolean)]));
    const loaded = [...asked].flatMap((source) => source.match(/messages\/([^/]+)/)?.[1] ?? []);
    expect(new Set(loaded)).toEqual(new Set([language]));
    await page.unrouteAll();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', base: '/apps/parlour/' });

  test('every language works offline after one visit in English', async ({ page, host }) => {
    await installAndStopServer(page, host);
    for (const language of languages()) {
      const t = catalogTranslator(language);
      await page.evaluate(
        (language) => (localStorage['parlour.settings'] = JSON.stringify({ language })),
        language,
      );
      await page.goto(host.url);
      await expect(page.getByRole('status')).toHaveText(t('offline.ready'));
      await page.locator('.button[href*="new/lifeboat"]').click();
      await expect(page.getByText(t('lifeboat.setup.way.party.text'))).toBeVisible();
    }
  });
});

test('the browser’s bars take the chosen theme, or else the device’s', async ({ page, url }) => {
  const expectTint = (color) =>
    expect
      .poll(() =>
        page
          .locator('meta[name=theme-color]')
          .evaluateAll((metas) => metas.find(({ media }) => matchMedia(media).matches).content),
      )
      .toBe(color);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(`${url}settings/`);
  await page.getByLabel('Dark', { exact: true }).check();
  await expectTint('#1d1613');
  await page.reload();
  await expectTint('#1d1613');
  await page.getByRole('group', { name: 'Theme' }).getByRole('radio').first().check();
  await expectTint('#faf2e2');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectTint('#1d1613');
  await page.getByLabel('Light', { exact: true }).check();
  await expectTint('#faf2e2');
});
