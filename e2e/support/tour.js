import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { partyPlans } from '../../tests/plans.js';
import { button, NAMES, openOptions, playOn, settled, setUp, tap } from './player.js';

/** The last is the size that the games are played at. */
export const SIZES = [
  [320, 568],
  [360, 640],
  [844, 390],
  [820, 1180],
  [1180, 820],
  [390, 844],
];

export const LONG_NAMES = [
  'Maximiliana Featherstone',
  'Bartholomew-Fitzwilliams',
  'عبد الرحمن بن خلدون',
  '👩🏽‍🚀 Zoë Saldaña-Pérez',
  ...NAMES.slice(4).map((name) => `${name} Wolfeschlegelstein`),
];

/** The fewest and the most players of each game, the latter with long names. */
export const SETUPS = Object.fromEntries(
  partyPlans.flatMap(({ id, seats: { min, max }, plan: { screens } }) => [
    [`${id}-${min}`, { id, size: 'smallest', names: NAMES.slice(0, min), choose: screens.fewest }],
    [
      `${id}-${max}`,
      { id, size: 'largest', names: LONG_NAMES.slice(0, max), choose: screens.most },
    ],
    ...Object.entries(screens.others ?? {}).map(([name, choose]) => [
      `${id}-${name}`,
      { id, names: LONG_NAMES.slice(0, max), choose, skipsPanels: true },
    ]),
  ]),
);

/** Names a kind of screen by its controls, whoever's turn it is. Runs in the page. */
function kindOfScreen() {
  const main = document.querySelector('[data-screen]');
  // The table stays in the page under a cover.
  const live = (selector) =>
    [...main.querySelectorAll(selector)].filter((one) => !one.closest('[inert]'));
  const groups = live('[role=group]:has(button), .unfolding, .beats, .outcome').map(
    (group) => group.getAttribute('aria-label') ?? group.classList.item(group.classList.length - 1),
  );
  const primary =
    live('.primary')[0]
      ?.textContent.trim()
      .match(/^(Show the|Who|Unfold|Auto|Pass|I’m|We’re|\S+( \S+)?)/)[0] ?? '';
  const opening = live('.opening h2')[0]?.textContent ?? '';
  const dialog = document.querySelector('dialog[open]') ? 'dialog' : '';
  return [main.dataset.screen, ...new Set(groups), primary, opening, dialog]
    .join(' ')
    .replace(/svelte-\w+/g, '')
    .replace(/\W+/g, '-')
    .replace(/-$/, '')
    .toLowerCase();
}

async function visitTableChanges(page, visit) {
  await tap(page, 'End early', page);
  await visit('panel-ending');
  await page.keyboard.press('Escape');
  for (const name of ['More', 'Players']) await tap(page, name, page);
  await visit('panel-players');
  await page.getByRole('dialog').getByRole('listitem').last().getByRole('button').click();
  await visit('panel-seat');
  await page
    .getByRole('group', { name: 'Character' })
    .getByRole('button', { disabled: false })
    .last()
    .click();
  await tap(page, 'Save', page);
  // With every token taken nothing has changed, and the list of players comes back.
  await expect(page.getByRole('heading', { name: 'Name and character' })).toHaveCount(0);
  if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
}

async function visitPanels(page, visit) {
  // A game's own dialogs open from its board.
  for (const opener of await page.locator('.scene [aria-haspopup=dialog]').all()) {
    await opener.click();
    await visit('board-dialog');
    await page.keyboard.press('Escape');
  }
  for (const name of ['Scoresheet', 'Rules', 'More', 'My secrets']) {
    await tap(page, name, page.getByRole('navigation'));
    await visit(`panel-${name.toLowerCase().replace(' ', '-')}`);
    if (name === 'Scoresheet') {
      await tap(page, 'Log', page);
      await visit('panel-log');
    }
    if (name === 'More') await visitTableChanges(page, visit);
    else if (name !== 'My secrets') await page.keyboard.press('Escape');
  }
  await page.getByRole('dialog').getByRole('group').getByRole('button').first().click();
}

/** Enough to fill the log, and too few to finish the shortest game. */
const PRESSES_BEFORE_PANELS = 8;

