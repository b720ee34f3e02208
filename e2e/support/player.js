import { fraction, seededRandom } from '../../src/lib/engine/random';
import { nextPress } from './policy.js';

export const NAMES = [
  'Ada',
  'Bo',
  'Cy',
  'Dee',
  'Eli',
  'Fay',
  'Gus',
  'Hal',
  'Ivy',
  'Jo',
  'Kit',
  'Lou',
  'Max',
  'Nia',
  'Oz',
  'Pia',
  'Quin',
  'Rae',
  'Sam',
  'Tess',
  'Uma',
  'Vic',
  'Wes',
  'Xia',
];

/** Names for so many seats. Where a seat holds a couple, single guests would be paired up. */
export const namesFor = ({ noun }, seats) =>
  NAMES.slice(0, seats).map((name) => (noun === 'couple' ? `${name} & ${name}ley` : name));

/** The buttons that only cut short a count of three, which would end by itself. */
export const SKIP_COUNT = /^(Show them now|Tap them in)$/;

export const game = (page) => page.locator('[data-screen]');
export const screenOf = (page, name) => page.locator(`[data-screen=${name}]`);
export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });

/** Waits until the last tap is saved and shown. */
export const settled = (page) => page.locator('[data-screen][aria-busy=false]').waitFor();

export async function tap(page, name, scope = game(page)) {
  await button(scope, name).click();
  await settled(page);
}

export const openCover = (page) => tap(page, /^(I’m|We’re) /);

/** Makes dice, deals and computer players repeatable. Ids stay random. */
export function seedChance(context, seed) {
  return context.addInitScript((start) => {
    const real = crypto.getRandomValues.bind(crypto);
    let word = start * 7919 + 1;
    crypto.getRandomValues = (array) => {
      if (!(array instanceof Uint32Array)) return real(array);
      for (let index = 0; index < array.length; index++) {
        word ^= word << 13;
        word ^= word >>> 17;
        word ^= word << 5;
        array[index] = word;
      }
      return array;
    };
  }, seed);
}

/**
 * Stands in for the half second that a person takes between taps, which would add half an hour to
 * the suite: each press bears a time well after the last. Tests of double taps do without it.
 */
export function bePatient(context) {
  return context.addInitScript(() => {
    window.isPatient = true;
    let waited = 0;
    const postdate = (event) =>
      window.isPatient &&
      Object.defineProperty(event, 'timeStamp', { value: performance.now() + (waited += 1000) });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, postdate, true);
  });
}

/** Keeps the host from moving on while a test is looking. Tests of its pace do without it. */
export function rollByHand(context) {
  return context.addInitScript(() => {
    if (location.protocol === 'about:') return;
    if (!localStorage.getItem('parlour.settings'))
      localStorage.setItem('parlour.settings', JSON.stringify({ byHand: true }));
  });
}

/** From here on, presses bear their true times. It waits until what is on screen takes taps. */
export async function losePatience(page) {
  await page.evaluate(() => (window.isPatient = false));
  await page.waitForTimeout(500);
}

/** Fills in the setup page. `choose` names radio buttons and switches. */
export async function setUp(page, url, id, { names, computers = 0, choose = [] }) {
  await page.goto(`${url}new/${id}/`);
  const field = page.getByLabel(/^Add a (player|couple)$/);
  await field.waitFor();
  if (await button(page, 'Clear the list').count()) await button(page, 'Clear the list').click();
  await field.fill(names.join(', '));
  await field.press('Enter');
  for (let added = 0; added < computers; added++)
    await button(page, 'Add a computer player').click();
  // Sharp ones would spend the suite's time on thinking.
  if (computers > 0) await page.getByRole('radio', { name: 'Gentle' }).check();
  await chooseOptions(page, choose);
}

export async function openOptions(page) {
  const more = button(page, 'More options');
  if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
}

/** Checks ways to play, radio buttons and switches, by how their labels begin. */
export async function chooseOptions(page, labels) {
  if (labels.length > 0) await openOptions(page);
  for (const label of labels) await page.getByLabel(new RegExp(`^\\s*${label}`)).check();
}

export async function startGame(page, url, id, table) {
  await setUp(page, url, id, table);
  await button(page, /^Start (the game|scoring)$/).click();
  await skipOpening(page);
}

export async function skipOpening(page) {
  await settled(page);
  if (await button(page, 'Show us how').count()) await tap(page, 'Skip');
}

