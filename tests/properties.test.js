import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../src/lib/engine/lists';
import { draw, seededRandom } from '../src/lib/engine/random';
import { reasonOfRefusal } from '../src/lib/engine/refusals';
import { add, size } from '../src/lib/games/lifeboat/candies';
import { loadUi } from '../src/lib/games/load-ui';
import { t } from '../src/lib/language/messages.svelte';
import { describeReason } from '../src/lib/language/reasons';
import { isSolo } from '../src/lib/engine/people';
import { readRecord } from '../src/lib/records/reader';
import { hasEndedEarly } from '../src/lib/runner/early-end';
import { cueOf, snapshotFor } from '../src/lib/runner/match';
import { choicesFor, playOut } from '../src/lib/runner/playout';
import { progressSchema } from '../src/lib/runner/progress';
import { logOf } from '../src/lib/session/log';
import { disruptedGame } from './disruptions.js';
import { combine, partyPlans } from './plans.js';
import {
  chooserFor,
  deepFreeze,
  matchOf,
  modules,
  randomGame,
  recordOf,
  SEEDED,
} from './support.js';

const MOST_STEPS = 20_000;
const MOST_SETUPS = 400;

/** Every number of seats under every variation, or a sample if that is too many, and the most seats under the default rules. */
function setupsOf({ seats: { min, max }, plan: { variations } }) {
  const all = combine({
    seats: range(max - min + 1, min),
    rules: combine(variations.rules),
    preferences: combine({ options: combine(variations.options ?? {}) }),
  });
  const setups = all.length > MOST_SETUPS ? draw(seededRandom(1), all, MOST_SETUPS) : all;
  return [...setups, { seats: max, rules: { judges: true } }];
}

describe.each(partyPlans)('$id', (entry) => {
  const { id, plan, usualSeats } = entry;
  const { game, director } = modules[id];
  const setups = setupsOf(entry);
  const choose = chooserFor(plan);

  test('random legal play never lacks a move, ends, and replays to the same result', async () => {
    for (const [seed, { seats, ...options }] of setups.entries()) {
      const computers =
        director.computers && seed % 4 === 0 ? range(seats).filter((seat) => seat % 2) : [];
      let [last, steps] = [null, 0];
      for (last of playOut(
        matchOf(id, seats, { ...options, computers }),
        choose,
        seededRandom(seed),
      )) {
        if (++steps > MOST_STEPS)
          throw new Error(`No end with ${seats} players and ${JSON.stringify(options)}`);
      }
      const outcome = game.outcome(last.state);
      expect(outcome.scores).toHaveLength(seats);
      expect(outcome.winners.length).toBeGreaterThan(0);
      const read = await readRecord(JSON.parse(JSON.stringify(recordOf(last))));
      expect(read.position.state).toEqual(last.state);
    }
  });

  test('whatever the table does, the record replays, covers stay, and no secret seen is taken back', async () => {
    const kinds = new Set();
    const computers = director.computers && usualSeats > 2 ? [usualSeats - 1] : [];
    for (const seed of range(30)) {
      const { preferences } = setups[seed % setups.length];
      const steps = disruptedGame(
        matchOf(id, usualSeats, { rules: plan.shortRules, preferences, computers }),
        seed,
      );
      let seen = [];
      for (const [index, match] of steps.entries()) {
        expect(isSolo(match)).toBe(false);
        const shape = (moves) =>
          moves
            .slice(0, seen.length)
            .map(({ type }) => type)
            .join();
        expect(shape(match.moves)).toBe(shape(seen));
        const before = steps[index - 1];
        const isShown =
          before &&
          cueOf(before).kind === 'show' &&
          match.progress.notesSeen !== before.progress.notesSeen;
        if (isShown) seen = before.moves;
        if (match.notes.length === before?.notes.length && match !== steps.at(-1)) continue;
        const read = await readRecord(JSON.parse(JSON.stringify(recordOf(match))));
        expect([read.position.state, read.record.notes, read.record.unseen]).toEqual([
          match.state,
          match.notes,
          match.unseen,
        ]);
        expect(v.is(progressSchema, match.progress)).toBe(true);
      }
      const last = steps.at(-1);
      for (const { kind } of last.notes) kinds.add(kind);
      if (hasEndedEarly(last)) kinds.add('ended');

      const [ui, snapshot] = [await loadUi(id), snapshotFor(last, 'all')];
      const names = snapshot.players.map(({ name }) => name);
      const ending = [
        ui.report(snapshot, names, game.outcome(last.state)),
        ui.ending?.revealSteps(snapshot, names),
        ui.sheets(snapshot, names),
        logOf(last, ui, names),
      ];
      expect(JSON.stringify(ending)).not.toMatch(/undefined|NaN/);
    }
    const possible = [
      'renamed',
      director.computers && ['left', 'took-seat'],
      director.dice && 'went-back',
      director.earlyEnd && ['ended', director.round && 'last-round'],
    ];
    expect([...kinds]).toEqual(expect.arrayContaining(possible.flat().filter(Boolean)));
  });

  test('every choice on offer is legal', () => {
    for (const match of randomGame(matchOf(id, usualSeats), 7)) {
      const { kind, seat } = cueOf(match);
      if ((kind !== 'secret' && kind !== 'table') || game.waiting(match.state).kind === 'chance')
        continue;
      const choices = choicesFor(match, seat ?? 0);
      expect(choices.length).toBeGreaterThan(0);
      for (const move of choices.flatMap(({ moves = [] }) => moves))
        expect(game.apply(match.state, move)).not.toHaveProperty('refusal');
    }
  });

  test('no move changes the state it is applied to, and an illegal one gets a reason', () => {
    const games = range(3).map((seed) => randomGame(matchOf(id, usualSeats), seed));
    const states = games.flat().map(({ state }) => deepFreeze(state));
    const moves = games.flatMap((steps) => steps.at(-1).moves);
    let refused = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...states),
        fc.constantFrom(...moves),
        fc.nat(8),
        fc.nat(6),
        (state, move, field, value) => {
          const key = Object.keys(move)[field];
          const parsed = v.safeParse(
            game.moveSchema,
            typeof move[key] === 'number' ? { ...move, [key]: value } : move,
          );
          if (!parsed.success) return;
          const applied = game.apply(state, parsed.output);
          if (!('refusal' in applied)) return;
          refused += 1;
          expect(Object.keys(applied)).toEqual(['refusal']);
          expect(describeReason(reasonOfRefusal(applied.refusal, games[0][0]), t)).toMatch(
            /^(?!.*undefined)[A-Z].+\.$/,
          );
        },
      ),
      { ...SEEDED, numRuns: 3000 },
    );
    expect(refused).toBeGreaterThan(1000);
  });
});

test('in Lifeboat no candy appears or vanishes', () => {
  for (const [seed, { seats, rules }] of setupsOf(
    partyPlans.find(({ id }) => id === 'lifeboat'),
  ).entries()) {
    if (rules.realCandies) continue;
    const steps = randomGame(matchOf('lifeboat', seats, { rules }), seed);
    const dealt = steps[0].state.water;
    expect(size(dealt)).toBe(steps[0].rules.draw * seats);
    for (const { state } of steps) {
      const piles = [state.water, add(state.boat, state.hands.flat()), state.eaten, state.drowned];
      const isWhole = Object.entries(dealt).every(
        ([color, amount]) =>
          sum(piles.map((pile) => pile[color])) === amount &&
          piles.every((pile) => pile[color] >= 0),
      );
      expect(isWhole).toBe(true);
    }
  }
});
