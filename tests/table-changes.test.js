import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { isSolo } from '../src/lib/engine/people';
import { standingsOf } from '../src/lib/players/standings';
import { readRecord } from '../src/lib/records/reader';
import { announcements } from '../src/lib/runner/announcements';
import { consequencesOf, correct } from '../src/lib/runner/corrections';
import { finishNow, hasEndedEarly, makeLastRound, playOn } from '../src/lib/runner/early-end';
import { cueOf, resumeMatch, roundLabelOf } from '../src/lib/runner/match';
import { withPin } from '../src/lib/runner/pins';
import {
  addLateGuest,
  lateGuestRefusal,
  leave,
  playersAgain,
  takeSeat,
} from '../src/lib/runner/seats';
import { applyAction, markSeen, playComputer, resume, settle } from '../src/lib/runner/steps';
import { needsConsent, undo } from '../src/lib/runner/undo';
import { Session } from '../src/lib/session/session.svelte';
import { loadCase, matchOf, randomGame } from './support.js';

const random = seededRandom(1);
const play = (match, ...moves) =>
  moves.reduce((next, move) => settle(applyAction(next, { moves: [move] }), random), match);
const type = (match, ...moves) =>
  moves.reduce(
    (next, move) => settle(applyAction(next, { moves: [move], isTyped: true }), random),
    match,
  );
const crushes = (seats) =>
  range(seats).map((player) => ({ type: 'sweetheart', player, target: (player + 1) % seats }));
const numbers = (seats) =>
  range(seats).map((player) => ({ type: 'number', player, number: player + 1 }));

function atFingers(seats, more = {}) {
  const match = matchOf('sweethearts', seats, {
    preferences: { realDice: true, options: { way: 'fingers' }, ...more },
  });
  return resume(resume(play(match, ...crushes(seats)), true), false);
}

test.each(['v2-dance-battle-ended-early', 'v2-sweethearts-late-guest', 'v2-lifeboat-real-candies'])(
  '%s is read alike whichever version it names',
  async (name) => {
    const [first, ...later] = await Promise.all(
      [1, 2, 3].map(async (version) => (await readRecord({ ...loadCase(name), version })).position),
    );
    expect(first.moves).toHaveLength(loadCase(name).moves.length);
    expect(later).toEqual([first, first]);
  },
);

test.each([
  ['before four have started', (players) => players.with(3, { name: 'Dee', late: true })],
  ['ahead of a starter', (players) => players.toReversed()],
])('a late guest %s is refused', async (_, change) => {
  const record = loadCase('v2-sweethearts-late-guest');
  expect((await readRecord({ ...record, players: change(record.players) })).error.code).toBe(
    'late-too-soon',
  );
});

test.each([
  [
    'a join in mid-round',
    'v2-sweethearts-join-in-mid-round',
    5,
    { type: 'join', player: 4 },
    'mid-round',
  ],
  [
    'a join by the wrong seat',
    'v2-sweethearts-late-guest',
    4,
    { type: 'join', player: 3 },
    'not-next-guest',
  ],
  [
    'a join with nobody waiting',
    'sweethearts-full-game',
    4,
    { type: 'join', player: 4 },
    'not-next-guest',
  ],
  [
    'a move that names a waiting guest',
    'v2-sweethearts-late-guest',
    0,
    { type: 'sweetheart', player: 0, target: 4 },
    'no-such-seat',
  ],
  ['an end while a sweetheart is owed', 'sweethearts-full-game', 3, { type: 'end' }, 'wrong-step'],
  ['an end while boarding', 'lifeboat-shared-win', 3, { type: 'end' }, 'wrong-step'],
  [
    'an end before the couples are placed',
    'dance-battle-four-couples',
    0,
    { type: 'end' },
    'wrong-step',
  ],
])('%s is refused', async (_, name, moveCount, move, code) => {
  const { moves, ...record } = loadCase(name);
  expect(
    await readRecord({ ...record, version: 2, moves: [...moves.slice(0, moveCount), move] }),
  ).toMatchObject({ error: { code }, move: moveCount });
});

