import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { ofType } from '../src/lib/engine/lists';
import { blankProposal, pickCandy } from '../src/lib/games/lifeboat/proposal';
import { recapOf } from '../src/lib/games/lifeboat/ui/caption';
import { loadUi } from '../src/lib/games/load-ui';
import Declare from '../src/lib/games/sweethearts/ui/Declare.svelte';
import { readRecord } from '../src/lib/records/reader';
import { cueOf, resumeMatch, snapshotFor } from '../src/lib/runner/match';
import { applyAction } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { framesOf } from '../src/lib/session/ending/frames';
import { logOf } from '../src/lib/session/log';
import { matchOf, randomGame, recordOf } from './support.js';

const [sweethearts, lifeboat, danceBattle, scoresheet] = await Promise.all(
  ['sweethearts', 'lifeboat', 'dance-battle', 'scoresheet'].map(loadUi),
);

const namesOf = (match) => match.players.map(({ name }) => name);
const played = (match, moves) => applyAction(match, { moves });
const textOf = (component, props) =>
  render(component, { props })
    .body.replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ');
const playOf = (match) => ({
  snapshot: snapshotFor(match, 'table'),
  cue: cueOf(match),
  names: namesOf(match),
  preferences: match.preferences,
});
const logText = (match, ui) =>
  logOf(match, ui, namesOf(match))
    .map(({ text }) => text)
    .reverse();
const sheetsOf = (match, ui, viewer = 'table') =>
  ui.sheets(snapshotFor(match, viewer), namesOf(match));
const reportOf = (match, ui) =>
  ui.report(snapshotFor(match, 'all'), namesOf(match), match.module.game.outcome(match.state));
const reopened = async (record) =>
  resumeMatch(await readRecord(JSON.parse(JSON.stringify(record))));

describe('Sweethearts', () => {
  const dance = (player, partner) => ({ type: 'dance', player, partner });
  const rolls = (values) =>
    Object.entries(values).map(([seat, value]) => ({ type: 'roll-off', player: +seat, value }));
  const numbered = (numbers) =>
    numbers.map((number, player) => ({ type: 'number', player, number }));
  const begin = (numbers, rounds = 3) =>
    played(
      matchOf('sweethearts', numbers.length, {
        rules: { rounds },
        preferences: { options: { way: 'quick' } },
      }),
      [
        ...numbers.map((_, player) => ({ type: 'sweetheart', player, target: player ? 0 : 1 })),
        ...numbered(numbers),
        { type: 'roll', value: 1 },
      ],
    );
  const clash = played(begin([1, 1, 1, 1, 2, 2]), [
    ...[dance(0, 4), dance(1, 0), dance(2, 4), dance(3, 0)],
    ...rolls({ 0: 3, 1: 9, 2: 9, 3: 5 }),
  ]);
  const settled = played(clash, rolls({ 1: 8, 2: 2 }));

  test('after a roll-off the dock says who won, with every roll in small print', () => {
    expect(sweethearts.caption(playOf(settled))).toMatchObject({
      title: 'P1 steals P0!',
      note: 'Roll-off: P0 3, P1 9, P2 9, P3 5. Tie-break: P1 8, P2 2.',
    });
  });

  test('a tied roll-off with a real die shows the rolls so far', () => {
    const table = { ...playOf(clash), preferences: { realDice: true } };
    expect(sweethearts.caption(table).note).toContain('P0 3, P1 9, P2 9, P3 5');
  });

  test('the log does not say that a dancer misses out', () => {
    expect(logText(settled, sweethearts)).toContain('P0 asked P4, but is swept off by P1.');
  });

  const withRumor = played(begin([1, 2, 3, 4]), [
    { type: 'rumor', player: 0 },
    { type: 'write', player: 0, lover: 2, beloved: 0, holder: 1 },
  ]);

  test('gossip counts only the rumors that the player has not read', () => {
    const offer = (match) => textOf(Declare, { ...playOf(match), seat: 1 });
    const up = played(withRumor, [{ type: 'roll', value: 2 }]);
    expect(offer(up)).toContain('1 rumor to read');
    expect(offer(played(up, [{ type: 'read', player: 1, rumor: 0 }]))).toContain('Nothing new');
  });

  test('a player is not told to ask someone when everyone else is dancing', () => {
    const last = played(begin([1, 1, 3, 3, 2]), [
      ...[dance(0, 2), dance(1, 3)],
      { type: 'roll', value: 2 },
    ]);
    expect(sweethearts.caption(playOf(last)).note).toBe('Everyone else is dancing.');
  });

  const finished = (match) => randomGame(match, 1).at(-1);

  test('the replay says what a rumor said', () => {
    const match = finished(withRumor);
    expect(framesOf(match, sweethearts, namesOf(match)).map(({ text }) => text)).toContain(
      'P0 slips rumor 1 to P1. It says “P2 loves P0”, which is true.',
    );
  });

  test('the scoresheet shows and judges no more than its view holds', () => {
    const match = finished(withRumor);
    const [hidden, shown] = ['table', 'all'].map((who) => sheetsOf(match, sweethearts, who)[1]);
    expect(hidden.columns).not.toContain('Says');
    expect(shown.rows[0].at(-1)).toBe('P2 loves P0 (true)');
  });

  test('the reveal promises no rumors when none was written', () => {
    const match = played(begin([1, 1, 2, 2], 1), [dance(0, 2), dance(1, 3), { type: 'reveal' }]);
    const [opening] = sweethearts.ending.revealSteps(snapshotFor(match, 'all'), namesOf(match));
    expect(opening.text).toBe('Nobody wrote a rumor. Can you guess each heart?');
  });
});

