import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { add, EMPTY_PILE, size } from '../src/lib/games/lifeboat/candies';
import { blankProposal, proposalOf, propose, withdraw } from '../src/lib/games/lifeboat/proposal';
import { boardOf, secondPlace } from '../src/lib/games/lifeboat/ui/sea/board';
import { recapOf } from '../src/lib/games/lifeboat/ui/caption';
import { exampleBoard, lessonsOf } from '../src/lib/games/lifeboat/ui/opening';
import { loadUi } from '../src/lib/games/load-ui';
import { readRecord } from '../src/lib/records/reader';
import { beatOf } from '../src/lib/runner/beats';
import { makeLastRound } from '../src/lib/runner/early-end';
import { cueOf, publicEvents, resumeMatch, roundLabelOf } from '../src/lib/runner/match';
import { choicesFor } from '../src/lib/runner/playout';
import { applyAction, settle } from '../src/lib/runner/steps';
import { openingMs, spokenPart } from '../src/lib/session/host/script';
import { disruptedGame } from './disruptions.js';
import { combine } from './plans.js';
import { publicTable } from './screens.js';
import { matchOf, randomGame, recordOf } from './support.js';

const ui = await loadUi('lifeboat');
const voyage = (seats, rules, seed = 1) => randomGame(matchOf('lifeboat', seats, { rules }), seed);
const captionOf = (match) => ui.caption(publicTable(match));
const isPublic = (match) => !['show', 'over'].includes(cueOf(match).kind);
const isAt = (type) => (match) => cueOf(match).pause?.type === type;
const pile = (counts) => ({ ...EMPTY_PILE, ...counts });

describe('misfortune', () => {
  const steps = voyage(4, {});
  const losses = steps.filter(isAt('loss'));

  test('has a moment in each round, before the next is told', () => {
    expect(losses.map((match) => roundLabelOf(match).values.round)).toEqual([1, 2, 3, 4, 5]);
    for (const match of losses)
      expect([beatOf(match), publicEvents(match).at(-1).type]).toEqual(['beat', 'misfortune']);
  });

  test('says and shows who loses what, from the round’s first player', () => {
    for (const [round, match] of losses.entries()) {
      const { colors } = match.moves.at(-1);
      const seats = range(4, match.moves[0].first + round).map((turn) => turn % 4);
      const { title, text } = captionOf(match);
      expect(text).toBe(seats.map((seat, turn) => `P${seat} eats ${colors[turn]}.`).join(' '));
      for (const color of colors) {
        const count = ['one', 'two', 'three', '4'][
          colors.filter((one) => one === color).length - 1
        ];
        expect(title.toLowerCase()).toContain(`${color} loses ${count}`);
      }
      const { snapshot, cue } = publicTable(match);
      const { hands } = boardOf(snapshot, cue);
      expect(seats.flatMap((seat) => hands[seat])).toEqual(colors);
    }
  });

  test('keeps its moment in a round that was made the last', () => {
    const rest = randomGame(
      makeLastRound(steps.find((match) => roundLabelOf(match).values?.round === 2)),
      1,
    );
    const shown = rest.filter(isAt('loss'));
    expect(shown.map((match) => roundLabelOf(match).values.round)).toEqual([2]);
    expect(publicEvents(shown[0]).at(-1).type).toBe('misfortune');
  });
});

describe('a pick with one outcome', () => {
  test('is never asked for', () => {
    const games = range(20).flatMap((seed) => voyage(3, { draw: 8 + (seed % 7) }, seed));
    expect(games.filter(isAt('forced')).length).toBeGreaterThan(0);
    for (const match of games) {
      const { kind, seat } = cueOf(match);
      if (kind !== 'table' || beatOf(match)) continue;
      const choices = choicesFor(match, seat ?? 0);
      const isAgreement = choices[0].moves?.[0].type === 'survivors' && match.progress.draft;
      if (!isAgreement) expect(choices.length).toBeGreaterThan(1);
    }
  });

  // Nine are in the water, for six places.
  const debate = voyage(3, { draw: 8 }).find(({ state }) => state.phase === 'survivors');
  const water = pile({ red: 4, green: 4, blue: 1 });
  const after = (colors, fate, from) =>
    colors.reduce(({ draft }, color) => propose({ ...debate.state, water }, draft, color, fate), {
      draft: from,
    });

  test('fills the proposal, which the table can still change', () => {
    const blank = blankProposal(debate.state, false);
    const { draft } = after(['red', 'red', 'green'], 'drowned', blank);
    expect(add(EMPTY_PILE, draft.rescued)).toEqual(pile({ red: 2, green: 3, blue: 1 }));

    let match = debate;
    while (!choicesFor(match, 0)[0].moves) match = applyAction(match, choicesFor(match, 0)[0]);
    const whole = proposalOf(publicTable(match).snapshot);
    const opened = settle(
      applyAction(match, withdraw(whole, 'drowned', whole.drowned[0])),
      seededRandom(1),
    );
    expect([opened.state.phase, opened.progress.draft.drowned.length]).toEqual(['survivors', 2]);
  });

  test('is credited to nobody when survivors are picked in turns', async () => {
    let [match, taps] = [applyAction(debate, { draft: blankProposal(debate.state, true) }), 0];
    for (; match.state.phase === 'survivors'; taps++)
      match = applyAction(match, choicesFor(match, cueOf(match).seat)[0]);
    const { events } = resumeMatch(await readRecord(JSON.parse(JSON.stringify(recordOf(match)))));
    expect(taps).toBeLessThanOrEqual(6);
    expect(events.filter(({ type }) => type === 'rescue' || type === 'drown')).toHaveLength(taps);
    expect(recapOf(publicTable(match))).toContain('The rest left no choice');
  });
});

