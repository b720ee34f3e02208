import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findGame } from '../src/lib/games/catalog';
import { savedLists } from '../src/lib/games/gatecrasher/words/own-lists';
import { setLanguage, t } from '../src/lib/language/messages.svelte';
import { resultsOf, standingsAfter } from '../src/lib/players/evenings';
import { readFile } from '../src/lib/records/file';
import { readRecord } from '../src/lib/records/reader';
import { correct, typedMoves } from '../src/lib/runner/corrections';
import { resumeMatch } from '../src/lib/runner/match';
import { pinOf } from '../src/lib/runner/pins';
import { addLateGuest, editPlayer, leave } from '../src/lib/runner/seats';
import { withPreferences } from '../src/lib/runner/table-options';
import { undo } from '../src/lib/runner/undo';
import { Autosave } from '../src/lib/storage/autosave';
import { deleteEverything, withDatabase } from '../src/lib/storage/database';
import { eveningsWith } from '../src/lib/storage/evenings';
import { allGameIds, loadGame } from '../src/lib/storage/games';
import { readGuests } from '../src/lib/storage/guests';
import { finishedSince, listGames } from '../src/lib/storage/listings';
import { mergeIn } from '../src/lib/storage/merge';
import { openGame } from '../src/lib/storage/open-game';
import { changeRoster, listRoster } from '../src/lib/storage/roster';
import { makeBackup } from '../src/lib/storage/backup';
import { importAndReport } from '../src/routes/games/import-report';
import { restoreDatabase } from './fixtures/v1/restore.js';
import { bytesOf, loadCase, matchOf, randomGame, recordOf } from './support.js';

const steps = randomGame(matchOf('lifeboat', 4), 1);
const importing = async (file) =>
  (await mergeIn(await readFile(file instanceof Uint8Array ? file : bytesOf(file)))).games;
const movesOf = async (id) => (await loadGame(id)).record.moves;

beforeEach(deleteEverything);
afterEach(() => vi.restoreAllMocks());
afterEach(() => setLanguage('en'));

