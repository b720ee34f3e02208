// A file replaces a move on this device only if one of its corrections accounts for the difference.
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { seededRandom } from '../src/lib/engine/random';
import { readFile } from '../src/lib/records/file';
import { correct } from '../src/lib/runner/corrections';
import { applyAction, settle } from '../src/lib/runner/steps';
import { deleteEverything } from '../src/lib/storage/database';
import { loadGame } from '../src/lib/storage/games';
import { mergeIn } from '../src/lib/storage/merge';
import { bytesOf, matchOf, recordOf } from './support.js';

beforeEach(deleteEverything);

const start = applyAction(
  matchOf('dance-battle', 4, { preferences: { realDice: true, options: { gameMaster: true } } }),
  { moves: [{ type: 'place', squares: [1, 2, 3, 4] }] },
);

/** Each dance is a DC and two typed dice. */
const danced = (...dances) =>
  dances
    .flatMap(([dc, ...values], player) => [
      { type: 'maneuver', player, dc },
      { type: 'dice', player, values },
    ])
    .reduce(
      (match, move) =>
        settle(applyAction(match, { moves: [move], isTyped: 'values' in move }), seededRandom(1)),
      start,
    );

const withDice = (match, player, ...retyped) =>
  retyped.reduce(
    (next, values) => correct(next, { at: 2 + 2 * player, move: { type: 'dice', player, values } }),
    match,
  );

/** As format version 2 wrote it, with no word of which move was corrected. */
const older = (match) => ({
  ...match,
  notes: match.notes.map((note) => ({ ...note, numbers: note.numbers.slice(0, 2) })),
});

async function importBoth(...matches) {
  let games;
  for (const match of matches)
    ({ games } = await mergeIn(await readFile(bytesOf(recordOf(match)))));
  return [games[0].result, (await loadGame('one')).record.moves];
}

const here = danced([10, 5, 9]);
const laterDie = (first, right) => withDice(danced(first, [10, 5, 3]), 1, right);

const OTHER_GAMES = [
  ['another maneuver', laterDie([12, 5, 9], [15, 3])],
  ['another roll', laterDie([10, 7, 9], [15, 3])],
  ['a roll that differs in more than was corrected', withDice(danced([10, 5, 2]), 0, [15, 2])],
  ['a roll corrected from another number', withDice(danced([10, 6, 9]), 0, [15, 9])],
];

test.each([
  ...OTHER_GAMES,
  ...OTHER_GAMES.map(([name, match]) => [`${name}, from an older release`, older(match)]),
  ['a roll that differs just as a later one was corrected', laterDie([10, 15, 9], [15, 3])],
])('a corrected copy with %s is kept beside this one', async (_, file) => {
  expect(await importBoth(here, file)).toEqual(['forked', here.moves]);
  await deleteEverything();
  expect(await importBoth(file, here)).toEqual(['forked', file.moves]);
});

const SAME_GAMES = [
  ['one die', withDice(here, 0, [15, 9])],
  ['both dice', withDice(here, 0, [15, 9], [15, 5])],
  ['one die twice', withDice(here, 0, [15, 9], [16, 9])],
  ['this die and a later one', withDice(laterDie([10, 5, 9], [6, 3]), 0, [15, 9])],
];

test.each([
  ...SAME_GAMES,
  ...SAME_GAMES.map(([name, match]) => [`${name} in an older release`, older(match)]),
])('a copy that corrected %s carries this one on', async (_, file) => {
  expect(await importBoth(here, file)).toEqual(['advanced', file.moves]);
  await deleteEverything();
  expect(await importBoth(file, here)).toEqual(['known', file.moves]);
});