test.each([
  [{ red: 6, green: 4, blue: 2 }, [], ['green']],
  [{ red: 6, green: 4, blue: 2 }, ['blue', 'blue', 'blue'], ['blue']],
  [{ red: 5, green: 5 }, [], ['blue']],
  [{ red: 4, green: 4, blue: 4 }, [], []],
])('in a boat of %j with %j at work, %j is marked second', (boat, workers, second) =>
  expect(secondPlace(['red', 'green', 'blue'], pile(boat), workers)).toEqual(second),
);

describe('the captions', () => {
  test('are whole and short, whatever the table does', () => {
    const tables = combine({
      realCandies: [false, true],
      blindWorkers: [false, true],
      draw: [9, 14],
    });
    for (const [seed, rules] of tables.entries()) {
      const steps = disruptedGame(matchOf('lifeboat', 5, { rules, computers: [4] }), seed);
      for (const caption of steps.filter(isPublic).map(captionOf)) {
        const said = spokenPart(caption).join(' ');
        expect((said + (caption.note ?? '')).replaceAll(' (computer)', '')).not.toMatch(
          /undefined|NaN|null|[{}()]/,
        );
        expect(caption.title).not.toBe('');
        expect(said.length).toBeLessThan(230);
      }
    }
  });

  test('name whoever is up, and never repeat a line from one turn to the next', () => {
    const turns = voyage(3, {}).filter(
      (match) => cueOf(match).kind === 'table' && cueOf(match).seat !== null,
    );
    const lines = turns.map(captionOf);
    for (const [index, { title }] of lines.entries())
      expect(title).toContain(`P${cueOf(turns[index]).seat}`);
    const shapes = lines.map(({ news }) =>
      news.replace(/P\d|red|orange|yellow|green|blue|purple/g, ''),
    );
    expect(shapes.filter((shape, index) => shape === shapes[index - 1])).toEqual([]);
  });
});

describe.each(combine({ seats: [3, 4, 5], realCandies: [false, true], draw: [8, 20] }))(
  'the opening for %j',
  ({ seats, ...rules }) => {
    const { snapshot, names } = publicTable(voyage(seats, rules)[0]);

    test('takes at most a minute, names everyone and follows the options', () => {
      const lines = ui.opening.lines(snapshot, names);
      const said = lines.flatMap(spokenPart).join(' ');
      expect(lines.reduce((total, line) => total + openingMs(line), 0)).toBeLessThanOrEqual(60_000);
      for (const name of names) expect(said).toContain(name);
      expect(said).toContain(`${2 * seats} to rescue and ${seats} to leave behind`);
      expect(said).toContain(rules.draw === 8 ? 'After one round' : 'After 5 rounds');
      expect(/\btap\b/.test(said)).toBe(!rules.realCandies);
    });

    test('shows boards that could be, with one color second and no owner', () => {
      for (const lesson of lessonsOf(snapshot.view.rules).slice(1, -1)) {
        const { colors, hands, owners, boat, water, eaten, drowned } = exampleBoard(
          lesson,
          snapshot.view,
        );
        const piles = [add(boat, hands.flat()), water, eaten, drowned];
        expect(Math.min(...[boat, water].flatMap(Object.values))).toBe(0);
        expect(piles.map(size).reduce((a, b) => a + b)).toBe(rules.draw * seats);
        expect(owners).toBeUndefined();
        if (lesson === 'win') expect(secondPlace(colors, boat)).toHaveLength(1);
      }
    });
  },
);
