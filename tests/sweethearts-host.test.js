import { describe, expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { accusationAfter } from '../src/lib/games/sweethearts/accusations';
import { offeredNote } from '../src/lib/games/sweethearts/ui/caption';
import { spotlightOf } from '../src/lib/games/sweethearts/ui/spotlight';
import { coversAfter, nextHandOff } from '../src/lib/runner/computers';
import { makeLastRound } from '../src/lib/runner/early-end';
import { cueOf, pauseKey, roundLabelOf, snapshotFor } from '../src/lib/runner/match';
import { withMove } from '../src/lib/runner/moves';
import { playOut } from '../src/lib/runner/playout';
import { applyAction, applyInPrivate, markSeen, resume, settle } from '../src/lib/runner/steps';
import { spokenPart } from '../src/lib/session/host/script';
import { loadedGames } from './games.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf } from './support.js';

const { ui, director } = loadedGames.find(({ id }) => id === 'sweethearts');

const said = (match) =>
  spokenPart(hostLine(match, ui))
    .join(' ')
    .replace(/[\u2066-\u2069]/g, '');
const pauseType = (match) => cueOf(match).pause?.type;
const goOn = (match) => settle(resume(match, false), seededRandom(1));
const pastPauses = (match) => (pauseType(match) ? pastPauses(resume(match, false)) : match);
const played = (match, moves) =>
  moves.reduce((before, move) => withMove(pastPauses(before), move), match);

const numbers = (...picks) => picks.map((number, player) => ({ type: 'number', player, number }));
const roll = (value) => ({ type: 'roll', value });
const asks = (player, partner) => ({ type: 'dance', player, partner });
const rollsOff = (player, value) => ({ type: 'roll-off', player, value });
const rumor = (player) => ({ type: 'rumor', player });
const writes = (player, holder) => ({ type: 'write', player, lover: 3, beloved: 2, holder });
/** A round in which 0 asks `partner`, and the other two dance. */
const round = (partner) => {
  const [a, b] = [1, 2, 3].filter((seat) => seat !== partner);
  return [...numbers(1, 2, 3, 4), roll(1), asks(0, partner), roll(a + 1), asks(a, b)];
};

function table(moves, computers = []) {
  const preferences = { realDice: true, options: { way: 'fingers' } };
  const start = matchOf('sweethearts', 4, { preferences, computers });
  const picks = range(4).map((player) => ({ type: 'sweetheart', player, target: 3 - player }));
  return played(start, [...picks, ...moves]);
}

describe('a moment', () => {
  const clash = [...numbers(1, 1, 3, 4), roll(1), asks(0, 2), asks(1, 2)];

  test('a roll-off lights the rivals, and then the theft has a screen of its own', () => {
    expect(spotlightOf(publicTable(table(clash)))).toEqual({ kind: 'roll-off', seats: [0, 1] });
    const match = table([...clash, rollsOff(0, 2), rollsOff(1, 9)]);
    expect(spotlightOf(publicTable(match))).toEqual({ kind: 'stolen', seats: [1, 2, 0] });
    expect(said(match)).toMatch(/^P1 steals P2! .*P0/);
  });

  test('whoever is swept off is known to have asked another', () => {
    const requests = [...numbers(1, 1, 3, 4), roll(1), asks(0, 1), asks(1, 2)];
    const match = table([...requests, rollsOff(0, 9), rollsOff(1, 2)]);
    expect(said(match)).toBe('P0 steals P1! And P1 had just asked P2.');
  });

  test('a roll-off that the wanted guest wins is staged too', () => {
    const requests = [...numbers(1, 1, 3, 4), roll(1), asks(0, 1), asks(1, 2)];
    const match = table([...requests, rollsOff(0, 2), rollsOff(1, 9)]);
    expect(said(match)).toMatch(/^P1 runs off with P2! .*P0/);
    expect(hostLine(match, ui).note).toMatch(/P0\W+2, \W?P1\W+9/);
  });

  test('cutting in on a steady pair is a theft', () => {
    const match = table([...round(1), ...round(1), ...numbers(1, 2, 3, 4), roll(3), asks(2, 1)]);
    expect(said(match)).toBe('P2 steals P1! P1 danced the last two with P0.');
  });

  test('one that ends a round stays in that round, and out of the next call', () => {
    const last = [roll(3), asks(2, 3), asks(3, 2)];
    const match = table([...numbers(1, 2, 3, 3), roll(1), asks(0, 1), ...last]);
    expect(said(match)).toMatch(/^P2 and P3 asked each other!/);
    expect(roundLabelOf(match).values.round).toBe(1);
    expect(said(goOn(match))).toMatch(/^Take heart[^P]*$/);
    expect(roundLabelOf(goOn(match)).values.round).toBe(2);
  });

  test('a pair is called out at its third dance, and not its second', () => {
    const again = round(1).slice(0, -2);
    expect(pauseType(table([...round(1), ...again]))).toBeUndefined();
    const match = table([...round(1), ...round(1), ...again]);
    expect(spotlightOf(publicTable(match))).toEqual({ kind: 'again', seats: [0, 1] });
    expect(said(match)).toMatch(/^P0 and P1 again!.*number 3/);
  });

  test('the last round is seen to its end before the last call', () => {
    const moves = round(1);
    const match = played(makeLastRound(table(moves.slice(0, -1))), moves.slice(-1));
    expect(said(settle(match, seededRandom(1)))).toContain('P2 says, “P3');
    expect(said(goOn(match))).toBe('Last call!');
  });
});

describe('a note', () => {
  const arrived = table([...numbers(1, 2, 3, 4), roll(1), rumor(0), writes(0, 1)]);

  test('is offered to its holder, and stays unread if they let it go', () => {
    expect(offeredNote(publicTable(arrived))).toEqual({ type: 'read', player: 1, rumor: 0 });
    expect(goOn(arrived).state.rumors[0].initials).toEqual([]);
  });

  test('is read behind a cover, and offered no more', () => {
    const match = applyAction(arrived, { moves: [offeredNote(publicTable(arrived))] });
    expect(cueOf(match)).toEqual({ kind: 'show', seat: 1, about: 0 });
    expect(said(markSeen(match))).toMatch(/^P1 has read it!/);
    expect(offeredNote(publicTable(markSeen(match)))).toBeNull();
  });
});

describe('what the host and the covers say is true', () => {
  const withNote = [...numbers(1, 2, 2, 4), roll(1), rumor(0), writes(0, 3), roll(2)];
  const gossips = (player) => ({ type: 'gossip', player, rumor: 0 });
  function owing(moves, computers) {
    const match = pastPauses(table([...withNote, ...moves], computers));
    // A sharp player takes time to write, and the next cover goes up meanwhile.
    const players = match.players.map((one) => (one.computer ? { ...one, level: 'sharp' } : one));
    return settle({ ...match, players }, seededRandom(1));
  }

  test('a gossip who shares a number with a computer’s rumor is not asked to write', () => {
    const match = owing([rumor(1), gossips(2)], [1]);
    expect(nextHandOff(match)).toBeNull();
    expect(cueOf(match)).toMatchObject({ kind: 'show', seat: 2 });
  });

  test.each([[[gossips(1), rumor(2)]], [[rumor(1), gossips(2)]]])(
    'of a reader’s and a writer’s covers, only the second is the last',
    (moves) => {
      const first = owing(moves);
      const second = settle(markSeen(first), seededRandom(1));
      expect([first, second].map((match) => coversAfter(match, cueOf(match)))).toEqual([1, 0]);
    },
  );

  test.each([[[0]], [[1]], [[0, 1]]])('a number is shared though %j are computers', (computers) => {
    const match = settle(table([...numbers(1, 1, 3, 4), roll(1)], computers), seededRandom(1));
    expect(said(match)).toContain('1! P0 and P1 are up');
  });

  test('every miss is worded anew, even on the same number', () => {
    const lines = range(5, 1).map((misses) =>
      said(table([...numbers(1, 2, 3, 4), ...range(misses).map(() => roll(9))])),
    );
    lines.forEach((line, index) => {
      expect(line).toContain('9');
      expect(line).not.toBe(lines[index - 1]);
    });
  });
});

describe.each([
  [4, 'pass'],
  [7, 'quick'],
  [12, 'fingers'],
])('games for %i by %s', (seats, way) => {
  const sensibly = (match, seat, random) =>
    director.computers.gentle(snapshotFor(match, seat), seat, random);
  const start = matchOf('sweethearts', seats, {
    rules: { rounds: 9 },
    preferences: { options: { way } },
    computers: [1],
  });
  const games = range(4).map((seed) => [...playOut(start, sensibly, seededRandom(seed))]);

  test('show no pause twice, and a free reading brings none back', () => {
    for (const steps of games) {
      const paused = steps.filter(pauseType);
      const keys = paused.map((match) => pauseKey(cueOf(match).pause));
      expect(keys).toEqual([...new Set(keys)]);
      for (const match of paused.filter((one) => pauseType(one) !== 'second-count')) {
        const moves = match.state.rumors.map(({ holder }, index) => ({
          type: 'read',
          player: holder,
          rumor: index,
        }));
        expect(cueOf(applyInPrivate(match, { moves }))).toEqual(cueOf(match));
      }
    }
  });

  test('accuse after some songs, of true facts, and never in the same way twice running', () => {
    for (const steps of games) {
      const accusing = steps.filter((match) => pauseType(match) === 'accuse');
      expect(accusing).toHaveLength(seats < 6 ? 2 : 4);
      const kinds = accusing.map((match) => {
        const { id } = cueOf(match).pause;
        const { kind, seats: linked, count } = accusationAfter(snapshotFor(match, 'table'), id);
        const [seat, other] = linked;
        const requests = ofType(match.moves, 'dance');
        const asked = requests.filter(({ player }) => player === seat).map((one) => one.partner);
        const askers = requests.filter(({ partner }) => partner === seat).map((one) => one.player);
        const times = asked.filter((one) => one === other).length;
        const isTrue = {
          asks: times === count && count > 1,
          once: times === 1,
          both: times > 0 && askers.includes(other),
          wanted: new Set(askers).size === count,
          roams: new Set(asked).size === count,
          writes: match.state.rumors.filter(({ author }) => author === seat).length === count,
          shy: asked.length === 0,
        };
        expect(isTrue[kind], kind).toBe(true);
        expect(said(match)).toContain(`P${seat}`);
        return kind;
      });
      kinds.forEach((kind, index) => expect(kind).not.toBe(kinds[index - 1]));
    }
  });
});

test('nobody is accused of what was done in their seat before they took it', () => {
  const snapshot = snapshotFor(table([...round(1), ...round(1), ...round(1)]), 'table');
  expect(accusationAfter(snapshot, 3)).toMatchObject({ kind: 'asks', count: 3 });
  const formerHolders = [0, 2].map((seat) => ({ seat, name: 'Gone', until: 20 }));
  expect(accusationAfter({ ...snapshot, formerHolders }, 3)).toBeNull();
});
