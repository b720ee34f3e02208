import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ofType, range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { guestsOf } from '../src/lib/games/gatecrasher/deal';
import { setup } from '../src/lib/games/gatecrasher/setup';
import { standingsOf } from '../src/lib/players/standings';
import { readRecord } from '../src/lib/records/reader';
import { changePresence, presenceOf, presenceRefusal } from '../src/lib/runner/absences';
import { beatOf } from '../src/lib/runner/beats';
import { correct, typedMoves } from '../src/lib/runner/corrections';
import { canEndEarly, canFinishNow, makeLastRound } from '../src/lib/runner/early-end';
import { cueOf, snapshotFor, toSaved } from '../src/lib/runner/match';
import { countPace, roundedLength } from '../src/lib/runner/pace';
import { addLateGuest } from '../src/lib/runner/seats';
import { withMoves } from '../src/lib/runner/undo';
import { logOf } from '../src/lib/session/log';
import { Session } from '../src/lib/session/session.svelte';
import { isSameGame } from '../src/lib/storage/same-game';
import { disruptedGame } from './disruptions.js';
import { uis } from './games.js';
import { publicTable } from './screens.js';
import { after, matchOf, modules, randomGame, recordOf } from './support.js';

const { game } = modules.gatecrasher;
const ui = uis.gatecrasher;
const deal = (crashers, more) => ({
  type: 'deal',
  theme: 'Birds',
  word: 'owl',
  crashers,
  first: 0,
  ...more,
});
const accuse = (...accused) => ({ type: 'accuse', accused });
const spot = (...players) => ({ type: 'spot', players });
const guess = (right) => ({ type: 'guess', right });
const retire = (player) => ({ type: 'retire', player });
const stateAfter = (seats, moves) => after(game, matchOf('gatecrasher', seats).state, moves);
const types = ({ match }) => match.moves.map(({ type }) => type);

/** A session with the device's own words, and a list of all that it has saved. */
async function open(seats, { rounds = 3, options = {}, supply, timerSeconds = 0 } = {}) {
  const [saved, random] = [[], seededRandom(seats)];
  const store = { problem: null, save: async (match) => (saved.push(match), { type: 'saved' }) };
  const session = new Session(
    matchOf('gatecrasher', seats, { rules: { rounds }, preferences: { options, timerSeconds } }),
    { store, random, now: () => 0, supply: supply ?? ((table) => ui.supply(table, random, 'en')) },
  );
  await session.start();
  return Object.assign(session, { saved });
}

const placeOf = ({ match }) =>
  cueOf(match).pause?.type ??
  (cueOf(match).kind === 'table' ? match.state.phase : cueOf(match).kind);

/** Plays up to a pause or step, by hand if asked. The gatecrasher is caught and guesses wrong. */
async function playTo(session, wanted, { byHand = false, visited = [] } = {}) {
  for (let place = placeOf(session); place !== wanted; place = placeOf(session)) {
    if (visited.push(place) > 500) throw new Error(`Never reached ${wanted}`);
    const { deal } = session.match.state;
    if (place === 'show') await session.finishLooking();
    else if (beatOf(session.match)) await (byHand ? session.resume() : session.moveOn());
    else {
      const moves = {
        accuse: accuse(...deal.crashers),
        spot: spot(guestsOf(deal)[0]),
        guess: guess(false),
      };
      await session.submit({ moves: [moves[place]] });
    }
  }
  return session;
}

