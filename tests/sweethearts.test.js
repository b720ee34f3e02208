import { describe, expect, test } from 'vitest';
import { sum } from '../src/lib/engine/lists';
import { loadUi } from '../src/lib/games/load-ui';
import { hunches } from '../src/lib/games/sweethearts/bot';
import { defaultWay } from '../src/lib/games/sweethearts/director';
import { game } from '../src/lib/games/sweethearts/rules';
import { scoreLines } from '../src/lib/games/sweethearts/scoring';
import { readRecord } from '../src/lib/records/reader';
import { resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { leave, takeSeat } from '../src/lib/runner/seats';
import { after, loadCase, matchOf } from './support.js';

const dance = (player, partner) => ({ type: 'dance', player, partner });
const roll = (value) => ({ type: 'roll', value });
const rollOff = (player, value) => ({ type: 'roll-off', player, value });
const rumor = (player) => ({ type: 'rumor', player });
const write = (player, lover, beloved, holder) => ({
  type: 'write',
  player,
  lover,
  beloved,
  holder,
});
const read = (player, index) => ({ type: 'read', player, rumor: index });
const gossip = (player, index) => ({ type: 'gossip', player, rumor: index });

/** Everyone loves the next seat, and holds the given number. */
function floor(numbers, ...moves) {
  const picks = numbers.map((_, player) => ({
    type: 'sweetheart',
    player,
    target: (player + 1) % numbers.length,
  }));
  const shown = numbers.map((number, player) => ({ type: 'number', player, number }));
  return after(game, matchOf('sweethearts', numbers.length).state, [...picks, ...shown, ...moves]);
}
const refusal = (state, move) => game.apply(state, move).refusal?.code;

describe('a shared number', () => {
  test('two who ask each other dance once, with no roll-off', () => {
    expect(floor([1, 1, 2, 3], roll(1), dance(0, 1), dance(1, 0))).toMatchObject({
      phase: 'roll',
      dances: [[0, 1]],
    });
  });

  test('both halves of a mutual pair roll against a third, and only the tied roll again', () => {
    const clash = floor([1, 1, 1, 3], roll(1), dance(0, 1), dance(1, 0), dance(2, 0));
    expect(clash).toMatchObject({ phase: 'roll-off', pending: [0, 1, 2] });
    const tied = after(game, clash, [rollOff(0, 3), rollOff(2, 9), rollOff(1, 9)]);
    expect(tied.pending).toEqual([1, 2]);
    expect(after(game, tied, [rollOff(1, 1), rollOff(2, 2)]).dances).toEqual([[2, 0]]);
  });

  test('a player pulled onto the floor loses the rumor and keeps the scrap', () => {
    const state = floor([1, 1, 2, 3], roll(1), rumor(1), dance(0, 1));
    expect(state).toMatchObject({ phase: 'roll', rumors: [] });
  });
});

test('sitting out is allowed only when everyone else dances', () => {
  const sitOut = { type: 'sit-out', player: 4 };
  expect(refusal(floor([1, 2, 3, 4, 5], roll(5)), sitOut)).toBe('must-act');
  const alone = floor([1, 2, 3, 4, 5], roll(1), dance(0, 1), roll(3), dance(2, 3), roll(5));
  expect(refusal(alone, dance(4, 0))).toBe('already-dancing');
  expect(after(game, alone, [sitOut]).round).toBe(2);
});

describe('a refusal names its cause and its seat', () => {
  const start = matchOf('sweethearts', 4).state;
  const up = floor([1, 2, 3, 4], roll(1));
  const writing = after(game, up, [rumor(0)]);
  const written = after(game, writing, [write(0, 2, 3, 1)]);
  const gossiping = after(game, written, [roll(3), gossip(2, 0)]);
  const pick = (player, target) => ({ type: 'sweetheart', player, target });

  test.each([
    ['one’s own sweetheart', start, pick(1, 1), { code: 'picks-self', seat: 1 }],
    ['a sweetheart who is not there', start, pick(1, 4), { code: 'no-such-seat' }],
    [
      'a roll before the picks',
      start,
      roll(1),
      { code: 'wrong-step', step: 'sweetheart', type: 'roll' },
    ],
    ['a dance out of turn', up, dance(1, 2), { code: 'not-your-turn', seat: 1 }],
    ['a dance with oneself', up, dance(0, 0), { code: 'asks-self', seat: 0 }],
    ['gossip about nothing', up, gossip(0, 0), { code: 'no-such-rumor', seat: 0 }],
    ['reading nothing', written, read(1, 1), { code: 'no-such-rumor', seat: 1 }],
    [
      'gossip about one’s own rumor',
      { ...up, rumors: written.rumors },
      gossip(0, 0),
      { code: 'own-rumor', seat: 0 },
    ],
    ['a rumor about its author', writing, write(0, 0, 1, 2), { code: 'about-author', seat: 0 }],
    ['a rumor of self-love', writing, write(0, 1, 1, 2), { code: 'loves-self', seat: 0 }],
    ['a rumor kept by its author', writing, write(0, 1, 2, 0), { code: 'keeps-rumor', seat: 0 }],
    [
      'writing in place of gossip',
      gossiping,
      write(2, 0, 1, 3),
      { code: 'not-your-turn', seat: 2 },
    ],
    [
      'reading after the end',
      { ...written, phase: 'over' },
      read(1, 0),
      { code: 'may-not-read', seat: 1 },
    ],
  ])('%s', (_, state, move, expected) =>
    expect(game.apply(state, move)).toEqual({ refusal: expected }),
  );
});

test('a fourth rumor is refused', () => {
  const state = floor([1, 2, 3, 4], roll(1));
  const spent = {
    ...state,
    rumors: Array(3).fill({ author: 0, holder: 1, initials: [], words: null }),
  };
  expect(refusal(spent, rumor(0))).toBe('no-scrap');
});

test('a holder’s early reading pays no debt, and initials count once', () => {
  const declared = floor(
    [1, 2, 2, 4],
    roll(1),
    rumor(0),
    write(0, 2, 3, 1),
    roll(2),
    gossip(1, 0),
    read(1, 0),
    rumor(2),
  );
  expect(declared).toMatchObject({ phase: 'owed', pending: [1, 2] });
  expect(refusal(declared, read(3, 0))).toBe('may-not-read');
  const paid = after(game, declared, [read(1, 0), read(1, 0)]);
  expect(paid.pending).toEqual([2]);
  expect(scoreLines(paid, 0).initials).toBe(0.5);
  expect(scoreLines(paid, 2).exposed).toBe(-1);
});

test('where a record does not say, five pass the device and six show fingers', () => {
  expect([5, 6].map(defaultWay)).toEqual(['pass', 'fingers']);
});

test('a computer player suspects the crush that a player keeps asking', () => {
  const events = [dance(1, 3), dance(1, 2), dance(1, 3)].map((declaration) => ({
    type: 'declared',
    declaration,
  }));
  expect(hunches(game.view(floor([1, 2, 3, 4]), 0), events, 0)[0]).toMatchObject({
    lover: 1,
    beloved: 3,
  });
});

describe('when the table changes', () => {
  const ended = async (name) => resumeMatch(await readRecord(loadCase(name)));
  const namesOf = ({ players }) => players.map(({ name }) => name);

  test('the chart has neither a late guest nor their love until they have come', async () => {
    const match = await ended('v2-sweethearts-late-guest');
    const { standings } = (await loadUi('sweethearts')).report(
      snapshotFor(match, 'all'),
      namesOf(match),
      match.module.game.outcome(match.state),
    );
    const [start] = standings.values;
    expect([start[4], sum(start.slice(0, 4))]).toEqual([null, 4]);
    expect(standings.values.at(-1)).toEqual(match.module.game.outcome(match.state).scores);
  });

  test('a rumor keeps the names that it was written about', async () => {
    const match = await ended('sweethearts-full-game');
    const { lover } = match.state.rumors[0].words;
    const taken = takeSeat(leave(match, lover), lover, { name: 'Fay' });
    const [, rumors] = (await loadUi('sweethearts')).sheets(
      snapshotFor(taken, 'all'),
      namesOf(taken),
    );
    expect(rumors.rows[0].at(-1)).toContain(`${match.players[lover].name} loves`);
  });
});