describe('Lifeboat', () => {
  const voyage = (rules, seed = 1) => randomGame(matchOf('lifeboat', 3, { rules }), seed);
  const debate = voyage({ draw: 20 }).find(({ state }) => state.phase === 'survivors');
  const inTurns = applyAction(debate, { draft: blankProposal(debate.state, true) });

  /** The match after each of the nine picks, with the sentence that the pick deserves. */
  function pickAll() {
    let match = inTurns;
    return Array.from({ length: 9 }, (_, turn) => {
      const { seat } = cueOf(match);
      const action = match.module.director.simulation
        .choices(snapshotFor(match, seat), seat)
        .at(-(turn % 2));
      const { rescued, drowned } = action.draft ?? action.moves[0];
      const color = [...rescued, ...drowned].at(-1);
      match = applyAction(match, pickCandy(snapshotFor(match, seat), seat, color));
      const deed = turn < 6 ? `rescues ${color}` : `leaves ${color} behind`;
      return { match, line: `P${seat} ${deed}.` };
    });
  }
  const picksIn = (match) => logText(match, lifeboat).filter((line) => /rescues|leaves/.test(line));

  test('survivors picked in turns are told as each is picked, and undone one by one', () => {
    const picks = pickAll();
    for (const [turn, { match, line }] of picks.entries()) {
      const lines = picks.slice(0, turn + 1).map((pick) => pick.line);
      expect(picksIn(match)).toEqual(lines);
      expect(picksIn(undo(match))).toEqual(lines.slice(0, -1));
      const [name, , color] = line.split(/[ .]/);
      const { news } = lifeboat.caption(playOf(match));
      if (turn < 8) for (const word of [name, color]) expect(news).toContain(word);
    }
    const [seat, first] = picks[0].line.split(/ rescues |\./);
    expect(recapOf(playOf(picks[8].match))).toContain(`${seat} rescued 1 ${first} and`);
    expect(recapOf(playOf(picks[8].match))).toMatch(
      /^(P\d rescued 1 \w+ and 1 \w+, and left 1 \w+ behind\.\n?){3}$/,
    );
  });

  test('who picked what outlasts export and import, and is in the replay', async () => {
    const picks = pickAll();
    const match = await reopened(recordOf(randomGame(picks[8].match, 1).at(-1)));
    expect(picksIn(match)).toEqual(picks.map(({ line }) => line));
    expect(framesOf(match, lifeboat, namesOf(match)).map(({ text }) => text)).toContain(
      recapOf(playOf(picks[8].match)),
    );
  });

  test.each([undefined, false, 'yes', 1, null, {}])(
    'survivors with inTurns %j are credited to nobody, and still replay',
    async (flag) => {
      const { match } = pickAll()[8];
      const record = recordOf(match);
      const moves = record.moves.with(-1, { ...record.moves.at(-1), inTurns: flag });
      const read = await reopened({ ...record, moves });
      expect(read.state).toEqual(match.state);
      expect(picksIn(read)).toEqual([]);
    },
  );

  test('agreed survivors are credited to nobody', () => {
    for (const match of voyage({ draw: 8 })) expect(picksIn(match)).toEqual([]);
  });

  test('blind workers are credited to chance, in the log and the awards', () => {
    const match = voyage({ blindWorkers: true }).at(-1);
    const work = logText(match, lifeboat).filter((line) => line.includes('to work'));
    expect(work.filter((line) => line.startsWith('Chance'))).toHaveLength(45);
    const boarded = match.state.owners.map(
      (own, seat) =>
        ofType(match.moves, 'board').filter(({ player, color }) => player === seat && color === own)
          .length,
    );
    const most = Math.max(...boarded);
    expect(reportOf(match, lifeboat).awards).toContainEqual({
      title: 'Open book',
      seats: [0, 1, 2].filter((seat) => boarded[seat] === most),
      reason: `Looked after their own color ${['once', 'twice'][most - 1] ?? `${most} times`}.`,
    });
  });

  test.each([1, 2, 3])('the result lists winners first, and calls nobody 1st (%i)', (seed) => {
    const { order, highlighted, rows } = reportOf(voyage({}, seed).at(-1), lifeboat).lines;
    expect(order.slice(0, highlighted.length)).toEqual(highlighted);
    expect(rows.flat()).not.toContain('1st');
  });
});

