import { expect, test } from './support/test.js';

test('the lists of games and players open without storage, and say why they are empty', async ({
  page,
  url,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const alerts = page.getByRole('alert').filter({ hasText: 'gives Parlour no storage' });
  await page.goto(`${url}games/`);
  await expect(alerts).toHaveCount(2);
  await expect(page.getByText('No game is in progress')).toBeHidden();
  await page.goto(`${url}players/`);
  await expect(alerts).toHaveCount(1);
  await expect(page.getByText('Nobody yet')).toBeHidden();
});
