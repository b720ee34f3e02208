import { ownName } from '../scripts/messages/locale';
import { misfits } from './support/fit.js';
import { setLanguage } from './support/guests.js';
import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  setUp,
  shownResult,
  skipOpening,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, test } from './support/test.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

const THREE = NAMES.slice(0, 3);
const dealOf = async (page) =>
  (await storedGame(page)).moves.findLast(({ type }) => type === 'deal');

const playToHeading = (page, name) =>
  playOn(page, {
    before: async () => ((await page.getByRole('heading', { name }).count()) ? 'stop' : undefined),
  });

/** Each player's card, in seat order: its words, where its parts lie, and how bright the screen is. */
async function readCards(page) {
  await playUntil(page, ({ screen }) => screen === 'privacy');
  const cards = [];
  while (cards.length < THREE.length) {
    await playUntil(page, ({ screen }) => screen === 'secret');
    const shot = (await page.screenshot()).toString('base64');
    const card = await page.evaluate(async (png) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      const parts = [...document.querySelectorAll('.card, .card > *, .ask button')];
      return {
        brightness: data.reduce((total, one, at) => total + (at % 4 < 3) * one, 0) / data.length,
        boxes: parts.map((part) => [part.offsetTop, part.clientHeight]),
        letters: document.querySelector('.card').textContent.length,
        words: [...document.querySelectorAll('.word bdi')].map((one) => [one.lang, one.innerText]),
      };
    }, shot);
    cards.push(card);
    await page.locator('.ask .primary').click();
    await screenOf(page, 'secret').waitFor({ state: 'detached' });
  }
  return cards;
}

test('a round of twenty-four is voted on in the queue, and scored truly', async ({ page, url }) => {
  const players = Array.from({ length: 24 }, (_, seat) => ({ name: `Guest ${seat + 1}` }));
  const deal = { type: 'deal', theme: 'Birds', word: 'owl', crashers: [4, 23], first: 0 };
  const record = { format: 'parlour-game', version: 3, game: 'gatecrasher', players };
  await openRecord(page, url, { ...record, rules: { rounds: 1 }, moves: [deal] });
  await playToHeading(page, 'Which two got most fingers?');
  await expect(game(page)).not.toContainText('owl');
  expect(await page.evaluate(misfits, false)).toEqual([]);

  await tap(page, 'Guest 24');
  await tap(page, 'Guest 2');
  await button(page, 'Not now').click();
  expect((await storedGame(page)).moves).toHaveLength(1);
  await tap(page, 'Guest 5');
  await button(page.getByRole('dialog'), 'Unmask').click();
  await playToHeading(page, /^Who pointed at/);
  await expect(button(page, 'Guest 5')).toHaveCount(0);
  for (const name of ['Guest 1', 'Guest 2', 'Guest 1']) await tap(page, name);
  await tap(page, 'Done: 1 guest');
  await expect(game(page)).not.toContainText('owl');
  await tap(page, 'Wrong');
  await expect(page.getByRole('heading', { name: 'The password: owl!' })).toBeVisible();
  await playOn(page);
  expect(await shownResult(page)).toEqual({
    scores: players.map((_, seat) => ({ 1: 2, 4: 0, 23: 0 })[seat] ?? 1),
    winners: [1],
  });
});

test('guest and gatecrasher get the same screen, in their own language and the table’s', async ({
  page,
  url,
}) => {
  await setUp(page, url, 'gatecrasher', { names: THREE });
  for (const name of THREE) await setLanguage(page, name, ownName('ja'));
  await button(page, 'Start the game').click();
  await skipOpening(page);
  const cards = await readCards(page);
  const { word, crashers } = await dealOf(page);

  const crasher = cards[crashers[0]];
  expect(crasher.words).toEqual([
    ['ja', 'まぎれこみ'],
    ['en', 'Gatecrasher'],
  ]);
  for (const guest of cards.filter((card) => card !== crasher)) {
    expect(guest.words).toEqual([
      ['ja', expect.stringMatching(/^[^a-z]+$/)],
      ['en', word],
    ]);
    expect(guest.boxes).toEqual(crasher.boxes);
    expect(Math.abs(guest.brightness / crasher.brightness - 1)).toBeLessThan(0.03);
    expect(Math.abs(guest.letters / crasher.letters - 1)).toBeLessThan(0.3);
  }
});

test('"I don’t know this word" asks, scraps the deal, and deals again', async ({ page, url }) => {
  await startGame(page, url, 'gatecrasher', { names: THREE });
  await playUntil(page, ({ screen }) => screen === 'privacy');
  await openCover(page);
  const { word } = await dealOf(page);
  await button(page, 'I don’t know this word').click();
  await button(page.getByRole('dialog'), 'Scrap deal').click();
  await expect(screenOf(page, 'table')).toContainText(`The password was “${word}”.`);
  await playUntil(page, ({ screen }) => screen === 'privacy');
  await expect(screenOf(page, 'privacy')).toContainText('Ada');
  expect((await storedGame(page)).moves.map(({ type }) => type)).toEqual(['deal', 'scrap', 'deal']);
});
