import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { goto } from '$app/navigation';
import { coupled, couplesIn } from '../src/lib/engine/pairs';
import { seededRandom } from '../src/lib/engine/random';
import { findGame } from '../src/lib/games/catalog';
import { changed } from '../src/lib/players/roster';
import { afterStart, playingIn } from '../src/lib/players/turns';
import { changePresence } from '../src/lib/runner/absences';
import { joinPartner, leavePartner } from '../src/lib/runner/guests';
import { addLateGuest, leave, removeLateGuest, takeSeat } from '../src/lib/runner/seats';
import { applyAction, settle } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { startGame, startTrial } from '../src/lib/session/start';
import { deleteEverything } from '../src/lib/storage/database';
import { enrol } from '../src/lib/storage/enrol';
import { changeGuests, readGuests } from '../src/lib/storage/guests';
import { openGame } from '../src/lib/storage/open-game';
import { changeRoster } from '../src/lib/storage/roster';

vi.mock('$app/navigation', () => ({ goto: vi.fn() }));
vi.mock('../src/lib/device/app/storage-use');
vi.mock('$app/paths', () => ({ resolve: (path) => path }));

const PEOPLE = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus'].map((name, token) => ({
  name,
  id: name.toLowerCase(),
  token,
}));
const [ADA, BO, CY, DEE, ELI, FAY, GUS] = PEOPLE;
const BOLT = { name: 'Bolt', computer: true };
const namesOf = (people) => people.map(({ name }) => name).join(' ');
const here = () => namesOf(readGuests());
const arrive = (guest) => changeGuests((list) => [...list, guest]);
const address = () => goto.mock.lastCall[0];

beforeEach(async () => {
  const local = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key),
    setItem: (key, value) => local.set(key, value),
  });
  await deleteEverything();
  await changeRoster(() => PEOPLE);
});

/** The game that was last started, in a tab of its own. */
async function open() {
  const tab = await openGame(address().split('=')[1]);
  tab.play = async (change) => {
    const next = settle(change(tab.match), seededRandom(1));
    tab.match = (await tab.store.save(next)).match ?? next;
  };
  return tab;
}

async function host(id, players, { out = [], options = {} } = {}) {
  const entry = findGame(id);
  const list = [...players.flatMap((one) => one.guests ?? one), ...out];
  const playing = list.map((one) => !out.includes(one));
  changeGuests(() => afterStart(list, playing, list.length <= entry.seats.max));
  await startGame(entry, { players, rules: {}, preferences: { options } }, { isJustSeated: true });
  return open();
}

async function rematch({ match }) {
  await startGame(findGame(match.game), match);
  return address().includes('?id=') ? namesOf((await open()).match.players) : address();
}

const handOver = (seat, guest) => (match) => takeSeat(leave(match, seat), seat, guest);
const move = (made) => (match) => applyAction(match, { moves: [made] });

describe('the guest list follows a game', () => {
  test('in which one guest leaves and another joins', async () => {
    const { play } = await host('sweethearts', [ADA, BO, CY, DEE]);
    await play((match) => leave(match, 1));
    await play((match) => addLateGuest(match, ELI));
    expect(here()).toBe('Ada Cy Dee Eli');
    await play((match) => takeSeat(match, 1, BO));
    expect(here()).toBe('Ada Bo Cy Dee Eli');
    await play((match) => removeLateGuest(match, 4));
    expect(here()).toBe('Ada Bo Cy Dee');
  });

  test('in which a seat is handed to a guest who sat out, and nobody goes home', async () => {
    const { play } = await host('lifeboat', [ADA, BO, CY, DEE, ELI], { out: [FAY] });
    await play(handOver(0, FAY));
    expect(here()).toBe('Ada Bo Cy Dee Eli Fay');
  });

  test('with no computer players, where a leaver may come back', async () => {
    const { play } = await host('gatecrasher', [ADA, BO, CY, DEE]);
    await play((match) => changePresence(match, 2));
    expect(here()).toBe('Ada Bo Dee');
    await play((match) => changePresence(match, 2));
    expect(here()).toBe('Ada Bo Cy Dee');
  });

  test('on a scoresheet, through undo and a reload', async () => {
    const { play } = await host('scoresheet', [ADA, BO], { out: [CY] });
    await play(move({ type: 'retire', player: 0 }));
    expect(here()).toBe('Bo Cy');
    await play(undo);
    await play((match) => addLateGuest(match, CY));
    await play((match) => addLateGuest(match, DEE));
    expect(here()).toBe('Ada Bo Cy Dee');
    const reloaded = await open();
    await reloaded.play(undo);
    await reloaded.play(undo);
    expect([here(), namesOf(reloaded.match.players)]).toEqual(['Ada Bo Cy', 'Ada Bo']);
  });

  test('in which a partner leaves, and another steps in', async () => {
    const couples = coupled([ADA, BO, CY, DEE], true);
    const { play } = await host('dance-battle', couples, { options: { gameMaster: false } });
    await play((match) => leavePartner(match, 1, 0));
    expect(here()).toBe('Ada Bo Dee');
    await play((match) => joinPartner(match, 1, ELI));
    expect(here()).toBe('Ada Bo Eli Dee');
    expect(couplesIn(readGuests(), false)).toContainEqual([2, 3]);
  });

  test('and the regulars, when one is renamed or removed', async () => {
    await host('lifeboat', [ADA, BO, CY]);
    await enrol({ ...ADA, name: 'Adele' }, ADA);
    await changeRoster((roster) => changed(roster, 'bo', { isRemoved: true }));
    expect(here()).toBe('Adele Cy');
  });
});