describe('the rules', () => {
  test.each([
    ['nobody thrown out', [accuse(), spot(2)], [3, 3, 1, 0, 0, 0, 0]],
    ['one caught, who guesses wrong', [accuse(0, 3), spot(2), guess(false)], [0, 3, 1, 0, 0, 0, 0]],
    ['one caught, who guesses right', [accuse(1), spot(), guess(true)], [3, 2, 0, 0, 0, 0, 0]],
    ['both caught, guessing wrong', [accuse(1, 0), spot(2), guess(false)], [0, 0, 2, 1, 1, 1, 1]],
    ['both caught, guessing right', [accuse(0, 1), spot(2), guess(true)], [2, 2, 1, 0, 0, 0, 0]],
  ])('score two gatecrashers with %s', (_, moves, scores) => {
    expect(stateAfter(7, [deal([0, 1]), ...moves]).scores).toEqual(scores);
  });

  test.each([
    ['crasher-count', 7, [retire(6), deal([0, 1])]],
    ['crasher-count', 7, [deal([])]],
    ['named-twice', 7, [deal([1, 1])]],
    ['not-playing', 4, [retire(0), deal([1])]],
    ['no-such-seat', 4, [deal([4])]],
    ['too-many-accused', 4, [deal([0]), accuse(1, 2)]],
    ['not-a-guest', 4, [deal([0]), accuse(), spot(0)]],
    ['wrong-step', 4, [deal([0]), accuse(), { type: 'scrap' }]],
    ['wrong-step', 4, [deal([0]), accuse(1), spot(), guess(true)]],
    ['wrong-step', 4, [deal([0]), retire(1)]],
    ['too-few', 3, [retire(0)]],
    ['is-playing', 4, [{ type: 'return', player: 0 }]],
    ['no-round-yet', 4, [deal([0]), { type: 'scrap' }, { type: 'end' }]],
  ])('refuse with %s', (code, seats, moves) => {
    expect(game.apply(stateAfter(seats, moves.slice(0, -1)), moves.at(-1)).refusal.code).toBe(code);
  });

  test('take words of 1 to 60 characters, and drop a bad id', () => {
    const fits = (word) => v.is(game.moveSchema, deal([0], { word }));
    expect(['', 'x', '🦉'.repeat(60), 'x'.repeat(61)].map(fits)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(v.parse(game.moveSchema, deal([0], { id: 7 })).id).toBeUndefined();
  });

  test('hide the password from the table, the gatecrasher and whoever has left until it is scored', () => {
    const moves = [retire(4), deal([1]), accuse(1), spot(), guess(false)];
    const knowers = (count) =>
      ['table', ...range(5)].filter((viewer) =>
        JSON.stringify(game.view(stateAfter(5, moves.slice(0, count)), viewer)).includes('owl'),
      );
    expect([2, 3, 4].map(knowers)).toEqual([
      [0, 2, 3],
      [0, 2, 3],
      [0, 2, 3],
    ]);
    expect(knowers(5)).toHaveLength(6);
  });

  test('keep two gatecrashers from knowing of each other', () => {
    expect(game.view(stateAfter(7, [deal([2, 5])]), 5).deal.crashers).toEqual([5]);
  });
});

describe('a round', () => {
  test.each([
    [5, 10],
    [6, 6],
  ])('of %i goes round the device once, and calls %i clues with no tap', async (seats, clues) => {
    const visited = [];
    const session = await playTo(await open(seats, { rounds: 1 }), 'over', { visited });
    expect(visited).toEqual([
      'theme',
      ...range(seats).map(() => 'show'),
      ...range(clues).map(() => 'clue'),
      ...['argue', 'count', 'accuse', 'thrown', 'unmask', 'spot', 'guess', 'password', 'scores'],
    ]);
    expect(types(session)).toEqual(['deal', 'accuse', 'spot', 'guess']);
  });

  test('is dealt one of the device’s words with no tap, and saved before it is shown', async () => {
    const session = await open(4);
    expect(session.saved).toEqual([session.match]);
    expect(session.match.moves[0]).toMatchObject({
      id: expect.any(String),
      themeId: expect.any(String),
    });
    expect(session.stoppedAt).toBe(null);
  });

  test('deals nothing while the words will not load, and deals once they do', async () => {
    let isDown = true;
    const supply = async (table) =>
      isDown ? Promise.reject(new Error('offline')) : ui.supply(table, seededRandom(1), 'en');
    const session = await open(4, { supply });
    await session.roll();
    await session.moveOn();
    expect([types(session), session.live.notice.type]).toEqual([[], 'failed']);
    isDown = false;
    await session.roll();
    expect(session.match.moves[0].id).toBeDefined();
  });

  test('times the argument and nothing else, whatever round timer the table had', async () => {
    const session = await open(4, { timerSeconds: 30, options: { seconds: 90 } });
    await playTo(session, 'password');
    const timed = session.saved.filter(({ progress }) => progress.clock);
    expect(
      timed.map((match) => [cueOf(match).pause?.type, match.progress.clock.timer.endsAt]),
    ).toEqual([['argue', 90_000]]);
  });

  test('takes two taps for a hand-off, three entries, and about five minutes for twelve', () => {
    const paces = range(10).map((seed) =>
      [...countPace(matchOf('gatecrasher', 12, { rules: { rounds: 1 } }), seededRandom(seed))].at(
        -1,
      ),
    );
    for (const { taps, handOffs, minutes } of paces) {
      expect(handOffs).toBe(12);
      expect([2, 3]).toContain(taps - 2 * handOffs);
      expect(roundedLength(minutes)).toEqual({ kind: 'minutes', amount: 5 });
    }
  });

  test('tells nobody whether the one thrown out was a guest until the mask comes off', async () => {
    const told = async (place) => {
      const session = await playTo(await open(4), 'accuse');
      await session.submit({ moves: [accuse(0)] });
      await playTo(session, place);
      const { match } = session;
      return [0, 1].map((crasher) => {
        const twin = withMoves(match, match.moves.with(0, deal([crasher])));
        const table = publicTable(twin);
        const { snapshot, names } = table;
        return JSON.stringify([
          logOf(twin, ui, names),
          ui.caption(table),
          ui.sheets(snapshot, names),
        ]);
      });
    };
    expect(new Set(await told('thrown')).size).toBe(1);
    expect(new Set(await told('unmask')).size).toBe(2);
  });

  test('cannot be undone past a secret, an unmasking or a password', async () => {
    for (const [place, kept] of [
      ['clue', 1],
      ['spot', 2],
      ['guess', 2],
      ['scores', 4],
    ]) {
      const session = await playTo(await open(4), place, { byHand: true });
      while (session.match.progress.undo.length > 0) await session.undo(true);
      expect([place, session.match.moves.length, session.match.unseen]).toEqual([place, kept, []]);
    }
  });
});

describe('setup', () => {
  test('starts at three rounds', () => {
    expect(setup.arrange(v.parse(setup.choicesSchema, {}), []).rules).toEqual({ rounds: 3 });
  });

  test.each([
    [6, 2, 1],
    [7, 2, 2],
    [9, undefined, 1],
    [10, undefined, 2],
    [10, 1, 1],
  ])('gives %i who ask for %s gatecrashers %i', async (seats, crashers, count) => {
    expect((await open(seats, { options: { crashers } })).match.moves[0].crashers).toHaveLength(
      count,
    );
  });
});

describe('scrapping', () => {
  test.each(['a hand-off', 'My secrets'])(
    'from %s drops the covers, and deals the round again',
    async (door) => {
      const session = await playTo(await open(4), door === 'a hand-off' ? 'show' : 'argue');
      if (door === 'My secrets') session.covers.peek(2);
      await session.covers.open();
      await session.submitInPrivate({ moves: [{ type: 'scrap' }] });
      expect([placeOf(session), session.screen, session.match.unseen]).toEqual([
        'scrapped',
        'table',
        [],
      ]);
      await playTo(session, 'show');
      expect(session.screen).toBe('privacy');
      expect(session.match.unseen).toEqual(range(4).map((seat) => ({ seat, about: 2 })));
      expect(session.match.progress.opened).toEqual([]);
      expect(ofType(session.match.events, 'round')).toHaveLength(1);
    },
  );
});

describe('coming and going', () => {
  const comeOrGo = (session, seat) => session.rearrange((match) => changePresence(match, seat));

  test('a leaver scraps the deal, and six are left with one gatecrasher until they return', async () => {
    const session = await playTo(await open(7, { options: { crashers: 2 } }), 'show');
    await comeOrGo(session, 3);
    await playTo(session, 'clue');
    expect(types(session)).toEqual(['deal', 'scrap', 'retire', 'deal']);
    expect(session.match.state.deal).toMatchObject({
      crasherCount: 1,
      playing: [0, 1, 2, 4, 5, 6],
    });
    await comeOrGo(session, 3);
    expect([presenceOf(session.match, 3), placeOf(session)]).toEqual(['returning', 'clue']);
    await playTo(session, 'theme');
    expect(session.match.state.deal).toMatchObject({ crasherCount: 2, playing: range(7) });
  });

  test('after the unmasking, a leaver’s round is scored first', async () => {
    const session = await playTo(await open(4), 'spot');
    await comeOrGo(session, 0);
    await playTo(session, 'theme');
    expect(types(session)).toEqual(['deal', 'accuse', 'spot', 'guess', 'retire', 'deal']);
  });

  test('the third player can go only once a guest is waiting', async () => {
    const session = await playTo(await open(3), 'clue');
    expect(presenceRefusal(session.match, 0, 3)).toBe('too-few');
    await session.rearrange((match) => addLateGuest(match, { name: 'Eli' }));
    expect(presenceRefusal(session.match, 0, 3)).toBe(null);
    await comeOrGo(session, 0);
    await playTo(session, 'theme');
    expect(session.match.state.deal.playing).toEqual([1, 2, 3]);
  });

  test('a leader who has left does not win, in the game or in the standings', async () => {
    const session = await playTo(await open(4), 'scores');
    const [leader] = session.match.state.deal.spotters;
    await comeOrGo(session, leader);
    await session.finishNow();
    await playTo(session, 'over');
    const { summary } = toSaved(session.match, {});
    expect(summary.outcome.scores[leader]).toBe(2);
    expect(summary.outcome.winners).not.toContain(leader);
    const standings = standingsOf([{ ...session.match, summary }], []);
    expect(standings.find(({ name }) => name === `P${leader}`)).toMatchObject({
      games: 1,
      wins: 0,
    });
  });

  test('whatever the table does, every cover is for the deal in hand', () => {
    const steps = range(30).flatMap((seed) =>
      disruptedGame(matchOf('gatecrasher', 7, { preferences: { options: { crashers: 2 } } }), seed),
    );
    expect(new Set(steps.flatMap(({ moves }) => moves.map(({ type }) => type))).size).toBe(9);
    for (const { unseen, state } of steps)
      expect(
        unseen.filter(({ about }) => state.phase !== 'accuse' || about !== state.deal.number),
      ).toEqual([]);
  });
});

describe('ending early', () => {
  test('the first round can be made the last, though there is nothing to finish with yet', async () => {
    const session = await playTo(await open(4), 'clue');
    expect([canEndEarly(session.match), canFinishNow(session.match)]).toEqual([true, false]);
    await session.rearrange(makeLastRound);
    const visited = [];
    await playTo(session, 'over', { visited });
    expect(visited.slice(-2)).toEqual(['password', 'scores']);
    expect(types(session)).toEqual(['deal', 'accuse', 'spot', 'guess', 'end']);
  });

  test('finishing in mid-round scraps that round', async () => {
    const session = await playTo(await playTo(await open(4), 'scores'), 'show');
    await session.finishNow();
    expect(types(session).slice(4)).toEqual(['deal', 'scrap', 'end']);
    // The table saw the round called, and nothing more is dealt.
    expect(ofType(session.match.events, 'round')).toHaveLength(2);
    expect(session.cue.kind).toBe('over');
  });
});

describe('corrections', () => {
  test.each(['show', 'clue', 'over'])(
    'of round 1 change only its points, at a later %s',
    async (place) => {
      const session = await playTo(await playTo(await open(4, { rounds: 2 }), 'scores'), place);
      const [before, { crashers }] = [session.match, session.match.state.played[0]];
      await session.rearrange((match) => correct(match, { at: 2, move: spot() }));
      await session.rearrange((match) => correct(match, { at: 3, move: guess(true) }));
      const { state, moves, unseen } = session.match;
      expect(state.played[0].points).toEqual(
        range(4).map((seat) => (seat === crashers[0] ? 2 : 0)),
      );
      expect([moves.slice(4), unseen, placeOf(session)]).toEqual([
        before.moves.slice(4),
        before.unseen,
        place,
      ]);
      expect(logOf(session.match, ui, session.names).map(({ text }) => text)).toContain(
        'An entry for round 1 was corrected, and the scores follow it.',
      );
      const { record } = await readRecord(JSON.parse(JSON.stringify(recordOf(session.match))));
      expect(isSameGame({ record: recordOf(before) }, { record })).toBe(true);
      const forged = { ...record, moves: moves.with(2, spot(...guestsOf(state.played[0]))) };
      expect(isSameGame({ record: recordOf(before) }, { record: forged })).toBe(false);
    },
  );

  test('are offered for each round’s own entries, and never for the vote', () => {
    const match = randomGame(matchOf('gatecrasher', 4), 1).at(-1);
    const table = { snapshot: snapshotFor(match, 'table'), names: ['A', 'B', 'C', 'D'] };
    expect(
      typedMoves(match).map((typed) => ui.entries.describe({ ...typed, ...table }).label),
    ).toEqual(
      match.state.played.flatMap(({ round, isGuessRight }) => [
        `Round ${round}: who pointed right`,
        ...(isGuessRight === null ? [] : [`Round ${round}: the guess`]),
      ]),
    );
  });
});