describe('the last round', () => {
  const inRound = (id, round) =>
    randomGame(matchOf(id, 4), 3).find((match) => roundLabelOf(match).values?.round === round);

  test.each([
    ['sweethearts', (moves) => moves.filter((move) => move.type === 'number').length / 4],
    ['lifeboat', (moves) => moves.filter((move) => move.type === 'misfortune').length],
    ['dance-battle', (moves) => moves.filter((move) => move.type === 'step').length / 4 + 1],
  ])('of %s is played out, and no further', (id, roundsIn) => {
    const last = randomGame(makeLastRound(inRound(id, 2)), 4).at(-1);
    expect([hasEndedEarly(last), roundsIn(last.moves)]).toEqual([true, 2]);
  });

  test.each([
    ['cancelled', playOn],
    ['undone', undo],
  ])('can be %s', (_, change) => {
    expect(hasEndedEarly(randomGame(change(makeLastRound(inRound('lifeboat', 2))), 4).at(-1))).toBe(
      false,
    );
  });

  test('undoing "Finish now" leaves a rumor that is still to be shown', () => {
    const showing = randomGame(matchOf('sweethearts', 4), 3).find(
      (match) => cueOf(match).kind === 'show',
    );
    expect(cueOf(undo(finishNow(showing, random)))).toEqual(cueOf(showing));
  });
});

describe('a seat', () => {
  test('left in the middle of a hand-off is played by the computer, and keeps the covers up', () => {
    const start = matchOf('sweethearts', 4, { computers: [2, 3] });
    const next = settle(leave(start, 0), random);
    expect([next.moves[0].player, cueOf(next), isSolo(next)]).toEqual([
      0,
      { kind: 'secret', seat: 1 },
      false,
    ]);
  });

  test('taken over is shown its secrets, announced, and past undoing', () => {
    const taken = takeSeat(leave(atFingers(4), 1), 1, { name: 'Eli' });
    expect(cueOf(taken)).toEqual({ kind: 'show', seat: 1, about: null });
    const kinds = (match) => announcements(match).map(({ kind }) => kind);
    expect([kinds(taken), kinds(leave(taken, 1))]).toEqual([['took-seat'], ['took-seat', 'left']]);
    expect(taken.progress.undo).toEqual([]);
  });

  test('that a person held needs its PIN, or a logged reset', () => {
    const left = leave(withPin(atFingers(4, { pins: true }), 1, { digits: '507' }), 1);
    for (const pin of [undefined, '111'])
      expect(() => takeSeat(left, 1, { name: 'Eli' }, pin)).toThrow('seat-needs-pin');
    const kinds = (pin) => takeSeat(left, 1, { name: 'Eli' }, pin).notes.map(({ kind }) => kind);
    expect(kinds('507')).toEqual(['left', 'took-seat']);
    expect(kinds({ digits: '222' })).toEqual(['left', 'pin-reset', 'took-seat']);
  });

  test('counts for whoever finished in it or left it, and a guest who never joined has no game', () => {
    const players = [
      { name: 'Ada' },
      { name: 'Bo', computer: true, leavers: 1 },
      { name: 'Cy', late: true },
    ];
    expect(
      standingsOf(
        [
          {
            players,
            notes: [{ at: 9, kind: 'left', seat: 1 }],
            summary: { outcome: { scores: [1, 1], winners: [0, 1] } },
          },
        ],
        [],
      ),
    ).toMatchObject([
      { name: 'Ada', games: 1, wins: 1 },
      { name: 'Bo', games: 1, wins: 0 },
    ]);
  });

  test('goes back to being a plain one in a rematch', () => {
    const players = [
      { name: 'Bolt', computer: true },
      { name: 'Bo', id: 'b', computer: true, leavers: 1 },
      { name: 'Cy', late: true },
    ];
    expect(playersAgain(players)).toEqual([
      players[0],
      { name: 'Cog', computer: true },
      { name: 'Cy' },
    ]);
  });
});

test('a late guest asked for in mid-round is seated when it ends, and adds no round', () => {
  const midRound = type(atFingers(4), ...numbers(4));
  const steps = randomGame(addLateGuest(midRound, { name: 'Eli' }), 1);
  const seated = steps.find(({ moves }) => moves.at(-1).type === 'join');
  expect([seated.state.round, cueOf(seated)]).toEqual([2, { kind: 'secret', seat: 4 }]);
  expect([steps.at(-1).state.round, steps.at(-1).state.sweethearts.length]).toEqual([12, 5]);
  expect([lateGuestRefusal(midRound, 4), lateGuestRefusal(makeLastRound(midRound), 16)]).toEqual([
    'full',
    'too-late',
  ]);
});

