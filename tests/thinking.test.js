import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../src/lib/engine/random';
import { seatTable } from '../src/lib/players/seating';
import { readRecord } from '../src/lib/records/reader';
import { cueOf, resumeMatch } from '../src/lib/runner/match';
import { countPace } from '../src/lib/runner/pace';
import { leave, playersAgain, setLevel, takeSeat } from '../src/lib/runner/seats';
import { playComputer, settle } from '../src/lib/runner/steps';
import { Session } from '../src/lib/session/session.svelte';
import { askWorker } from '../src/lib/session/thinker';
import { matchOf, randomGame, recordOf } from './support.js';

vi.mock('../src/lib/session/thinker', () => ({ askWorker: vi.fn() }));

const turnOver = () => new Promise((wake) => setTimeout(wake));

/** Makes a match's computer players sharp ones that think until `mind.isDone`, then play gently. */
function pondering(match) {
  const mind = { isDone: false, thoughts: 0, failure: null };
  const { director } = match.module;
  function sharpComputer(...args) {
    mind.thoughts += 1;
    if (mind.failure) throw mind.failure;
    return director.computers.gentle(...args);
  }
  askWorker.mockImplementation(async ({ snapshot, seat, seed }) => {
    const action = mind.failure ? null : sharpComputer(snapshot, seat, seededRandom(seed));
    while (!mind.isDone) await turnOver();
    return action;
  });
  const sharp = {
    ...match,
    module: {
      ...match.module,
      director: {
        ...director,
        computers: { gentle: director.computers.gentle, sharp: sharpComputer },
      },
    },
    players: match.players.map((one) => (one.computer ? { ...one, level: 'sharp' } : one)),
  };
  const store = { problem: null, save: async () => ({ type: 'saved' }) };
  const session = new Session(sharp, { store, random: seededRandom(1), now: () => 0 });
  return { mind, sharp, session };
}

const boarding = randomGame(matchOf('lifeboat', 4, { computers: [1, 2, 3] }), 1).find(
  (match) => cueOf(match).kind === 'computer' && cueOf(match).seat === 1,
);
const atSea = randomGame(boarding, 1).find(
  (match) => cueOf(match).kind === 'computer' && match.state.phase === 'overboard',
);
const picking = matchOf('sweethearts', 4, { computers: [0, 1] });

describe('while a computer player thinks', () => {
  test('a tap is saved and shown, and the answer to the older game is dropped', async () => {
    const { mind, session } = pondering(boarding);
    const thinking = session.computers.play();
    await turnOver();
    await session.setPreferences({ realDice: true });
    expect([mind.thoughts, session.preferences.realDice]).toEqual([1, true]);
    mind.isDone = true;
    await thinking;
    expect([session.match.moves, session.preferences.realDice]).toEqual([boarding.moves, true]);
    await session.computers.play();
    expect(session.match.moves).toHaveLength(boarding.moves.length + 1);
  });

  test('a person who takes its seat keeps the turn', async () => {
    const { mind, session } = pondering(boarding);
    const thinking = session.computers.play();
    await turnOver();
    await session.rearrange((match) => takeSeat(match, 1, { name: 'Eli' }));
    mind.isDone = true;
    await thinking;
    expect([session.match.moves, session.match.players[1].name]).toEqual([boarding.moves, 'Eli']);
  });

  test.each([
    ['an undo', (session) => session.undo(true)],
    ['an early end', (session) => session.finishNow()],
  ])('%s stands, and the answer is dropped', async (_, interrupt) => {
    const { mind, session } = pondering(atSea);
    const thinking = session.computers.play();
    await turnOver();
    await interrupt(session);
    const { match } = session.live;
    mind.isDone = true;
    await thinking;
    expect(match.moves).not.toEqual(atSea.moves);
    expect([mind.thoughts, session.live.notice]).toEqual([1, null]);
    expect(session.live.match).toBe(match);
  });

  test('"Skip ahead", tapped twice, plays on to the next person and no further', async () => {
    const { mind, session } = pondering(boarding);
    session.computers.play();
    await turnOver();
    session.skipComputers();
    mind.isDone = true;
    await session.skipComputers();
    expect([mind.thoughts, session.cue]).toEqual([3, { kind: 'table', seat: 0 }]);
  });

  test('stopping plays nothing', async () => {
    const { mind, session } = pondering(boarding);
    const skipping = session.skipComputers();
    await turnOver();
    session.computers.stop();
    mind.isDone = true;
    await skipping;
    expect([session.match.moves, session.computers.isThinking]).toEqual([boarding.moves, false]);
  });

  test('a failure is reported as a tap’s is', async () => {
    const { mind, session } = pondering(boarding);
    Object.assign(mind, { isDone: true, failure: new Error('stumped') });
    await session.skipComputers();
    expect(session.live.notice).toEqual({ type: 'failed', cause: 'Error: stumped' });
  });

  test('the next person’s cover is up already, and lifts once the picks before theirs are in', async () => {
    const { mind, session } = pondering(picking);
    await session.start();
    expect([mind.thoughts, session.covers.handOff]).toEqual([0, { kind: 'secret', seat: 2 }]);
    const opening = session.covers.open();
    await turnOver();
    expect(session.screen).toBe('privacy');
    mind.isDone = true;
    await opening;
    expect([session.screen, session.cue]).toEqual(['secret', { kind: 'secret', seat: 2 }]);
  });
});

describe('a level', () => {
  test('decides who thinks, and setup’s estimate never waits for a thought', () => {
    const { mind, sharp } = pondering(boarding);
    mind.isDone = true;
    expect([...countPace(sharp)].at(-1).taps).toBeGreaterThan(0);
    playComputer(setLevel(sharp, 1, 'gentle'), seededRandom(1));
    expect(mind.thoughts).toBe(0);
    playComputer(sharp, seededRandom(1));
    expect(mind.thoughts).toBe(1);
  });

  test('from setup goes to every computer seat, and to no person', () => {
    const levels = (...entries) =>
      seatTable(entries, [], () => 'id').players.map((one) => one.level);
    const [bolt, cog] = ['Bolt', 'Cog'].map((name) => ({ name, computer: true }));
    expect(levels({ name: 'Ada', level: 'gentle' }, bolt)).toEqual([undefined, 'sharp']);
    expect(levels({ ...bolt, level: 'gentle' }, cog)).toEqual(['gentle', 'gentle']);
  });

  test('is logged when it changes, and lasts through the record and a rematch', async () => {
    const left = leave(settle(picking, seededRandom(1)), 3, 'sharp');
    const changed = setLevel(setLevel(setLevel(left, 0, 'sharp'), 1, 'gentle'), 2, 'sharp');
    const { players, notes } = resumeMatch(await readRecord(recordOf(changed)));
    expect(notes.map(({ kind, seat }) => `${kind} ${seat}`)).toEqual(['left 3', 'now-sharp 0']);
    const levels = ['sharp', undefined, undefined, 'sharp'];
    expect(playersAgain(players).map(({ level }) => level)).toEqual(levels);
    expect(takeSeat(changed, 0, { name: 'Eli' }).players[0].level).toBeUndefined();
  });
});
