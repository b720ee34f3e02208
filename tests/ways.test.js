import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { preferencesSchema } from '../src/lib/engine/record';
import { catalog } from '../src/lib/games/catalog';
import {
  changedChoices,
  changedPreferences,
  defaultPreferences,
  rememberedChoicesSchema,
  toDefaults,
  toSwitch,
  wayOf,
} from '../src/routes/new/[game]/ways';
import { uis } from './games.js';
import { plans, seatsNear } from './plans.js';

const table = (seats) => range(seats).map((seat) => ({ name: `P${seat}` }));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
// A switch that was never touched is off.
const playAlike = (...games) =>
  same(
    ...games.map((game) =>
      JSON.stringify(game, (_, value) => (value === false ? undefined : value)),
    ),
  );
const remembered = (plan, stored) => v.parse(rememberedChoicesSchema(plan), stored);
const tapped = (plan, way) => remembered(plan, toSwitch(plan, undefined, way));

const listedIn = (schema) => schema.options ?? (schema.wrapped ? listedIn(schema.wrapped) : []);

/** Values that a key's schema takes. One that is no switch, number or text needs some `given`. */
function valuesOf(schema, given = []) {
  const tried = [true, false, 0, 1, 2, 3, 5, 90, '7', ...listedIn(schema), ...given];
  return [...new Set(tried)].filter((value) => same(v.parse(schema, value), value));
}

describe.each(catalog)('$id', ({ id, seats, isKit }) => {
  const plan = uis[id].setup;
  const starts = plan.ways?.map((way) => tapped(plan, way)) ?? [remembered(plan, {})];
  const tables = [...new Set([4, 12].map((count) => seatsNear(seats, count)))].map(table);
  const values = Object.entries(plan.choicesSchema.entries)
    .filter(([key]) => !plan.keeps?.includes(key))
    .map(([key, schema]) => [key, valuesOf(schema, plans[id].choices?.[key])]);
  const changes = values.flatMap(([key, some]) => some.map((value) => ({ [key]: value })));
  const shown = (choices, players) => {
    const way = wayOf(plan, choices, players);
    return { way: way?.id, changes: changedChoices(plan, way, choices, players) };
  };

  test.skipIf(isKit)('has two or three ways, which differ, and opens on the first', () => {
    expect([2, 3]).toContain(plan.ways.length);
    for (const players of tables) {
      const games = starts.map((choices) => plan.arrange(choices, players));
      expect(new Set(games.map((game) => JSON.stringify(game))).size).toBe(games.length);
      expect(games[0]).toEqual(plan.arrange(v.parse(plan.choicesSchema, {}), players));
      expect(JSON.stringify(games)).not.toContain('wayToPlay');
      expect(shown(remembered(plan, {}), players)).toEqual({ way: plan.ways[0].id, changes: [] });
    }
  });

  test.skipIf(isKit)('goes from any way to any other with nothing left over', () => {
    for (const from of plan.ways)
      for (const to of plan.ways) {
        const choices = { ...tapped(plan, from), ...toSwitch(plan, from, to) };
        expect(shown(choices, tables.at(-1))).toEqual({ way: to.id, changes: [] });
      }
  });

  test('names every choice that changes the game, alone or after another', () => {
    const unnamed = new Set();
    const effective = new Set();
    for (const players of tables)
      for (const start of starts)
        for (const first of [{}, ...changes]) {
          const before = { ...start, ...first };
          const [game, words] = [plan.arrange(before, players), shown(before, players)];
          for (const change of changes) {
            const after = { ...before, ...change };
            if (playAlike(plan.arrange(after, players), game)) continue;
            effective.add(Object.keys(change)[0]);
            if (same(shown(after, players), words)) unnamed.add(JSON.stringify(change));
          }
        }
    expect([...unnamed]).toEqual([]);
    // A key that is missing here needs values in the test plan's `choices`.
    expect([...effective].sort()).toEqual(values.map(([key]) => key).sort());
  });

  test('goes back to the defaults of the way in hand', () => {
    for (const start of starts)
      for (const change of changes) {
        const [choices, players] = [{ ...start, ...change }, tables.at(-1)];
        const way = wayOf(plan, choices, players);
        const reset = { ...choices, ...toDefaults(plan, way, choices) };
        expect(shown(reset, players)).toEqual({ way: way?.id, changes: [] });
      }
  });
});

test('every table preference is named, with its value', () => {
  const { options: _options, changedAt: _changedAt, ...schemas } = preferencesSchema.entries;
  // Real dice for the computer need real dice.
  const before = { ...defaultPreferences(), realDice: true };
  for (const [key, schema] of Object.entries(schemas)) {
    const words = valuesOf(schema).map((value) =>
      JSON.stringify(changedPreferences({ ...before, [key]: value })),
    );
    expect(words.length, key).toBeGreaterThan(1);
    expect(new Set(words).size, key).toBe(words.length);
  }
  expect(changedPreferences(defaultPreferences())).toEqual([]);
});

test.each([
  ['lifeboat', { draw: 20, blindWorkers: false, tieBreak: false }, 'original', []],
  ['lifeboat', { draw: 20, blindWorkers: false, realCandies: true }, 'bowls', []],
  ['lifeboat', { draw: 8 }, 'party', [{ label: 'Voyage', value: '1 round' }]],
  [
    'sweethearts',
    { roundsEach: 3, way: 'quick' },
    'party',
    [{ label: 'Length', value: '15 rounds' }],
  ],
  ['sweethearts', { roundsEach: 3, way: 'pass', blindDate: false }, 'original', []],
  [
    'dance-battle',
    { gameMaster: true, judges: true },
    'master',
    [{ label: 'Judges', value: true }],
  ],
  ['dance-battle', { gameMaster: true, wayToPlay: 'ball' }, 'master', []],
  [
    'gatecrasher',
    { seconds: 180, wayToPlay: 'gone' },
    'party',
    [{ label: 'Time to argue', value: '3 min' }],
  ],
])('%s opens %j whole, as %s', (id, stored, expected, changes) => {
  const [plan, players] = [uis[id].setup, table(5)];
  const choices = remembered(plan, stored);
  const way = wayOf(plan, choices, players);
  expect(choices).toMatchObject(stored);
  expect([way.id, changedChoices(plan, way, choices, players)]).toEqual([expected, changes]);
});

test('going back to the defaults keeps a title and a half-written table', () => {
  expect(toDefaults(uis.scoresheet.setup, undefined, { title: 'Rummy' })).not.toHaveProperty(
    'title',
  );
  const { setup } = uis['dance-battle'];
  expect(toDefaults(setup, setup.ways[2], { tableDraft: {} })).not.toHaveProperty('tableDraft');
});