describe('a typed value', () => {
  const shown = type(atFingers(7), ...numbers(7));
  const second = { at: 8, move: { type: 'number', player: 1, number: 9 } };

  test('is corrected in place, with every later move that still fits', () => {
    const later = play(type(shown, { type: 'roll', value: 1 }), {
      type: 'dance',
      player: 0,
      partner: 2,
    });
    const corrected = correct(later, second);
    expect(corrected.notes).toMatchObject([
      { kind: 'corrected', numbers: [2, 9, expect.any(Number)] },
    ]);
    expect([corrected.state.floor.numbers, corrected.moves.length]).toEqual([
      [1, 9, 3, 4, 5, 6, 7],
      later.moves.length,
    ]);
  });

  test('names what it would drop', () => {
    const later = play(type(shown, { type: 'roll', value: 2 }), {
      type: 'dance',
      player: 1,
      partner: 2,
    });
    expect(consequencesOf(later, second)).toMatchObject({
      droppedCount: 1,
      undone: [{ type: 'roll', up: [1] }, { type: 'declared' }, { type: 'dance' }],
      instead: [{ type: 'roll', up: [] }],
      hasSeenSecret: false,
    });
    expect(correct(later, second).state).toMatchObject({ phase: 'roll', dances: [] });
  });

  test('never costs a rumor that has been read', () => {
    const written = play(
      type(shown, { type: 'roll', value: 1 }),
      { type: 'rumor', player: 0 },
      { type: 'write', player: 0, lover: 1, beloved: 2, holder: 3 },
    );
    const read = markSeen(
      play(type(written, { type: 'roll', value: 2 }), { type: 'gossip', player: 1, rumor: 0 }),
    );
    expect(() => correct(read, second)).toThrow('secret-was-seen');
    expect(undo(read, true)).toBe(read);
    expect(
      correct(read, { at: 13, move: { type: 'number', player: 6, number: 9 } }).moves,
    ).toHaveLength(read.moves.length);
  });
});

test('undo passes a computer player’s move only with consent, and the log says so', () => {
  const steps = randomGame(matchOf('lifeboat', 3, { computers: [1] }), 1);
  const own = steps.findIndex((match) => cueOf(match).kind === 'table' && cueOf(match).seat === 0);
  const answered = playComputer(steps[own + 1], random);
  expect([
    needsConsent(steps[own + 1]),
    needsConsent(answered),
    undo(answered) === answered,
  ]).toEqual([false, true, true]);
  expect(undo(answered, true)).toMatchObject({
    moves: steps[own].moves,
    notes: [{ kind: 'went-back' }],
  });
});

describe('every dance ends', () => {
  const hopeless = (rules) => {
    const match = matchOf('dance-battle', 16, { rules: { scoring: 'both', ...rules } });
    const players = match.players.map((player) => ({ ...player, dex: -5, int: -5 }));
    return { ...match, players, state: match.module.game.start(players, match.rules) };
  };

  test('by round 54 with the judges, however weak the couples', () => {
    const rounds = range(20).map(
      (seed) => randomGame(hopeless({ judges: true }), seed).at(-1).state.round,
    );
    expect(Math.max(...rounds)).toBeLessThanOrEqual(54);
    expect(Math.min(...rounds)).toBeGreaterThanOrEqual(12);
  });

  test('in an old game with no judges and nobody left, by "Finish now"', async () => {
    const record = { ...loadCase('v2-dance-battle-judges-share-the-win') };
    record.rules = { ...record.rules, judges: false };
    let empty = leave(leave(resumeMatch(await readRecord(record)), 0), 1);
    while (cueOf(empty).kind === 'pause') empty = resume(empty, false);
    // Each of their rolls is a 1, so nobody ever scores.
    const store = { problem: null, save: async () => ({ type: 'saved' }) };
    const session = new Session(empty, { store, random: () => 0, now: () => 0 });
    await session.skipComputers();
    const skipped = session.match;
    expect([cueOf(skipped).kind, skipped.moves.length - empty.moves.length]).toEqual([
      'computer',
      200,
    ]);
    expect(skipped.module.game.outcome(finishNow(skipped, () => 0).state).winners).toEqual([0, 1]);
  });
});