describe('importing', () => {
  test('the same game twice, with an id or without, makes one game', async () => {
    for (const record of [loadCase('lifeboat-shared-win'), recordOf(steps[20])]) {
      const [first] = await importing(record);
      expect(await importing(record)).toEqual([{ id: first.id, result: 'known' }]);
      expect(await importing({ ...record, id: undefined })).toEqual([
        { id: first.id, result: 'known' },
      ]);
    }
    expect(await allGameIds()).toHaveLength(2);
  });

  test('an older copy changes nothing, and a later one carries the game on', async () => {
    await importing(recordOf(steps[20]));
    expect(await importing(recordOf(steps[10]))).toEqual([{ id: 'one', result: 'known' }]);
    expect(await movesOf('one')).toEqual(steps[20].moves);
    expect(await importing(recordOf(steps[30]))).toEqual([{ id: 'one', result: 'advanced' }]);
    expect(await movesOf('one')).toEqual(steps[30].moves);
  });

  test('a different game with the same id is kept beside it, once', async () => {
    const rival = recordOf(randomGame(matchOf('lifeboat', 4), 2)[40]);
    await importing(recordOf(steps[20]));
    expect(await importing(rival)).toMatchObject([{ result: 'forked' }]);
    expect(await importing(rival)).toMatchObject([{ result: 'known' }]);
    expect([await movesOf('one'), (await allGameIds()).length]).toEqual([steps[20].moves, 2]);
  });

  test('a game is the same game after a rename, a leaver and a late guest', async () => {
    const start = randomGame(matchOf('sweethearts', 4), 1)[20];
    const changed = addLateGuest(leave(editPlayer(start, 0, { name: 'Zed' }), 1), { name: 'Eli' });
    const results = [];
    for (const match of [start, changed, start, changed])
      results.push((await importing(recordOf(match)))[0].result);
    expect(results).toEqual(['added', 'advanced', 'known', 'known']);
    expect((await loadGame('one')).record.players).toEqual(changed.players);
  });

  test('a sheet takes a newer title from a backup, and never an older one', async () => {
    const sheet = randomGame(matchOf('scoresheet', 2), 1).at(-1);
    const titled = (title, now) => recordOf(withPreferences(sheet, { options: { title } }, now));
    const titleHere = async () => (await listGames('finished', 1)).games[0].summary.series?.title;
    await importing(recordOf(sheet));
    for (const [title, now] of [
      ['Rummy', 1],
      ['Hearts', 3],
      ['Whist', 2],
    ])
      await importing(titled(title, now));
    expect(await titleHere()).toBe('Hearts');
  });

  test('a finished sheet can be reopened', async () => {
    await importing(recordOf(randomGame(matchOf('scoresheet', 2), 1).at(-1)));
    expect(undo((await openGame('one')).match).state.isFinished).toBe(false);
  });

  test('a game whose players have changed on both devices is kept twice', async () => {
    await importing(recordOf(leave(steps[20], 0)));
    expect(await importing(recordOf(leave(steps[25], 1)))).toMatchObject([{ result: 'forked' }]);
  });

  test('a failure part-way stores nothing', async () => {
    const read = await readFile(
      bytesOf({
        format: 'parlour-backup',
        version: 1,
        games: [recordOf(steps[5], 'a')],
        roster: [{ id: 'r', name: 'Ada', token: 0 }],
      }),
    );
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
      if (this.name === 'roster') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    });
    await expect(mergeIn(read)).rejects.toMatchObject({ name: 'QuotaExceededError' });
    expect(await allGameIds()).toEqual([]);
  });

  test('a refusal follows a change of language', async () => {
    const { text } = await importAndReport(new File(['[]'], 'list.json'));
    expect(text()).toMatch(/was not imported/);
    await setLanguage('de');
    expect(text()).toBe((await importAndReport(new File(['[]'], 'list.json'))).text());
    expect(text()).toContain(t('import.refused', { file: 'list.json', cause: '' }));
  });

  test('a damaged game that a backup could not check is skipped, and no other is', async () => {
    for (const id of ['damaged', 'fine']) await new Autosave({ id }).save(steps[10]);
    await withDatabase((db) => db.games.update('damaged', { players: 7 }));
    const offline = vi.spyOn(findGame('lifeboat'), 'loadRules').mockRejectedValue(new TypeError());
    const [file] = (await makeBackup()).files;
    offline.mockRestore();
    await deleteEverything();
    const edited = bytesOf({ ...JSON.parse(file), unchecked: ['fine'] });
    expect(await importAndReport(new File([edited], 'b.json'))).toMatchObject({ isProblem: true });
    const { text } = await importAndReport(new File([file], 'b.json'));
    expect(text()).toMatch(/1 game added. 1 damaged game was skipped./);
    expect(await allGameIds()).toEqual(['fine']);
  });

  test('a backup too large for one file comes in parts that restore everything', async () => {
    await changeRoster(() => [{ id: 'r', name: 'Ada', token: 3 }]);
    for (const id of ['a', 'b', 'c']) await new Autosave({ id }).save(steps.at(-1));
    const before = await makeBackup();
    const { files } = await makeBackup(10_000);
    expect(files).toHaveLength(3);
    await deleteEverything();
    for (const file of files) await importing(Buffer.from(file));
    expect(JSON.parse((await makeBackup()).files[0])).toEqual(JSON.parse(before.files[0]));
  });
});

describe.each([1, 2, 3])('format version %i opens whole', (version) => {
  const fixture = (name) => readFileSync(`tests/fixtures/v${version}/${name}.json`);
  const database = JSON.parse(fixture('database'));

  async function expectEveryGame() {
    expect(database.stores.games.rows.length).toBeGreaterThanOrEqual(7);
    for (const { id, summary, players, moveCount } of database.stores.games.rows) {
      const { match } = await openGame(id);
      expect(match.players).toMatchObject(players);
      expect(match.moves).toHaveLength(moveCount);
      expect(match.module.game.outcome(match.state)).toEqual(summary.outcome);
    }
    expect(await listRoster()).toEqual(expect.arrayContaining(database.stores.roster.rows));
  }

  test('and every game in progress plays on to an end that replays', async () => {
    await restoreDatabase(database);
    const playing = database.stores.games.rows.filter(({ status }) => status === 'playing');
    expect(playing.length).toBeGreaterThanOrEqual(3);
    for (const { id } of playing) {
      const { match, store } = await openGame(id);
      const last = randomGame(match, 1).at(-1);
      await store.save(last);
      expect((await openGame(id)).match.state).toEqual(last.state);
      expect(last.moves.slice(0, match.moves.length)).toEqual(match.moves);
    }
  });

  test('from a backup', async () => {
    await importing(fixture('backup'));
    await expectEveryGame();
  });

  test('from an exported game', async () => {
    const [{ id }] = await importing(fixture('game'));
    expect((await loadGame(id)).record).toMatchObject({
      ...JSON.parse(fixture('game')),
      version: 3,
    });
  });

  test('from a database', async () => {
    await restoreDatabase(database);
    await expectEveryGame();
    for (const { id, progress } of database.stores.games.rows)
      expect((await openGame(id)).match.progress).toEqual(
        JSON.parse(
          JSON.stringify(progress)
            .replaceAll('"passed":', '"lastPause":')
            .replaceAll('"keepUpTo":', '"sealedMoves":'),
        ),
      );
  });
});