describe('Dance Battle', () => {
  const danced = (player, values) => [
    { type: 'maneuver', player, dc: 10 },
    { type: 'dice', player, values },
  ];
  const meetOn = (square) =>
    played(matchOf('dance-battle', 2), [
      { type: 'place', squares: [1, 3] },
      ...danced(0, [9, 9]),
      ...danced(1, [9, 9]),
      ...[0, 1].map((player) => ({ type: 'step', player, square })),
      ...danced(0, [9, 9]),
    ]);
  const fates = (match) => sheetsOf(match, danceBattle)[1].rows.map((row) => row.at(-1));

  test('the scoresheet gives no fate before it is settled', () => {
    expect(fates(meetOn(2))).toEqual(['Undecided']);
    expect(fates(played(meetOn(6), danced(1, [2, 2])))).toEqual(['Stay in', 'To be pushed']);
  });

  test('the log says where a partner’s extra 4 came from', () => {
    expect(logText(played(meetOn(2), danced(1, [20, 2])), danceBattle)).toContainEqual(
      expect.stringMatching(/2 \+ 4 \+ 4 = 10.* A natural 20 gives the other partner \+4\.$/),
    );
  });

  test('one named partner is not called a couple', () => {
    const match = played(meetOn(2), danced(1, [2, 2]));
    const players = match.players.with(0, { name: 'P0', partners: ['Ann', ''] });
    expect(reportOf({ ...match, players }, danceBattle).verdict).toMatch(/^The last couple/);
  });
});

describe('the scoresheet', () => {
  test('a round that was rubbed out is not counted', () => {
    const points = (round, value) => ({ type: 'points', player: 0, round, points: value });
    const moves = [points(1, 5), points(2, 5), points(2, null), { type: 'finish' }];
    expect(reportOf(played(matchOf('scoresheet', 2), moves), scoresheet).verdict).toMatch(
      /after 1 round\.$/,
    );
  });
});

describe('the replay', () => {
  test.each([
    ['sweethearts', 4, { rounds: 3 }],
    ['lifeboat', 3, { draw: 11 }],
    ['dance-battle', 8, { suddenDeath: true }],
  ])('of %s captions every step, under the round that it belongs to', async (id, seats, rules) => {
    const match = randomGame(matchOf(id, seats, { rules }), 2).at(-1);
    const frames = framesOf(match, await loadUi(id), namesOf(match));
    let round = 0;
    for (const { heading, text } of frames) {
      expect(text).not.toBe('');
      round = Number(text.match(/^Round (\d+)/)?.[1] ?? round);
      expect(Number(heading.match(/round (\d+)/i)?.[1] ?? round)).toBe(round);
    }
    expect(round).toBe(match.state.round);
    expect(frames.at(-1).heading).toBe('The end');
  });
});

describe('hints and rules describe the game in hand', () => {
  const rulesText = (ui, rules, more) =>
    textOf(ui.Rules, { game: { players: [], options: {}, rules, ...more } });
  const hintText = (ui, id, rules) =>
    Object.values(ui.hints(matchOf(id, 3, { rules }).rules)).join();

  test('Dance Battle’s scoring', () => {
    for (const read of [rulesText, (ui, rules) => hintText(ui, 'dance-battle', rules)]) {
      expect(read(danceBattle, {})).toMatch(/Each partner who succeeds/);
      expect(read(danceBattle, { scoring: 'both' })).toMatch(/only if both/);
      expect(read(danceBattle, { scoring: 'both' })).not.toMatch(/Each (partner )?who/);
    }
  });

  test('Dance Battle’s shields, sudden death and bonuses', () => {
    expect(rulesText(danceBattle, { shields: [[1, 16], [], [2]] })).toMatch(
      /Formation: 1 and 16.*Encounter: none.*Conflict: 2/,
    );
    expect(rulesText(danceBattle, { shields: [[], [], []] })).not.toMatch(/On a shielded/);
    expect(rulesText(danceBattle, {})).not.toMatch(/sudden death/i);
    expect(rulesText(danceBattle, { suddenDeath: true })).toMatch(/sudden death/i);
    expect(rulesText(danceBattle, {}, { players: [{ name: 'A', dex: 5 }] })).not.toContain('+4');
  });

  test('Lifeboat’s voyage and workers', () => {
    const short = rulesText(lifeboat, { draw: 14, blindWorkers: true });
    expect(short).toMatch(/14 candies a player.*Chance draws.*has 3 rounds/);
    expect(short).not.toMatch(/Twenty candies|five rounds|openly/);
    expect(hintText(lifeboat, 'lifeboat', { blindWorkers: true })).toContain('Chance picks');
  });

  test('Sweethearts’ length and way of picking numbers', () => {
    const quick = rulesText(sweethearts, { rounds: 2 }, { options: { way: 'quick' } });
    expect(quick).toMatch(/This game has 2 rounds.*The app draws/);
    expect(quick).not.toContain('count of three');
  });

  test('with no game in hand, the rules give the options too', () => {
    expect(textOf(danceBattle.Rules, {})).toMatch(/Both or nothing.*sudden death/);
    expect(textOf(lifeboat.Rules, {})).toMatch(/20 candies.*random workers/);
  });
});
