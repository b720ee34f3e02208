import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { pick, seededRandom } from '../src/lib/engine/random';
import { isFault } from '../src/lib/engine/record';
import { replay } from '../src/lib/engine/replay';
import { legalSteps } from '../src/lib/games/dance-battle/rules';
import { legalDeclarations } from '../src/lib/games/sweethearts/legal';
import { cueOf, momentOf, toSaved } from '../src/lib/play/match';
import { playComputer } from '../src/lib/play/steps';
import { matchOf, modules, randomGame, SEEDED } from './support.js';

const SEATS = 5;
const other = (random, ...not) =>
  pick(
    random,
    range(SEATS).filter((seat) => !not.includes(seat)),
  );
const swapped = (moves, index, move) => moves.with(index, move);

/** Each gives the same game with only some secrets changed, and the seats who know of the change. */
const TWINS = {
  sweethearts({ moves, state }, player, random) {
    const knowers = [player];
    let rumor = -1;
    let twin = moves.map((move) => {
      if (move.type === 'write') rumor += 1;
      if (move.player !== player) return move;
      if (move.type === 'sweetheart')
        return { ...move, target: other(random, player, move.target) };
      if (move.type !== 'write' || random(2) === 0) return move;
      knowers.push(...state.rumors[rumor].initials);
      const lover = other(random, player, move.lover);
      return { ...move, lover, beloved: other(random, lover) };
    });
    const last = moves.findLastIndex((move) => move.player === player && move.type !== 'read');
    if (state.phase === 'number' && !state.pending.includes(player)) {
      twin = swapped(twin, last, { ...moves[last], number: (moves[last].number % 10) + 1 });
    }
    if (state.phase === 'declare' && state.declarations.some((move) => move.player === player)) {
      twin = swapped(twin, last, pick(random, legalDeclarations(state, player)));
    }
    return { twin, knowers };
  },
  // The colors in play are public, so one player's can only change by trading with another's.
  lifeboat({ moves }, player, random) {
    const partner = other(random, player);
    const { colors } = moves[0];
    const traded = colors.with(player, colors[partner]).with(partner, colors[player]);
    return { twin: swapped(moves, 0, { ...moves[0], colors: traded }), knowers: [player, partner] };
  },
  'dance-battle'({ moves, state }, player, random) {
    if (!state.picks.some((step) => step.player === player))
      return { twin: moves, knowers: [player] };
    const last = moves.findLastIndex((move) => move.player === player);
    return {
      twin: swapped(moves, last, {
        ...moves[last],
        square: pick(random, legalSteps(state, player)),
      }),
      knowers: [player],
    };
  },
};

/** Calls `check` on every point of a game that has a twin, and returns how many had. */
function forEachPair(id, computers, check) {
  let pairs = 0;
  fc.assert(
    fc.property(fc.nat(), fc.nat(SEATS - 1), (seed, player) => {
      const random = seededRandom(seed);
      const rules = { rounds: 4, draw: 11 };
      for (const match of randomGame(matchOf(id, SEATS, { rules }), seed).slice(0, -1)) {
        const { twin, knowers } = TWINS[id](match, player, random);
        if (JSON.stringify(twin) === JSON.stringify(match.moves)) continue;
        const position = replay(match.module, match, twin);
        expect(isFault(position)).toBe(false);
        const players = match.players.map((one) => ({ ...one, computer: computers }));
        check({ ...match, players }, { ...match, ...position, players }, knowers, seed);
        pairs += 1;
      }
    }),
    { ...SEEDED, numRuns: 15 },
  );
  return pairs;
}

describe.each(Object.keys(TWINS))('%s', (id) => {
  test('games that differ only in secrets look the same to everyone who was not told', () => {
    const stamp = { id: 'x', createdAt: '', updatedAt: '' };
    const seen = (match, viewer) =>
      JSON.stringify([momentOf(match, viewer), cueOf(match), toSaved(match, stamp).summary]);
    const pairs = forEachPair(id, false, (one, twin, knowers) => {
      for (const viewer of ['table', ...range(SEATS).filter((seat) => !knowers.includes(seat))]) {
        expect(seen(twin, viewer)).toBe(seen(one, viewer));
      }
      expect(seen(twin, knowers[0])).not.toBe(seen(one, knowers[0]));
    });
    expect(pairs).toBeGreaterThan(30);
  });

  test('other players’ secrets do not change a computer player’s choice', () => {
    let decisions = 0;
    forEachPair(id, true, (one, twin, knowers, seed) => {
      const cue = cueOf(one);
      if (cue.kind !== 'computer' || knowers.includes(cue.seat)) return;
      const choice = (match) => {
        const { moves, progress } = playComputer(match, seededRandom(seed));
        return [moves.slice(match.moves.length), progress.draft];
      };
      expect(choice(twin)).toEqual(choice(one));
      decisions += 1;
    });
    expect(decisions).toBeGreaterThan(30);
  });

  test('a computer player beats three who choose at random more often than its share', () => {
    const shares = range(120).map((seed) => {
      const seat = seed % 4;
      const { winners } = modules[id].game.outcome(
        randomGame(matchOf(id, 4, { computers: [seat] }), seed).at(-1).state,
      );
      return winners.includes(seat) ? 1 / winners.length : 0;
    });
    expect(shares.reduce((a, b) => a + b) / shares.length).toBeGreaterThan(0.4);
  });
});
