import { describe, expect, test } from 'vitest';
import { seededRandom } from '../src/lib/engine/random';
import { syncClock } from '../src/lib/runner/clock';
import { cueOf } from '../src/lib/runner/match';
import { settle } from '../src/lib/runner/steps';
import { Session } from '../src/lib/session/session.svelte';
import { matchOf, randomGame } from './support.js';

const turnOver = () => new Promise((wake) => setTimeout(wake));

/** A session whose saves each wait for `land`. */
function sessionOf(match) {
  const pending = [];
  const store = {
    problem: null,
    writes: [],
    save: (next) => new Promise((resolve) => (store.writes.push(next), pending.push(resolve))),
  };
  const session = new Session(match, { store, random: seededRandom(1), now: () => 5000 });
  async function land(result = { type: 'saved' }) {
    await turnOver();
    pending.shift()(result);
    await turnOver();
  }
  return { session, store, land };
}

const voyage = (preferences) => randomGame(matchOf('lifeboat', 3, { preferences }), 1);
const boarding = voyage().find((match) => cueOf(match).kind === 'table');
const board = (match, index = 0) => ({
  moves: [{ type: 'board', player: cueOf(match).seat, color: match.state.inPlay[index] }],
});

describe('the queue', () => {
  test('shows a move only once it is saved, and is busy until then', async () => {
    const { session, store, land } = sessionOf(boarding);
    session.submit(board(boarding));
    await turnOver();
    expect([store.writes[0].moves.length, session.match.moves.length, session.live.isBusy]).toEqual(
      [2, 1, true],
    );
    await land();
    expect([session.match.moves.length, session.live.isBusy]).toEqual([2, false]);
  });

  test('saves one change at a time, each on top of the last', async () => {
    const { session, store, land } = sessionOf(boarding);
    session.submit(board(boarding));
    session.setPreferences({ realDice: true });
    await turnOver();
    expect(store.writes).toHaveLength(1);
    await land();
    await land();
    expect([session.match.moves.length, session.preferences.realDice]).toEqual([2, true]);
  });

  test('goes on after a refused move, which is not saved', async () => {
    const { session, store, land } = sessionOf(boarding);
    await session.submit({ moves: [{ type: 'misfortune', colors: [] }] });
    expect([session.live.notice.type, store.writes]).toEqual(['refused', []]);
    session.submit(board(boarding));
    await land();
    expect([session.live.notice, session.match.moves.length]).toEqual([null, 2]);
  });

  test('takes its clock and its chance from its arguments', async () => {
    const fresh = matchOf('dance-battle', 3, {
      preferences: { timerSeconds: 60, options: { gameMaster: true } },
    });
    const { session, land } = sessionOf(fresh);
    session.start();
    await land();
    expect(session.match.moves).toEqual(settle(fresh, seededRandom(1)).moves);
    session.resume();
    await land();
    expect(session.match.progress.clock.timer.endsAt).toBe(65_000);
  });
});

describe('a stale tap', () => {
  test('is dropped without a word', async () => {
    const { session, store, land } = sessionOf(boarding);
    session.submit(board(boarding));
    session.submit(board(boarding, 1));
    await land();
    expect([store.writes.length, session.match.moves.at(-1), session.live.notice]).toEqual([
      1,
      board(boarding).moves[0],
      null,
    ]);
  });

  test('is not one made while the timer was being saved', async () => {
    const { session, land } = sessionOf(boarding);
    session.live.change((match) => ({
      ...match,
      ...structuredClone({ moves: match.moves, unseen: match.unseen }),
    }));
    session.submit(board(boarding));
    await land();
    await land();
    expect(session.match.moves).toHaveLength(2);
  });

  test('is not one that adds to a draft', async () => {
    const { session, land } = sessionOf(boarding);
    const count = ({ draft }) => ({ draft: { count: (draft?.count ?? 0) + 1 } });
    for (let tap = 0; tap < 3; tap++) session.editDraft(count);
    for (let tap = 0; tap < 3; tap++) await land();
    expect(session.match.progress.draft).toEqual({ count: 3 });
  });
});

describe('a cover', () => {
  test('lifts only once the look is saved, and two taps log one look', async () => {
    const { session, land } = sessionOf(boarding);
    session.covers.peek(1);
    session.covers.open();
    session.covers.open();
    await turnOver();
    expect(session.screen).toBe('privacy');
    await land();
    expect([session.screen, session.match.notes]).toEqual([
      'secret',
      [{ at: 1, kind: 'looked', seat: 1 }],
    ]);
  });

  test.each([
    ['the page is hidden', (covers) => covers.close()],
    ['another player is asked for', (covers) => covers.peek(2)],
  ])('stays down if %s while the look is being saved', async (_, interrupt) => {
    const { session, land } = sessionOf(boarding);
    session.covers.peek(1);
    session.covers.open();
    await turnOver();
    interrupt(session.covers);
    await land();
    expect(session.screen).toBe('privacy');
  });

  test('is down for the next player, whatever was tapped while the last one was finishing', async () => {
    const { session, land } = sessionOf(voyage()[0]);
    session.covers.open();
    await land();
    session.finishLooking();
    session.covers.close();
    session.covers.open();
    await land();
    expect([session.covers.handOff.seat, session.screen]).toEqual([1, 'privacy']);
  });

  test('comes down when another tab’s game takes over', async () => {
    const [first, , third] = voyage();
    const { session, land } = sessionOf(first);
    session.covers.open();
    await land();
    session.setPreferences({ realDice: true });
    await land({ type: 'behind', match: third });
    expect([session.covers.handOff.seat, session.screen, session.live.notice]).toEqual([
      2,
      'privacy',
      { type: 'behind' },
    ]);
  });
});

test('a pause is saved with the timer that it stopped, and resuming starts that again', async () => {
  const inRound = voyage({ timerSeconds: 60 }).find(({ state }) => state.round === 1);
  const first = sessionOf(syncClock(inRound, 0));
  first.session.togglePause();
  await first.land();
  const [saved] = first.store.writes;
  expect(saved.progress).toMatchObject({ paused: {}, clock: { timer: { endsAt: null } } });

  const { session, land } = sessionOf(saved);
  session.togglePause();
  await land();
  const { paused, clock } = session.match.progress;
  expect([paused, clock.timer.endsAt]).toEqual([undefined, 60_000]);
});
