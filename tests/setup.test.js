import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { catalog } from '../src/lib/games/catalog';
import { readRecord } from '../src/lib/records/reader';
import { newMatch } from '../src/lib/runner/match';
import { uis } from './games.js';
import { modules, recordOf } from './support.js';

const table = (seats) => range(seats).map((seat) => ({ name: `P${seat}` }));

function arrange(game, remembered, players) {
  const { setup } = uis[game];
  return setup.arrange(v.parse(setup.choicesSchema, remembered), players);
}

test.each(catalog)(
  '$id makes a game that opens, even from damaged choices',
  async ({ id, seats }) => {
    const { setup } = uis[id];
    const damaged = Object.fromEntries(
      Object.keys(setup.choicesSchema.entries).map((key) => [key, -7]),
    );
    for (const players of [table(seats.min), table(seats.max)]) {
      const arranged = arrange(id, damaged, players);
      expect(arranged).toEqual(arrange(id, {}, players));
      const match = newMatch(modules[id], { ...arranged, game: id });
      expect(await readRecord(recordOf(match))).toMatchObject({
        record: { rules: arranged.rules },
      });
    }
  },
);

test.each([
  ['sweethearts', {}, 4, { rules: { rounds: 6 }, options: { way: 'pass' } }],
  ['sweethearts', {}, 12, { rules: { rounds: 6 } }],
  ['sweethearts', { roundsEach: 3 }, 12, { rules: { rounds: 36 } }],
  ['sweethearts', { roundsEach: 1 }, 6, { rules: { rounds: 6 }, options: { way: 'quick' } }],
  [
    'sweethearts',
    { roundsEach: 0, way: 'pass' },
    9,
    { rules: { rounds: 2 }, options: { way: 'pass' } },
  ],
  ['dance-battle', {}, 6, { rules: { suddenDeath: false } }],
  ['dance-battle', { isPaired: false }, 7, { rules: { suddenDeath: true } }],
  ['dance-battle', { suddenDeath: false }, 14, { rules: { suddenDeath: false } }],
  ['dance-battle', { gameMaster: true }, 7, { rules: { suddenDeath: false, judges: false } }],
  [
    'dance-battle',
    { gameMaster: true, suddenDeath: true, judges: true },
    2,
    { rules: { suddenDeath: true, judges: true } },
  ],
  ['dance-battle', { gameMaster: false, judges: false }, 2, { rules: { judges: true } }],
])('%s with %j for %i', (game, choices, seats, arranged) =>
  expect(arrange(game, choices, table(seats))).toMatchObject(arranged),
);

test('remembered stats count until Game master is switched off', () => {
  const couples = [{ name: 'Ada', dex: 7 }, { name: 'Bo' }];
  expect(arrange('dance-battle', {}, couples).players).toEqual(couples);
  expect(arrange('dance-battle', { gameMaster: false }, couples).players).toEqual([
    { name: 'Ada' },
    { name: 'Bo' },
  ]);
});
