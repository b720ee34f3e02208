import { expect, test } from 'vitest';
import { offeredFor } from '../src/lib/players/roster';
import { standingsOf } from '../src/lib/players/standings';

test('standings follow a renamed regular, count shared wins, and leave out computers and practice', () => {
  const listing = (players, winners) => ({
    players,
    summary: { outcome: { scores: players.map(() => 0), winners } },
  });
  const games = [
    listing([{ name: 'Ada', id: 'a' }, { name: 'Bo' }], [0, 1]),
    listing([{ name: 'adele' }, { name: 'Bolt', computer: true }, { name: 'Cy' }], [1]),
    listing([{ name: 'Guest' }, { name: 'Bolt', computer: true }], [0]),
  ];
  expect(standingsOf(games, [{ id: 'a', name: 'Adele' }])).toMatchObject([
    { name: 'Bo', games: 1, wins: 1 },
    { name: 'Adele', games: 2, wins: 1 },
    { name: 'Cy', games: 1, wins: 0 },
  ]);
});

test('a game that ended before any play is nobody’s win', () => {
  const summary = { outcome: { scores: [0, 0], winners: [0, 1] }, places: { bySeat: [] } };
  expect(standingsOf([{ players: [{ name: 'Ada' }, { name: 'Bo' }], summary }], [])).toEqual([]);
});

test('a whole couple is offered only a couple’s seat', () => {
  const roster = ['Ada', 'Romeo & Juliet'].map((name) => ({ id: name, name }));
  expect(offeredFor('player', roster)).toEqual([roster[0]]);
  expect(offeredFor('couple', roster)).toEqual(roster);
});
