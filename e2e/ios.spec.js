import { button, openRecord } from './support/player.js';
import { expect, test, workedCase } from './support/test.js';

/**
 * Runs in the page: an app on an iPhone's home screen. As in WebKit, the share sheet needs a recent
 * tap and uses it up. `sheet.isSlow` makes each tap lapse as soon as the app awaits storage.
 */
function installOnIphone() {
  const sheet = (window.sheet = { files: [], isSlow: false, error: null });
  let hasTap = false;
  addEventListener('click', () => (hasTap = true), true);
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (sheet.isSlow) hasTap = false;
    return transaction.apply(this, args);
  };
  Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
  Object.assign(navigator, {
    standalone: true,
    canShare: ({ files }) => files.length > 0,
    async share({ files }) {
      if (!hasTap) throw new DOMException('No recent tap', 'NotAllowedError');
      hasTap = false;
      if (sheet.error) throw new DOMException('Not shared', sheet.error);
      for (const file of files) sheet.files.push({ name: file.name, text: await file.text() });
    },
  });
}

const setSheet = (page, change) =>
  page.evaluate((to) => void Object.assign(window.sheet, to), change);

async function shared(page, name) {
  await setSheet(page, { files: [] });
  await button(page, name).click();
  await expect.poll(() => page.evaluate(() => window.sheet.files.length)).toBe(1);
  return page.evaluate(() => window.sheet.files[0]);
}

test('the installed iOS app saves every file through the share sheet', async ({ page, url }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await page.addInitScript(installOnIphone);
  const record = workedCase('sweethearts-five-short');
  await openRecord(page, url, record);
  await button(page, 'Share or save').click();
  expect(await shared(page, 'Export CSV')).toEqual({
    name: expect.stringMatching(/^parlour-sweethearts-.*\.csv$/),
    text: expect.stringContaining('"Ada"'),
  });

  await page.goto(`${url}games/`);
  expect(JSON.parse((await shared(page, 'Export Sweethearts')).text).moves).toEqual(record.moves);
  expect(JSON.parse((await shared(page, 'Back up everything')).text).games).toHaveLength(1);
  await expect(page.getByText('The backup went to the place you chose')).toBeVisible();

  await setSheet(page, { error: 'AbortError' });
  await button(page, 'Back up everything').click();
  await expect(page.getByText('The backup was not saved')).toBeVisible();

  await setSheet(page, { isSlow: true, error: 'UnknownError' });
  await button(page, 'Back up everything').click();
  await button(page, 'Open the share sheet').click();
  await expect(page.getByRole('alert')).toContainText('nothing is saved');
  await setSheet(page, { error: null });
  expect(JSON.parse((await shared(page, 'Open the share sheet')).text).games).toHaveLength(1);
  await expect(page.getByText('The backup went to the place you chose')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Back up everything').click();
  await button(page, 'Close').click();
  await expect(page.getByText('The backup was not saved')).toBeVisible();
  expect(downloads).toEqual([]);
});

test('the installed iOS app never asks to be installed', async ({ page, url }) => {
  await page.addInitScript(installOnIphone);
  await page.route(/entry\/start/, () => {});
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
  await expect(page.getByText('Install Parlour')).toBeHidden();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(`${url}settings/`);
  await expect(page.getByText('Parlour is installed on this device')).toBeVisible();
});

test('the share prompt needs no download', async ({ page, url }) => {
  await page.addInitScript(installOnIphone);
  await page.goto(`${url}settings/`);
  await button(page, /^Back up/).waitFor();
  await page.route('**/_app/**', (route) => route.abort());
  await setSheet(page, { isSlow: true });
  await button(page, /^Back up/).click();
  expect(JSON.parse((await shared(page, 'Open the share sheet')).text).games).toEqual([]);
});