describe('the guest list is left alone by', () => {
  test('a game master’s couples', async () => {
    const tab = await host('dance-battle', [ADA, BO, CY], { options: { gameMaster: true } });
    await tab.play((match) => leave(match, 0));
    await tab.play((match) => takeSeat(match, 0, ELI));
    expect([await rematch(tab), here()]).toEqual(['Eli Bo Cy', 'Ada Bo Cy']);
  });

  test('a trial, and its rematch', async () => {
    await host('lifeboat', [ADA, BO, CY]);
    const before = readGuests();
    await startTrial(findGame('lifeboat'));
    const tab = await open();
    await tab.play((match) => takeSeat(match, 1, ELI));
    expect(await rematch(tab)).toBe(namesOf(tab.match.players));
    expect(readGuests()).toEqual(before);
  });

  test('an earlier game that is opened and played on', async () => {
    await host('gatecrasher', [ADA, BO, CY]);
    changeGuests(() => [ADA, GUS]);
    await (await open()).play((match) => ({ ...match, players: [...match.players] }));
    expect(here()).toBe('Ada Gus');
  });

  test('a tab that catches up with another', async () => {
    const first = await host('sweethearts', [ADA, BO, CY, DEE]);
    const second = await open();
    await first.play((match) => leave(match, 0));
    arrive(ADA);
    await second.play((match) => leave(match, 1));
    await second.play((match) => addLateGuest(match, ELI));
    expect(here()).toBe('Bo Cy Dee Eli Ada');
  });
});

describe('a rematch', () => {
  test('has the newcomer and not whoever went home', async () => {
    const tab = await host('gatecrasher', [ADA, BO, CY]);
    changeGuests((list) => [...list.slice(1), { name: 'Zed' }]);
    expect(await rematch(tab)).toBe('Bo Cy Zed');
  });

  test('gives a leaver’s seat, and then any computer’s, to a guest who waits', async () => {
    const tab = await host('lifeboat', [ADA, BO, CY, DEE, BOLT]);
    await tab.play((match) => leave(match, 1));
    [ELI, FAY].forEach(arrive);
    expect(await rematch(tab)).toBe('Ada Eli Cy Dee Fay');
  });

  test('leaves out those who chose to watch', async () => {
    const tab = await host('scoresheet', [ADA, BO], { out: [CY] });
    expect([await rematch(tab), await rematch(tab)]).toEqual(['Ada Bo', 'Ada Bo']);
    expect(here()).toBe('Ada Bo Cy');
  });

  test('asks who plays when guests wait for a turn', async () => {
    const tab = await host('lifeboat', [ADA, BO, CY, DEE, ELI], { out: [FAY] });
    expect([await rematch(tab), here()]).toEqual(['/new/lifeboat/', 'Ada Bo Cy Dee Eli Fay']);
  });

  test('of other people’s game asks too, and keeps tonight’s guests', async () => {
    const tab = await host('lifeboat', [ADA, BO, CY]);
    changeGuests(() => [DEE, ELI, FAY]);
    expect([await rematch(tab), here()]).toEqual(['/new/lifeboat/', 'Dee Eli Fay']);
  });
});

describe('at a game that seats five', () => {
  const five = (lines) => playingIn('game', lines, ({ length }) => length <= 5);

  test.each([6, 7, 12, 24])('%i guests take turns evenly', (count) => {
    let lines = Array.from({ length: count }, (_, id) => ({ name: `G${id}`, id }));
    const games = lines.map(() => 0);
    for (let game = 0; game < 10; game++) {
      const playing = five(lines);
      for (const { id } of playing) games[id] += 1;
      expect(Math.max(...games) - Math.min(...games)).toBeLessThanOrEqual(1);
      const plays = lines.map((line) => playing.includes(line));
      lines = afterStart(lines, plays, false);
    }
  });

  test('a computer player gets only a seat that no guest needs', () => {
    expect(namesOf(five([BOLT, ADA, BO, CY, DEE, ELI]))).toBe('Ada Bo Cy Dee Eli');
    expect(namesOf(five([BOLT, ADA, BO]))).toBe('Bolt Ada Bo');
  });

  test('the table’s picks hold for that game alone', () => {
    const out = (game) => ({ ...ADA, tonight: { pick: { game, plays: false } } });
    expect(namesOf(five([out('game'), BO]))).toBe('Bo');
    expect(namesOf(five([out('other'), BO]))).toBe('Ada Bo');
  });
});
