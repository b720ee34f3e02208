import { spawnSync } from 'node:child_process';
import { afterEach, describe, expect, test } from 'vitest';
import { readPastedTable } from '../src/lib/games/dance-battle/ui/setup/pasted-table';
import { maneuversIn } from '../src/lib/games/dance-battle/ui/setup/table-form';
import { loadUi } from '../src/lib/games/load-ui';
import { parsePoints } from '../src/lib/games/scoresheet/points';
import { sentences } from '../src/lib/language/format';
import { LANGUAGES, setLanguage, t } from '../src/lib/language/messages.svelte';
import { joinRosters } from '../src/lib/players/join-rosters';
import { readNameList } from '../src/lib/players/name-list';
import { languageAt } from '../src/lib/engine/people';
import { merged } from '../src/lib/players/roster';
import { asTheyAreToday, seatTable } from '../src/lib/players/seating';
import { shortNames } from '../src/lib/players/short-names';
import { readRecord } from '../src/lib/records/reader';
import { wrapped } from '../src/lib/records/wrap';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { editPlayer, leave, playersAgain, takeSeat } from '../src/lib/runner/seats';
import { beatMs } from '../src/lib/session/host/script';
import { logOf } from '../src/lib/session/log';
import { partyPlans } from './plans.js';
import { hostLine } from './screens.js';
import { CASES, matchOf, randomGame, recordOf } from './support.js';

afterEach(() => setLanguage('en'));

describe('a player’s language', () => {
  const roster = [
    { id: 'y', name: 'Yuki', token: 1, language: 'ja' },
    { id: 'b', name: 'Bo', token: 2 },
  ];
  const languagesOf = (people) => people.map(({ language }) => language);

  test.each([
    ['is remembered', { name: 'yuki' }, 'ja', ['ja', undefined]],
    [
      'is the roster’s, not last time’s',
      { id: 'y', name: 'Yuki', language: 'de' },
      'ja',
      ['ja', undefined],
    ],
    ['can be changed', { name: 'Yuki', pickedLanguage: 'ar' }, 'ar', ['ar', undefined]],
    [
      'can be the table’s again',
      { name: 'Yuki', pickedLanguage: '' },
      undefined,
      [undefined, undefined],
    ],
    ['comes with a newcomer', { name: 'Cy', pickedLanguage: 'fr' }, 'fr', ['ja', undefined, 'fr']],
    [
      'does not stay in the seat',
      { id: 'y', name: 'Cy', language: 'ja', isEdited: true },
      undefined,
      ['ja', undefined, undefined],
    ],
  ])('at setup %s', (_, entry, inGame, onRoster) => {
    const table = seatTable([entry], roster, () => 'new');
    expect([table.players[0].language, languagesOf(table.roster)]).toEqual([inGame, onRoster]);
    expect(table.players[0]).not.toHaveProperty('pickedLanguage');
  });

  test('outlasts a merge, a backup and a rematch', () => {
    const here = [{ id: 'other', name: 'Yuki', token: 0 }];
    expect(languagesOf(merged(roster, 'b', 'y'))).toEqual(['ja']);
    expect(languagesOf(joinRosters(here, roster))).toEqual(['ja', undefined]);
    expect(joinRosters([{ ...here[0], language: 'de' }], roster)[0].language).toBe('de');
    expect(languagesOf(asTheyAreToday([{ id: 'y', name: 'Yuki' }], roster))).toEqual(['ja']);
  });

  test('changes in mid-game with a note and no move, and a record keeps it', async () => {
    const before = randomGame(matchOf('lifeboat', 3), 1)[20];
    const match = editPlayer(before, 1, { name: 'P1', language: 'pt-BR' });
    const { record } = await readRecord(recordOf(match));
    expect(record.moves).toEqual(before.moves);
    expect(record.notes).toMatchObject([{ kind: 'new-language', seat: 1 }]);
    expect(languagesOf(record.players)).toEqual([undefined, 'pt-BR', undefined]);
  });

  test('passes to nobody who takes the seat', () => {
    const left = leave(
      editPlayer(matchOf('dance-battle', 3), 1, { name: 'P1', language: 'ja' }),
      1,
    );
    const tables = [
      takeSeat(left, 1, { name: 'Cy' }).players,
      takeSeat(left, 1, 'master').players,
      playersAgain(left.players),
    ];
    expect(tables.map((players) => languageAt(players, 1))).toEqual(Array(3).fill(undefined));
  });

  test('is one for all of a game master’s couples', () => {
    expect(languageAt([{ master: true }, { master: true, language: 'de' }], 0)).toBe('de');
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(partyPlans)(
    'a whole game of $id is told with no hole in it',
    async ({ id, usualSeats, plan }) => {
      const ui = await loadUi(id);
      await setLanguage(language);
      const game = randomGame(matchOf(id, usualSeats, { rules: plan.shortRules }), 2);
      const last = game.at(-1);
      const ending = [
        snapshotFor(last, 'all'),
        last.players.map(({ name }) => name),
        last.module.game.outcome(last.state),
      ];
      const told = game.map((match) => {
        const cue = cueOf(match);
        const handOff = cue.kind === 'show' || cue.kind === 'secret' ? cue : null;
        return hostLine(match, ui, { handOff });
      });
      const texts = [];
      JSON.stringify(
        [told, logOf(last, ui, ending[1]), ui.report(...ending), ui.story?.(...ending)],
        (_, value) => (typeof value === 'string' && texts.push(value), value),
      );
      expect(texts.length).toBeGreaterThan(ui.caption ? 50 : last.events.length);
      expect(texts.filter((text) => /undefined|NaN|[{}]/.test(text))).toEqual([]);
    },
  );

  test('the maneuver table reads its own headings and its own example', async () => {
    await setLanguage(language);
    const header = ['points', 'maneuver', 'dc'].map((name) => t(`dance-battle.column.${name}`));
    const read = (text) => maneuversIn(readPastedTable(text).rows);
    expect(read(`${header.join('\t')}\n9\tDip\t6`)).toEqual([{ name: 'Dip', dc: 6, points: 9 }]);
    expect(read(t('dance-battle.paste.example'))).toMatchObject([{ dc: 6, points: 1 }]);
  });
});

test('the replay command prints the same in any locale', () => {
  const file = `${CASES}/sweethearts-rumor-about-self.json`;
  const [english, arabic] = ['en_US.UTF-8', 'ar_EG.UTF-8'].map((LC_ALL) => {
    const env = { ...process.env, LC_ALL };
    const run = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/replay.ts', file], {
      env,
    });
    return `${run.stdout}${run.stderr}`;
  });
  expect(english).toMatch(/move/i);
  expect(arabic).toBe(english);
});

