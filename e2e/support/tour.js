import { button, NAMES, playOn, setUp, settled, tap } from './player.js';

export const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1180, 820],
];

const LONG_NAMES = [
  'Maximiliana Featherstone',
  'Bartholomew-Fitzwilliams',
  'عبد الرحمن بن خلدون',
  '👩🏽‍🚀 Zoë Saldaña-Pérez',
  ...NAMES.slice(4).map((name) => `${name} Wolfeschlegelstein`),
];

/** The fewest and the most players of each game, the latter with long names. */
export const TABLES = {
  'sweethearts-4': { id: 'sweethearts', names: NAMES.slice(0, 4), choose: ['Short', '2 min'] },
  'sweethearts-16': {
    id: 'sweethearts',
    names: LONG_NAMES,
    choose: ['Taster', 'Show of fingers', '2 min'],
  },
  'lifeboat-3': { id: 'lifeboat', names: NAMES.slice(0, 3), choose: ['Dash', 'PINs'] },
  'lifeboat-5': {
    id: 'lifeboat',
    names: LONG_NAMES.slice(0, 5),
    choose: ['Short', 'Blind workers', '2 min'],
  },
  'dance-battle-2': { id: 'dance-battle', names: NAMES.slice(0, 2), choose: ['Real dice'] },
  'dance-battle-16': { id: 'dance-battle', names: LONG_NAMES, choose: ['2 min', 'Game master'] },
};

/** Names a kind of screen by its controls, whoever's turn it is. Runs in the page. */
function kindOfScreen() {
  const main = document.querySelector('[data-screen]');
  const groups = [
    ...main.querySelectorAll('[role=group]:has(button), .unfolding, .beats, .outcome'),
  ].map(
    (group) => group.getAttribute('aria-label') ?? group.classList.item(group.classList.length - 1),
  );
  const primary =
    main
      .querySelector('.primary')
      ?.textContent.trim()
      .match(/^(Show the|Who|Unfold|Auto|Pass|I’m|\S+( \S+)?)/)[0] ?? '';
  const dialog = document.querySelector('dialog[open]') ? 'dialog' : '';
  return [main.dataset.screen, ...new Set(groups), primary, dialog]
    .join(' ')
    .replace(/svelte-\w+/g, '')
    .replace(/\W+/g, '-')
    .replace(/-$/, '')
    .toLowerCase();
}

async function visitPanels(page, visit) {
  for (const name of ['Scoresheet', 'Rules', 'More', 'My secrets']) {
    await tap(page, name, page.getByRole('navigation'));
    await visit(`panel-${name.toLowerCase().replace(' ', '-')}`);
    if (name === 'Scoresheet') {
      await tap(page, 'Log', page);
      await visit('panel-log');
    }
    if (name !== 'My secrets') await page.keyboard.press('Escape');
  }
  await page.getByRole('dialog').getByRole('group').getByRole('button').first().click();
}

/** Plays a whole game, and calls `visit` once on each kind of screen. */
export async function tourGame(page, url, table, visit) {
  await setUp(page, url, table.id, table);
  await page.getByText(/^About \d/).waitFor();
  await visit('setup');
  await button(page, 'Start the game').click();
  await settled(page);
  const seen = new Set();
  let tablePresses = 0;
  await playOn(page, {
    async before({ screen }) {
      const kind = await page.evaluate(kindOfScreen);
      if (screen === 'table' && ++tablePresses === 18 && !kind.endsWith('dialog'))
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
  await tap(page, 'Replay');
  const slider = page.getByRole('slider');
  await slider.fill(String(Math.floor((await slider.getAttribute('max')) * 0.7)));
  await visit('replay');
}

/** Every page outside a game, with something on it. */
export async function tourSite(page, url, visit) {
  await setUp(page, url, 'scoresheet', { names: LONG_NAMES.slice(0, 5) });
  await visit('scoresheet-setup');
  await button(page, 'Start scoring').click();
  for (const points of ['12', '-3', '1,5', '40', '7', '9', '0']) {
    await page.getByRole('textbox', { name: 'Points' }).fill(points);
    await tap(page, 'Enter');
  }
  await visit('scoresheet');
  await tap(page, 'Finish the game');
  await visit('scoresheet-result');
  await page.goto(url);
  await button(page, /^Try it ?: Lifeboat/).click();
  await settled(page);
  for (const path of [
    '',
    'games/',
    'players/',
    'kit/',
    'settings/',
    'play/?id=none',
    'rules/sweethearts/',
    'rules/lifeboat/',
    'rules/dance-battle/',
  ]) {
    await page.goto(url + path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    if (path === '') await page.getByText('Continue Lifeboat').waitFor();
    if (path === 'games/') await page.getByText('Tonight').waitFor();
    if (path === 'players/') await page.getByText('1 game, 1 win').waitFor();
    if (path === 'kit/') await button(page, 'Roll d10').click();
    await visit(path.replace(/\W+/g, '-').replace(/-$/, '') || 'home');
  }
}
