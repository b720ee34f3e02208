// The stored games that the measures open.
import { NAMES } from '../e2e/support/player.js';
import { range } from '../src/lib/engine/lists';
import type { State } from '../src/lib/games/sweethearts/types';
import { loadCase, matchOf, randomGame, recordOf } from '../tests/support.js';

export const USUAL = loadCase('sweethearts-full-game');

export function backupOf(count: number): object {
  const games = range(count).map((day) => ({
    ...USUAL,
    id: `game-${day}`,
    createdAt: new Date(2020, 0, day).toISOString(),
  }));
  const roster = NAMES.slice(0, 8).map((name, token) => ({ id: `regular-${token}`, name, token }));
  return { format: 'parlour-backup', version: 1, roster, games };
}

/** A game of Sweethearts, stopped at the open table in one of its rounds. */
export function sweetheartsAt(id: string, seats: number, round: number): object {
  const match = randomGame(matchOf('sweethearts', seats), 1).findLast((step) => {
    const state = step.state as State;
    return state.round === round && state.phase === 'roll';
  });
  return recordOf(match, id);
}