test.each([
  ['١٢', 12],
  ['۱۲', 12],
  ['\u200f-٣٫٥', -3.5],
  ['１２．５', 12.5],
  ['ー３', -3],
  ['2。5', 2.5],
  ['十二', 12],
  ['二十', 20],
  ['一〇五', 105],
  ['१२', 12],
])('points typed as %s are %d', (typed, points) => expect(parsePoints(typed)).toEqual({ points }));

test('a number that could be two is not guessed at', () => {
  expect(['百二', '十十'].map(parsePoints)).toEqual(Array(2).fill({ problem: 'not-a-score' }));
});

test.each([
  ['太郎、花子、次郎。', ['太郎', '花子', '次郎']],
  ['プレイヤー：太郎、花子', ['太郎', '花子']],
  ['１．太郎\n２．花子', ['太郎', '花子']],
  ['①太郎 ②花子', ['太郎', '花子']],
  ['・ジョン・スミス\n・佐藤和歌子', ['ジョン・スミス', '佐藤和歌子']],
  ['1、小明\n2、小红', ['小明', '小红']],
  ['姓名，分数\n小明，3\n小红，4', ['小明', '小红']],
  ['ليلى، وليد و سارة', ['ليلى', 'وليد', 'سارة']],
  ['١. ليلى ٢. عمر', ['ليلى', 'عمر']],
  ['١ ليلى\n٢ عمر', ['ليلى', 'عمر']],
  ['Joueurs : Zoé, Luc et Anne.', ['Zoé', 'Luc', 'Anne']],
  ['Nombre;Puntos\nAna;3\nLuis;4', ['Ana', 'Luis']],
])('the list %j is read', (text, names) => expect(readNameList(text).names).toEqual(names));

test.each([
  'Dip、６、９',
  'Dip،٦،٩',
  'Dip؛ ٦؛ ٩',
  '得点，技名，難易度\n9，Dip，6',
  'Punkte;Manöver;SG\n9;Dip;6',
  'النقاط\tالحركة\tالصعوبة\n٩\tDip\t٦',
  'Dip - 9 puntos - CD 6',
  '１．Dip：难度６，９分',
  'Figur;SG;Punkte\nDip;6;9\nSumme;;9',
  '技名\t難易度\t得点\nDip\t6\t9\n合計\t\t9',
  'Dip\t٦\t٩\nالمجموع\t\t٩',
])('the maneuver %j is read', (text) => {
  expect(maneuversIn(readPastedTable(text).rows)).toEqual([{ name: 'Dip', dc: 6, points: 9 }]);
});

test('Japanese is joined, wrapped, shortened and paced by its own measure', () => {
  expect(sentences(['はい。', null, 'Ada。', 'Yes.', 'No.'])).toBe('はい。Ada。Yes. No.');
  const wrap = (text, most) => wrapped(text, ({ length }) => length <= most);
  expect(wrap('勝者はAdaです。「本当」に', 5)).toEqual(['勝者は', 'Adaで', 'す。「本', '当」に']);
  expect(wrap('Ada and Bo  share', 7)).toEqual(['Ada and', 'Bo', 'share']);
  expect(shortNames(['長谷川龍之介', 'Barnaby'], 8)).toEqual(['長谷川…', 'Barnaby']);
  expect(beatMs({ title: '字'.repeat(30) })).toBe(beatMs({ title: 'a'.repeat(60) }));
});