/** Runs in the page. It waits a little there, since each call into the page costs more than a press. */
async function offer(choose, luck) {
  for (let looks = 0; ; looks++) {
    const { element, ...rest } = choose(luck);
    window.offered = element;
    if (!rest.wait || looks === 10) return rest;
    await new Promise((wake) => setTimeout(wake, 20));
  }
}

/** Runs in the page. Scrolls to the next press, and says whether anything lies over it. */
export function spotOfOffer() {
  const target = window.offered;
  target.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return target.isConnected && { x, y, isClear: target.contains(document.elementFromPoint(x, y)) };
}

async function withOffered(page, press) {
  const element = await page.evaluateHandle(() => window.offered);
  const verdict = await press(element, page);
  await element.dispose();
  return verdict;
}

/** A real click where the element is, without Playwright's wait for two still frames. */
async function clickOffered(page) {
  const spot = await page.evaluate(spotOfOffer);
  if (spot?.isClear) await page.mouse.click(spot.x, spot.y);
  else if (spot) await withOffered(page, (element) => element.click({ timeout: 3000 }));
}

/**
 * Plays on through the real screens, choosing at random, to the result or until `before` returns
 * 'stop'. `before` sees each press first. From it or from `press`, 'again' makes the player look at
 * the page afresh with the same luck, so that waiting does not change the game.
 * @param {import('playwright').Page} page
 * @param {{ seed?: number, before?: Function, press?: Function }} [manner]
 */
export async function playOn(page, { seed = 1, before, press } = {}) {
  const random = seededRandom(seed);
  const presses = [];
  let luck = fraction(random);
  for (let lastOffer = Date.now(); Date.now() - lastOffer < 30_000;) {
    const { done, wait, screen, label, isPrimary } = await page.evaluate(
      `(${offer})(${nextPress}, ${luck})`,
    );
    if (done) return presses;
    if (wait) continue;
    const verdict = await before?.({ screen, label, isPrimary, count: presses.length });
    if (verdict === 'stop') return presses;
    lastOffer = Date.now();
    if (verdict === 'again') continue;
    if ((await (press ? withOffered(page, press) : clickOffered(page))) === 'again') continue;
    presses.push({ screen, label });
    luck = fraction(random);
  }
  throw new Error(`Nothing to press on this screen:\n${await page.locator('body').innerText()}`);
}

export const playUntil = (page, test, seed = 1) =>
  playOn(page, { seed, before: (press) => (test(press) ? 'stop' : undefined) });

export async function importRecord(page, url, record, name = 'game.json') {
  await page.goto(`${url}games/`);
  const buffer = Buffer.isBuffer(record) ? record : Buffer.from(JSON.stringify(record));
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name, mimeType: 'application/json', buffer });
}

export async function openRecord(page, url, record) {
  await importRecord(page, url, record);
  await settled(page);
}

/** Runs in the page. The open game as it is on disk, read without the app's help. */
export async function readStoredGame() {
  const id = new URL(location.href).searchParams.get('id');
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await done(indexedDB.open('parlour'));
  const transaction = db.transaction(['games', 'pages']);
  const [row, pages] = await Promise.all([
    done(transaction.objectStore('games').get(id)),
    done(transaction.objectStore('pages').getAll()),
  ]);
  db.close();
  return {
    ...row,
    moves: pages.filter(({ gameId }) => gameId === id).flatMap(({ moves }) => moves),
  };
}

export const storedGame = (page) => page.evaluate(readStoredGame);

/** Holds up the app's saves with a transaction that stays busy, until the result is called. */
export async function holdSaves(page) {
  await page.evaluate(async () => {
    const request = indexedDB.open('parlour');
    await new Promise((done) => (request.onsuccess = done));
    const store = request.result.transaction('games', 'readwrite').objectStore('games');
    (function spin() {
      if (!window.isReleased) store.count().onsuccess = spin;
    })();
  });
  return () => page.evaluate(() => (window.isReleased = true));
}

/** Runs in the page. The totals and winners that the result screen shows. */
export function readResultRows() {
  const rows = [...document.querySelectorAll('[aria-label="Final scores"] tbody tr')].sort(
    (a, b) => a.dataset.row - b.dataset.row,
  );
  return {
    scores: rows.map((row) => Number(row.lastElementChild.textContent.replace('−', '-'))),
    winners: rows.flatMap((row, seat) =>
      row.firstElementChild.textContent.includes('winner') ? seat : [],
    ),
  };
}

export async function shownResult(page) {
  await page.getByRole('group', { name: 'Final scores' }).waitFor();
  return page.evaluate(readResultRows);
}
