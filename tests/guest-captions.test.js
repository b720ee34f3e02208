import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { pagesOf, translationsOf } from '../src/lib/game-kit/translations';
import { loadWords } from '../src/lib/games/gatecrasher/words';
import { loadLanguage, setLanguage, t } from '../src/lib/language/messages.svelte';
import { inLanguage } from '../src/lib/language/part';
import { cueOf, withProgress } from '../src/lib/runner/match';
import { passersLanguages, tableLanguages } from '../src/lib/session/hand-off/languages.svelte';
import { translationsMs } from '../src/lib/session/host/script';
import { translateLine } from '../src/lib/session/host/translate';
import { loadedGames } from './games.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf, randomGame } from './support.js';

const hosted = loadedGames.filter(({ ui }) => ui.caption);

const reading = (match, languages) => ({
  ...match,
  players: match.players.map((player, seat) => ({ ...player, language: languages[seat] })),
});

function translated(match, ui) {
  const stage = { match, table: publicTable(match), handOff: null, isSecret: false };
  return translateLine(stage, ui, hostLine(match, ui)).translations;
}

const languagesOn = (match, ui) => translated(match, ui).map(({ language }) => language);

/** Every public screen of one game, from its opening to the end of its reveal. */
function screensOf({ id, usualSeats, plan, ui }, languages) {
  const played = randomGame(
    reading(matchOf(id, usualSeats, { rules: plan.shortRules }), languages),
    1,
  );
  const [first, last] = [played[0], withProgress(played.at(-1), { endingStage: 'done' })];
  const stepsOf = (match, lines) => {
    const { snapshot, names } = publicTable(match);
    return [...lines(snapshot, names).keys()];
  };
  return {
    opening: stepsOf(first, ui.opening.lines).map((openingStep) =>
      withProgress(first, { openingStep }),
    ),
    table: played.filter((match) => ['table', 'pause'].includes(cueOf(match).kind)),
    reveal: stepsOf(last, ui.ending.revealSteps).map((endingStage) =>
      withProgress(last, { endingStage }),
    ),
  };
}

beforeAll(() => Promise.all(['es', 'ar'].flatMap((one) => [loadLanguage(one), loadWords(one)])));
afterEach(() => setLanguage('en'));

describe.each(hosted)('$id', (game) => {
  const { ui } = game;
  const { opening, table, reveal } = screensOf(game, [undefined, 'es', 'ar']);

  test('opens and reveals in every guest’s language', () => {
    for (const match of [...opening, ...reveal])
      expect(languagesOn(match, ui)).toEqual(['es', 'ar']);
  });

  test('calls a guest’s own turn in their language, and another’s in the table’s alone', () => {
    const turns = table
      .filter((match) => cueOf(match).kind === 'table' || cueOf(match).pause.seat !== undefined)
      .filter((match) => !hostLine(match, ui).callsOn);
    const seatOf = (match) => cueOf(match).seat ?? cueOf(match).pause?.seat;
    expect(turns.map(seatOf)).toEqual(expect.arrayContaining([0, 1]));
    for (const match of turns)
      expect(languagesOn(match, ui)).toEqual({ 1: ['es'], 2: ['ar'] }[seatOf(match)] ?? []);
  });

  test('tells a guest just what a table in their language would be told', async () => {
    const screens = [...opening, ...table, ...reveal];
    const got = screens.map((match) =>
      translated(match, ui).find(({ language }) => language === 'ar'),
    );
    await setLanguage('ar');
    screens.forEach((match, index) => {
      const { news, title, text } = hostLine(match, ui);
      if (got[index]) expect(got[index]).toMatchObject({ news, title, text });
    });
  });

  test('adds nothing for the table’s own language, or for one that has not loaded', () => {
    for (const match of [...opening, ...table, ...reveal])
      expect(translated(reading(match, ['en', 'ja', 'tlh']), ui)).toEqual([]);
  });
});

test('Lifeboat asks the speaker for a plan, and everyone for objections', () => {
  const game = hosted.find(({ id }) => id === 'lifeboat');
  const { table } = screensOf(game, ['es', 'ar', 'ar', 'ar', 'ar']);
  const argued = table.filter(
    (match) => match.state.phase === 'survivors' && cueOf(match).seat === null,
  );
  const speaker = argued[0].state.first === 0 ? 'es' : 'ar';
  expect(languagesOn(argued[0], game.ui)).toEqual([speaker]);
  expect(languagesOn(argued.at(-1), game.ui)).toEqual(['es', 'ar']);
});

test.each([
  [
    'partners who differ',
    [{ guests: [{ language: 'es' }, { language: 'ar' }] }],
    ['en', 'es', 'ar'],
  ],
  ['a game master', [{ master: true }, { master: true, language: 'es' }], ['en', 'es']],
  ['the computer in a leaver’s seat', [{ computer: true, language: 'es' }], ['en']],
  ['a regional tag', [{ language: 'es-MX' }, { language: 'es' }], ['en', 'es']],
])('the languages of a table with %s', (_, players, languages) => {
  expect(tableLanguages(players, [0])).toEqual(languages);
});

test('a cover asks in the table’s language, and in its last holder’s', () => {
  const players = [{}, { language: 'es' }, { language: 'ja' }];
  const asked = [null, 0, 1, 2].map((seat) => passersLanguages(players, seat));
  expect(asked).toEqual([['en'], ['en'], ['en', 'es'], ['en']]);
});

describe('a translation on the screen', () => {
  const line = { news: 'A six!', title: 'Your turn', text: 'Pick one.', note: '1 of 5' };
  const spanish = {
    language: 'es',
    news: '¡Un seis!',
    title: 'Te toca',
    text: 'Elige uno.',
    note: '1 de 5',
  };
  const under = (shown) => translationsOf(shown, { line, translations: [spanish] });

  test('says no more than the caption above it', () => {
    expect(under(line)).toEqual([spanish]);
    expect(under({ ...line, news: 'Time’s up. A six!' })).toEqual([spanish]);
    expect(under({ title: 'Roll the dice' })).toEqual([]);
    expect(under({ title: line.title, note: 'Tap a note.' })).toEqual([
      { language: 'es', title: 'Te toca' },
    ]);
  });

  test('gets time to be read, and more when it must wait its turn', () => {
    const [none, one, two, three] = [0, 1, 2, 3].map((count) =>
      translationsMs(Array(count).fill(spanish), true),
    );
    expect(one).toBeGreaterThan(1000);
    expect([none, two, three]).toEqual([0, one, 2 * one]);
    expect(pagesOf([1, 2, 3])).toEqual([[1, 2], [3]]);
  });
});

test('a borrowed language is given back, even after an error', () => {
  expect(inLanguage('es', () => t('opening.next'))).toBe('Siguiente');
  expect(() => inLanguage('es', () => JSON.parse(''))).toThrow();
  expect(t('opening.next')).toBe('Next');
});
