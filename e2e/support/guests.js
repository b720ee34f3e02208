const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const room = (page) => page.getByRole('list', { name: 'Guests' });

/** The names on the guest list, as it shows them. */
export const listed = (page) => room(page).locator('bdi').allTextContents();

/** While the table picks who plays, those who are picked. */
export const picked = (page) =>
  room(page)
    .getByRole('button', { pressed: true })
    .locator('.sr-only')
    .evaluateAll((all) => all.map((label) => label.textContent.replace('A seat for ', '')));

/** Opens a guest, hands their dialog to `change`, and closes it. */
export async function editGuest(page, name, change) {
  await button(page, `Edit ${name}`).click();
  await change(page.getByRole('dialog'));
  await button(page.getByRole('dialog'), 'Done').click();
}

export const renameGuest = (page, name, typed) =>
  editGuest(page, name, (sheet) => sheet.getByLabel('Name', { exact: true }).fill(typed));

export const setLanguage = (page, name, language) =>
  editGuest(page, name, (sheet) => sheet.getByLabel(/^Language of/).selectOption(language));

export async function removeGuest(page, name) {
  await button(page, `Edit ${name}`).click();
  await button(page, `Remove ${name}`).click();
}
