import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFault } from '../src/lib/engine/faults';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { replay } from '../src/lib/engine/replay';
import { syncClock } from '../src/lib/runner/clock';
import { consequencesOf, typedMoves } from '../src/lib/runner/corrections';
import { canEndEarly, isTooEarlyToEnd, roundInPlay } from '../src/lib/runner/early-end';
import { cueOf, publicEvents, seatedCount, snapshotFor, toSaved } from '../src/lib/runner/match';
import { withMove } from '../src/lib/runner/moves';
import { choicesFor } from '../src/lib/runner/playout';
import { lateGuestRefusal, setLevel } from '../src/lib/runner/seats';
import { playComputer } from '../src/lib/runner/steps';
import { withMoves } from '../src/lib/runner/undo';
import { spokenPart } from '../src/lib/session/host/script';
import { logOf } from '../src/lib/session/log';
import { disruptedGame } from './disruptions.js';
import { loadedGames } from './games.js';
import { seatsNear } from './plans.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf, modules, randomGame, SEEDED } from './support.js';

/** Calls `check` on every point of a game that has a twin, and returns how many had. */
function forEachPair({ id, plan }, seats, computers, check) {
  let pairs = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(seats - 1), (seed, player) => {
      const random = seededRandom(seed);
      const rules = plan.shortRules;
      const play = seed % 2 === 0 ? randomGame : disruptedGame;
      const preferences = { options: plan.secretOptions[(seed >> 1) % plan.secretOptions.length] };
      for (const match of play(matchOf(id, seats, { rules, preferences }), seed).slice(0, -1)) {
        const { moves: twin, knowers } = plan.twin(match, player, random);
        if (JSON.stringify(twin) === JSON.stringify(match.moves)) continue;
        const position = replay(match.module, match, twin);
        expect(isFault(position)).toBe(false);
        const players = match.players.map((one) => ({ ...one, computer: computers }));
        check({ ...match, players }, { ...match, ...position, players }, knowers, seed);
        pairs += 1;
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
  return pairs;
}

/** All that the bar, the panels, their previews and the list of games can show. */
function panelsOf(match, ui) {
  const table = publicTable(match);
  const { snapshot, names } = table;
  const previews = typedMoves(match)
    .slice(-4)
    .flatMap(({ at, move }) =>
      ui.entries
        ? [ui.entries.describe({ at, move, snapshot, names })]
        : ui.typedValues
            .of(move, names)
            .flatMap(({ highest, withValue }) =>
              [1, 4, highest].map((value) => consequencesOf(match, { at, move: withValue(value) })),
            ),
    );
  const timed = { ...match, preferences: { ...match.preferences, timerSeconds: 60 } };
  return {
    snapshot,
    summary: toSaved(match, {}).summary,
    clock: syncClock(timed, 0).progress.clock,
    sheets: ui.sheets(snapshot, names),
    log: logOf(match, ui, names, 20),
    previews,
    ending: [isTooEarlyToEnd(match), canEndEarly(match), roundInPlay(match)],
    endingText: ui.describeEarlyEnd?.(table),
    lateGuest: lateGuestRefusal(match, Infinity),
  };
}

/** The same game with each other choice in place of the last, while nobody has seen that one. */
function otherLastChoices(match) {
  const { player } = match.moves.at(-1) ?? {};
  if (player === undefined || publicEvents(match).at(-1)?.at === match.moves.length - 1) return [];
  const before = withMoves(match, match.moves.slice(0, -1));
  if (cueOf(before).kind !== 'secret') return [];
  return choicesFor(before, player)
    .slice(0, 6)
    .map(({ moves: [move] }) => ({
      ...withMove(before, move),
      notes: match.notes,
      progress: match.progress,
    }));
}

describe.each(loadedGames.filter(({ director }) => director.secrets))('$id', (entry) => {
  const { id, director, ui } = entry;
  const seats = seatsNear(entry.seats, 5);

  test('a field added to the state is in no view until the view lists it', () => {
    const { game } = modules[id];
    for (const { state } of randomGame(matchOf(id, seats, { rules: entry.plan.shortRules }), 1))
      for (const viewer of ['table', 'all', 0])
        expect(
          JSON.stringify(game.view({ ...state, later: 'a new secret' }, viewer)),
        ).not.toContain('a new secret');
  });

  test('games that differ only in secrets look the same to everyone who was not told', () => {
    const stamp = { id: 'x', createdAt: '', updatedAt: '' };
    const seen = (match, viewer) =>
      JSON.stringify([snapshotFor(match, viewer), cueOf(match), toSaved(match, stamp).summary]);
    const pairs = forEachPair(entry, seats, false, (one, twin, knowers) => {
      for (const viewer of [
        'table',
        ...range(seatedCount(one)).filter((seat) => !knowers.includes(seat)),
      ]) {
        expect(seen(twin, viewer)).toBe(seen(one, viewer));
      }
      expect(seen(twin, knowers[0])).not.toBe(seen(one, knowers[0]));
    });
    expect(pairs).toBeGreaterThan(30);
  });

  test('games that differ only in secrets have the same panels and previews', () => {
    let step = 0;
    const pairs = forEachPair(entry, seats, false, (one, twin) => {
      if (cueOf(one).kind !== 'over' && step++ % 5 === 0)
        expect(panelsOf(twin, ui)).toEqual(panelsOf(one, ui));
    });
    expect(pairs).toBeGreaterThan(150);
  });

  const hasSecretChoices = randomGame(matchOf(id, seats), 1).some(
    (match) => cueOf(match).kind === 'secret',
  );

  test.runIf(hasSecretChoices)('no panel or preview tells a choice before it is shown', () => {
    let pairs = 0;
    for (const seed of range(12)) {
      const start = matchOf(id, seats, { rules: entry.plan.shortRules });
      for (const match of disruptedGame(start, seed)) {
        const twins = otherLastChoices(match);
        const panels = twins.length > 0 && panelsOf(match, ui);
        for (const twin of twins) expect(panelsOf(twin, ui)).toEqual(panels);
        pairs += twins.length;
      }
    }
    expect(pairs).toBeGreaterThan(100);
  });

  test.runIf(ui.caption)(
    'games that differ only in secrets sound the same, and secret screens are silent',
    () => {
      let lines = 0;
      const heard = (match) => {
        const cue = cueOf(match);
        const handOff = cue.kind === 'show' || cue.kind === 'secret' ? cue : null;
        if (handOff) expect(hostLine(match, ui, { handOff, isSecret: true })).toBe(null);
        return hostLine(match, ui, { handOff });
      };
      forEachPair(entry, seats, false, (one, twin) => {
        if (cueOf(one).kind === 'over') return;
        expect(heard(twin)).toEqual(heard(one));
        lines += spokenPart(heard(one)).length;
      });
      expect(lines).toBeGreaterThan(30);
    },
  );

  test.runIf(director.computers)(
    'other players’ secrets do not change a computer player’s choice',
    () => {
      const decisions = { gentle: 0, sharp: 0 };
      let turns = 0;
      forEachPair(entry, seats, true, (one, twin, knowers, seed) => {
        const cue = cueOf(one);
        if (cue.kind !== 'computer' || knowers.includes(cue.seat)) return;
        // A sharp one thinks for longer, so it gets only a sample of the turns.
        const level = ++turns % 8 === 0 && decisions.sharp < 40 ? 'sharp' : 'gentle';
        const choice = (match) => {
          const { moves, progress } = playComputer(
            setLevel(match, cue.seat, level),
            seededRandom(seed),
          );
          return [moves.slice(match.moves.length), progress.draft];
        };
        expect(choice(twin)).toEqual(choice(one));
        decisions[level] += 1;
      });
      expect(decisions.gentle).toBeGreaterThan(30);
      expect(decisions.sharp).toBeGreaterThan(10);
    },
  );
});

describe.each(loadedGames.filter(({ director }) => director.computers))(
  '$id',
  ({ id, usualSeats }) => {
    test('a computer player beats those who choose at random more often than its share', () => {
      const shares = range(120).map((seed) => {
        const seat = seed % usualSeats;
        const { winners } = modules[id].game.outcome(
          randomGame(matchOf(id, usualSeats, { computers: [seat] }), seed).at(-1).state,
        );
        return winners.includes(seat) ? 1 / winners.length : 0;
      });
      expect(shares.reduce((a, b) => a + b) / shares.length).toBeGreaterThan(1.6 / usualSeats);
    });
  },
);
