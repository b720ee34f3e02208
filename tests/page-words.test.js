import { expect, test } from 'vitest';
import { translationsOf } from '../src/launch/words';

test('a built page’s words are found by their ids, with the game that they name', async () => {
  const { marks, words } = await translationsOf(
    '<a aria-label="Play Lifeboat" data-label="home.play-game lifeboat" data-text="home.play">Play</a>',
  );
  expect(words.en).toBeUndefined();
  expect(marks).toEqual(['home.play-game lifeboat', 'home.play']);
  expect(words.de).toEqual(['Rettungsboot spielen', 'Spielen']);
});

test.each([
  ['a text with no id', '<h1 data-text="app.name">Parlour</h1><p>Welcome</p>', 'data-text'],
  ['a label with no id', '<a aria-label="Go" data-text="home.play">Play</a>', 'data-label'],
  ['an id that no catalog has', '<p data-text="home.gone">Gone</p>', 'home.gone'],
  ['a message without its values', '<p data-text="home.continue">Continue</p>', 'value game'],
])('%s fails the build', async (_, html, cause) => {
  await expect(translationsOf(html)).rejects.toThrow(cause);
});
