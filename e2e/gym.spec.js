import { misfits } from './support/fit.js';
import { game, openRecord, storedGame, tap } from './support/player.js';
import { expect, test } from './support/test.js';

const NAMES = 'Ada Bo Christopher Dee Eli Fay Gus Hal Ivy Jo Kit Lou Max Nia Oz Pia'.split(' ');
const each = (move) => NAMES.map((_, player) => ({ player, ...move(player) }));
const holderOf = (author) => (author === 1 ? 2 : 1);

/** Everyone passes a note, nearly all of them to Bo. */
const roundOfNotes = [
  ...each(() => ({ type: 'number', number: 1 })),
  { type: 'roll', value: 1 },
  ...each(() => ({ type: 'rumor' })),
  ...each((author) => ({
    type: 'write',
    lover: (author + 1) % NAMES.length,
    beloved: author,
    holder: holderOf(author),
  })),
];

test.use({ reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });

test('each of thirty notes can be told apart and tapped on a small phone', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    format: 'parlour-game',
    version: 1,
    game: 'sweethearts',
    players: NAMES.map((name) => ({ name })),
    rules: { rounds: 3 },
    table: { options: { way: 'quick' } },
    moves: [
      ...each((player) => ({ type: 'sweetheart', target: (player + 1) % NAMES.length })),
      ...roundOfNotes,
      ...roundOfNotes,
      ...each((player) => ({ type: 'number', number: player === 0 ? 2 : 1 })),
      { type: 'roll', value: 2 },
    ],
  });
  await tap(page, /^Gossip/);
  const notes = game(page).getByRole('group', { name: 'Notes to read' }).getByRole('button');
  await expect(notes).toHaveCount(30);
  expect(new Set(await notes.allTextContents()).size).toBe(30);
  expect(await page.evaluate(misfits)).toEqual([]);
  await tap(page, 'From Pia to Bo Round 2');
  await expect
    .poll(async () => (await storedGame(page)).moves)
    .toContainEqual({ type: 'gossip', player: 0, rumor: 31 });
});