describe('what format version 3 added opens whole', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/v3/${name}.json`);
  const database = JSON.parse(fixture('database'));
  const { rows } = database.stores.games;
  const importBackup = () => importAndReport(new File([fixture('backup')], 'backup.json'));
  const inPlay = async (game) =>
    (await openGame(rows.find((row) => row.game === game && row.status === 'playing').id)).match;

  beforeEach(() => {
    const local = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key) => local.get(key),
      setItem: (key, value) => local.set(key, value),
    });
    // Just after the last save, when the second evening was still on.
    vi.setSystemTime(Math.max(...rows.map(({ updatedAt }) => Date.parse(updatedAt))) + 1000);
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  describe.each([
    ['a backup', importBackup],
    ['a database', () => restoreDatabase(database)],
  ])('from %s', (_, open) => {
    beforeEach(async () => void (await open()));

    test('the evenings have the standings that the release showed', async () => {
      const roster = await listRoster();
      const evenings = (await eveningsWith(await finishedSince())).map(
        ({ name, hasEnded, games }) => ({
          name,
          hasEnded,
          games: games.map(({ game }) => game),
          points: standingsAfter(resultsOf(games, roster))
            .map((one) => `${one.name} ${one.points}`)
            .join(', '),
        }),
      );
      expect(evenings).toEqual([
        {
          name: 'Bo’s birthday',
          hasEnded: true,
          games: ['lifeboat', 'gatecrasher', 'dance-battle'],
          points: 'Bo 190, Dee 165, Ada 135, Fay 120, Gus 120, Hal 80, Eli 30, Cy 0',
        },
        {
          name: '',
          hasEnded: false,
          games: ['sweethearts', 'scoresheet'],
          points: 'Bo 180, Dee 144, Fay 132, Hal 108, Eli 84, Gus 72',
        },
      ]);
    });

    test('each game keeps its rules, options, log and unseen secrets', async () => {
      for (const { id, rules, table, notes = [], unseen } of rows) {
        const { match } = await openGame(id);
        expect(match).toMatchObject({ rules, preferences: table, unseen });
        expect(match.notes.filter(({ kind }) => kind !== 'restored')).toEqual(notes);
      }
    });
  });

  test('a backup brings the guest list and the table’s own words, and no PIN', async () => {
    await importBackup();
    expect(readGuests().map(({ name }) => name)).toEqual(['Bo', 'Dee', 'Fay', 'Gus', 'Hal', 'Ivy']);
    expect(readGuests()[0].language).toBe('es');
    expect(readGuests()).toEqual(JSON.parse(fixture('backup')).setups['last-players']);
    expect(savedLists()).toEqual([
      {
        name: 'Our street',
        words: ['Bakery', 'Café Zoë', 'Bus stop', 'Old oak', 'rock, paper, scissors'],
      },
    ]);
    expect(pinOf(await inPlay('lifeboat'), 0)).toBeUndefined();
  });

  test('a database keeps its PINs', async () => {
    await restoreDatabase(database);
    expect(pinOf(await inPlay('lifeboat'), 0)).toBe('111');
  });
});

test('a corrected game is the same game as its backup, whichever comes first', async () => {
  const typed = resumeMatch(await readRecord(loadCase('v2-lifeboat-real-candies')));
  const [{ at, move }] = typedMoves(typed);
  const corrected = correct(typed, {
    at,
    move: { ...move, counts: { ...move.counts, yellow: 9 } },
  });
  for (const order of [
    [typed, corrected],
    [corrected, typed],
  ]) {
    await deleteEverything();
    for (const match of order) await importing(recordOf(match));
    expect([await allGameIds(), await movesOf('one')]).toEqual([['one'], corrected.moves]);
  }
});
