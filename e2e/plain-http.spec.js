import { launchOptions } from '../scripts/browser.ts';
import { button, playOn } from './support/player.js';
import { expect, expectTrueResult, test } from './support/test.js';

// Under any name but localhost, the browser treats the test's own server as it would one on a home network.
const { args, ...rest } = launchOptions();
test.use({
  serviceWorkers: 'allow',
  launchOptions: {
    ...rest,
    args: [...args, '--no-proxy-server', '--host-resolver-rules=MAP parlour.test 127.0.0.1'],
  },
});

for (const title of ['Sweethearts', 'Lifeboat', 'Dance Battle']) {
  test(`over plain HTTP, "Try it" plays ${title} to the end with no covers`, async ({
    page,
    host,
  }) => {
    await page.goto(`http://parlour.test:${host.port}/`);
    await expect(page.getByText('Offline use needs HTTPS')).toBeVisible();
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await button(page, new RegExp(`^Try it ?: ${title}`)).click();
    const presses = await playOn(page);
    await expectTrueResult(page);
    expect(presses.filter(({ screen }) => screen === 'privacy')).toEqual([]);
  });
}
