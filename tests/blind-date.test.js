import { expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { replay } from '../src/lib/engine/replay';
import { openHandOff, showsNewSeat } from '../src/lib/runner/hand-offs';
import { cueOf, resumeMatch, snapshotFor, toSaved } from '../src/lib/runner/match';
import { addLateGuest, leave, takeSeat } from '../src/lib/runner/seats';
import { markSeen, settle } from '../src/lib/runner/steps';
import { withPreferences } from '../src/lib/runner/table-options';
import { undo } from '../src/lib/runner/undo';
import { logOf } from '../src/lib/session/log';
import { disruptedGame } from './disruptions.js';
import { loadedGames } from './games.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf, recordOf } from './support.js';

const { ui } = loadedGames.find(({ id }) => id === 'sweethearts');
const blindDate = (seats, computers) =>
  matchOf('sweethearts', seats, {
    rules: { rounds: 4 },
    preferences: { options: { way: 'quick', blindDate: true } },
    computers,
  });
const dealt = (seats, seed, computers) => settle(blindDate(seats, computers), seededRandom(seed));
const allSeen = (match) => match.unseen.reduce((before) => markSeen(before), match);

function ringFrom(sweethearts) {
  const ring = new Set();
  for (let seat = 0; !ring.has(seat); seat = sweethearts[seat]) ring.add(seat);
  return [...ring];
}

test.each(range(13, 4))('%i players get one ring through them all', (seats) => {
  for (const seed of range(10)) {
    const { sweethearts } = dealt(seats, seed).state;
    expect(ringFrom(sweethearts)).toHaveLength(seats);
    expect(new Set(sweethearts).size).toBe(seats);
  }
});

test('each of the six rings of four is as likely', () => {
  const rings = range(1200).map((seed) => String(dealt(4, seed).state.sweethearts));
  const counts = [...new Set(rings)].map((ring) => rings.filter((one) => one === ring).length);
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(45);
});

test('each person is shown their own in seat order, and only the moves tell two rings apart', () => {
  const inTheOpen = (from) => {
    const seen = [];
    for (let match = from; cueOf(match).kind === 'show'; match = markSeen(match)) {
      const { record, ...saved } = toSaved(match, {});
      const moves = record.moves.map(({ type, player }) => [type, player]);
      const line = hostLine(match, ui, { handOff: cueOf(match) });
      const log = logOf(match, ui, publicTable(match).names, 20);
      const table = snapshotFor(match, 'table');
      seen.push({ cue: cueOf(match), line, log, table, saved, record: { ...record, moves } });
    }
    return seen;
  };
  const [one, other] = [dealt(6, 1, [2]), dealt(6, 2, [2])];
  expect(one.state.sweethearts).not.toEqual(other.state.sweethearts);
  expect(inTheOpen(one)).toEqual(inTheOpen(other));
  expect(inTheOpen(one).map(({ cue, line }) => [cue.seat, line.text])).toEqual(
    [0, 1, 3, 4, 5].map((seat) => [seat, 'See who your secret sweetheart is.']),
  );
});

test('a reload or an import goes on with the same ring and those who have yet to look', () => {
  const match = markSeen(dealt(5, 1));
  const record = JSON.parse(JSON.stringify(recordOf(match)));
  const position = replay(match.module, record, record.moves);
  for (const progress of [match.progress, undefined]) {
    const resumed = resumeMatch({ module: match.module, record, position }, progress);
    const back = settle(resumed, seededRandom(9));
    expect(back.state.sweethearts).toEqual(match.state.sweethearts);
    expect(back.unseen.map(({ seat }) => seat)).toEqual([1, 2, 3, 4]);
    expect(back.preferences.options.blindDate).toBe(true);
  }
});

test('a late guest gets anyone by chance, even after the way of picking numbers has changed', () => {
  const begun = withPreferences(allSeen(dealt(4, 1)), { options: { way: 'fingers' } }, 0);
  const targets = range(40).map((seed) => {
    const match = settle(addLateGuest(begun, { name: 'Late' }), seededRandom(seed));
    expect(cueOf(match)).toEqual({ kind: 'show', seat: 4, about: null });
    expect(match.state.sweethearts.slice(0, 4)).toEqual(begun.state.sweethearts);
    // Once the cover is lifted, undo cannot fish for another.
    expect(undo(openHandOff(match, cueOf(match)), true).moves).toEqual(match.moves);
    return match.state.sweethearts[4];
  });
  expect([...new Set(targets)].sort()).toEqual([0, 1, 2, 3]);
});

test('only someone who takes a seat over is told that it is new', () => {
  const match = dealt(4, 1);
  expect(showsNewSeat(match, cueOf(match))).toBe(false);
  const taken = takeSeat(leave(allSeen(match), 1), 1, { name: 'New' });
  expect(showsNewSeat(taken, cueOf(taken))).toBe(true);
});

test('whoever comes, goes or undoes, nobody is asked to choose and no pair is mutual', () => {
  let lateGuests = 0;
  for (const seed of range(12)) {
    const steps = disruptedGame(blindDate(5), seed);
    expect(steps.filter(({ state }) => state.phase === 'sweetheart')).toEqual([]);
    const { state, moves } = steps.at(-1);
    expect(state.sweethearts.filter((one, seat) => state.sweethearts[one] === seat)).toEqual([]);
    lateGuests += ofType(moves, 'join').length;
  }
  expect(lateGuests).toBeGreaterThan(3);
});
