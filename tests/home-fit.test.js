import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { guestsHere } from '../src/lib/device/guests-here';
import { range } from '../src/lib/engine/lists';
import { findGame, partyGames } from '../src/lib/games/catalog';
import { bestFirst, fitOf } from '../src/lib/games/fit';
import { newMatch } from '../src/lib/runner/match';
import { countPace, roundedLength } from '../src/lib/runner/pace';

const plans = import.meta.glob('../src/lib/games/*/setup.ts', { eager: true, import: 'setup' });

function estimate(module, { id, seats }, guests) {
  if (guests < seats.min && !module.director.computers) return null;
  const plan = plans[`../src/lib/games/${id}/setup.ts`];
  const table = range(Math.max(guests, seats.min)).map((seat) => ({
    name: `Guest ${seat}`,
    ...(seat >= guests && { computer: true }),
  }));
  const { players, rules, options } = plan.arrange(v.parse(plan.choicesSchema, {}), table);
  const match = newMatch(module, { game: id, players, rules, preferences: { options } });
  const { kind, amount } = roundedLength([...countPace(match)].at(-1).minutes);
  return kind === 'minutes' ? amount : amount * 60;
}

// Home cannot afford to simulate games, so each `meta.ts` lists what setup will say.
test.each(partyGames)('home gives the minutes of $id that setup gives', async (entry) => {
  const { default: module } = await entry.loadRules();
  const most = entry.seats.max * (entry.seats.noun === 'couple' ? 2 : 1);
  const minutes = range(most).map((index) => estimate(module, entry, index + 1));
  expect(entry.party.minutes, `The list should be ${JSON.stringify(minutes)}`).toEqual(minutes);
});

describe('how a game fits', () => {
  test.each([
    ['lifeboat', 5, { kind: 'all', count: 5 }],
    ['lifeboat', 6, { kind: 'over', count: 5 }],
    ['sweethearts', 3, { kind: 'computers' }],
    ['gatecrasher', 2, { kind: 'short', count: 1, minutes: null }],
    ['dance-battle', 32, { kind: 'all' }],
    ['dance-battle', 33, { kind: 'over', count: 32 }],
  ])('%s for %i', (id, guests, fit) => {
    expect(fitOf(findGame(id), guests)).toMatchObject(fit);
  });

  test.each([
    [0, 'sweethearts lifeboat dance-battle gatecrasher'],
    [2, 'dance-battle lifeboat sweethearts gatecrasher'],
    [3, 'lifeboat gatecrasher dance-battle sweethearts'],
    [6, 'sweethearts gatecrasher dance-battle lifeboat'],
    [12, 'dance-battle gatecrasher sweethearts lifeboat'],
    [20, 'dance-battle gatecrasher sweethearts lifeboat'],
  ])('the best for %i comes first', (guests, order) => {
    expect(bestFirst(partyGames, guests).map(({ id }) => id)).toEqual(order.split(' '));
  });
});

describe('the number of guests', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each([
    ['[{"name":"Ada"},{"name":"Cog","computer":true},{"name":"Bo"}]', 2],
    ['[null]', 0],
    ['{"length":3}', 0],
    ['not JSON', 0],
    [null, 0],
  ])('in %s is %i', (stored, count) => {
    vi.stubGlobal('localStorage', { getItem: () => stored });
    expect(guestsHere().length).toBe(count);
  });
});