/** Plays a whole game, and calls `visit` once on each kind of screen. */
export async function tourGame(page, url, table, visit) {
  await setUp(page, url, table.id, table);
  await openOptions(page);
  await page.getByText(/^About \d/).waitFor();
  await visit('setup');
  await button(page, 'Start the game').click();
  await settled(page);
  const seen = new Set();
  let tablePresses = 0;
  await playOn(page, {
    async before({ screen }) {
      const kind = await page.evaluate(kindOfScreen);
      const isCounted =
        screen === 'table' && !table.skipsPanels && tablePresses < PRESSES_BEFORE_PANELS;
      const isPlaying = isCounted && !(await page.locator('.opening').count());
      if (isPlaying && ++tablePresses === PRESSES_BEFORE_PANELS && !kind.endsWith('dialog'))
        await visitPanels(page, visit);
      else if (seen.has(kind)) return;
      else {
        seen.add(kind);
        await visit(kind);
      }
      return 'again';
    },
  });
  await visit('result');
  await button(page, 'Share or save').click();
  await visit('result-share');
  await page.keyboard.press('Escape');
  if ((await button(page, 'Watch again').count()) === 0) return;
  await tap(page, 'Watch again');
  const slider = page.getByRole('slider');
  if ((await slider.count()) === 0) return tap(page, 'Skip');
  await slider.fill(String(Math.floor((await slider.getAttribute('max')) * 0.7)));
  await visit('replay');
}

async function visitGameDialogs(page, visit) {
  await button(page, 'Delete Lifeboat').click();
  await visit('games-delete');
  await button(page, 'Not now').click();
  const [backup] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up everything').click(),
  ]);
  // The report repeats the file's name, so it is a name that the tours use already.
  const file = {
    name: NAMES[0],
    mimeType: 'application/json',
    buffer: readFileSync(await backup.path()),
  };
  await page.getByLabel('Import a file').setInputFiles(file);
  await page.getByText('2 games were already here').waitFor();
  await visit('games-import');
}

async function visitEveningParts(page, visit) {
  await page.locator('summary').click();
  await visit('evening-games');
  await button(page, 'Name it').click();
  await visit('evening-name');
}

async function visitPlayerDialogs(page, visit) {
  const edit = button(page, `Edit ${LONG_NAMES[0]}`);
  await edit.click();
  await visit('players-edit');
  await button(page, 'Merge with another player').click();
  await visit('players-merge');
  await button(page.getByRole('dialog'), new RegExp(LONG_NAMES[1])).click();
  await visit('players-merge-confirm');
  await button(page, 'Close').click();
  await edit.click();
  await button(page, 'Remove').click();
  await visit('players-remove');
}

async function visitFinale(page, url, visit) {
  await page.goto(`${url}evening/finale/`);
  await button(page, 'Next').click();
  if (await button(page, 'Pause').count()) await button(page, 'Pause').click();
  await visit('finale-award');
  await button(page, 'To the podium').click();
  await visit('finale-podium');
  await button(page, 'Skip').click();
  await visit('finale');
}

/** Every page outside a game, with something on it. */
export async function tourSite(page, url, visit) {
  await setUp(page, url, 'scoresheet', { names: LONG_NAMES.slice(0, 5), choose: ['At a score'] });
  await page.getByLabel('Title', { exact: true }).fill(NAMES[1]);
  await visit('scoresheet-setup');
  await button(page, 'Start scoring').click();
  for (const points of ['12', '-3', '1,5', '40', '7', '9', '0']) {
    await page.getByRole('textbox', { name: 'Points' }).fill(points);
    await tap(page, 'Enter');
  }
  await visit('scoresheet');
  for (const name of ['More', 'Players']) await tap(page, name, page);
  await visit('scoresheet-players');
  await page.keyboard.press('Escape');
  await tap(page, 'Finish the game');
  await visit('scoresheet-blanks');
  await tap(page, 'Count them as 0');
  await visit('scoresheet-result');
  await page.goto(url);
  await button(page, /^Try it ?: Lifeboat/).click();
  await settled(page);
  for (const path of [
    '',
    'games/',
    'evening/',
    'players/',
    'guests/',
    'kit/',
    'settings/',
    'play/?id=none',
    ...partyPlans.filter(({ hasRules }) => hasRules).map(({ id }) => `rules/${id}/`),
  ]) {
    await page.goto(url + path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    if (path === '') await page.getByText('Continue Lifeboat').waitFor();
    if (path === 'games/') await page.getByText('Scoresheets by title').waitFor();
    if (path === 'players/') await page.getByText('1 game, 1 win').waitFor();
    if (path === 'kit/')
      for (const name of ['Number of d10s: more', 'Roll 2d10', /^d10 showing/])
        await button(page, name).first().click();
    await visit(path.replace(/\W+/g, '-').replace(/-$/, '') || 'home');
    if (path === 'games/') await visitGameDialogs(page, visit);
    if (path === 'evening/') await visitEveningParts(page, visit);
    if (path === 'players/') await visitPlayerDialogs(page, visit);
    if (path === 'guests/') {
      await button(page, /^Edit /)
        .first()
        .click();
      await visit('guest');
    }
  }
  await visitFinale(page, url, visit);
}
