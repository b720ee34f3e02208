import * as v from 'valibot';
import type { Accepted } from '../../src/lib/engine/game';
import { filled, range } from '../../src/lib/engine/lists';
import { seededRandom } from '../../src/lib/engine/random';
import { decide } from '../../src/lib/games/dance-battle/bot';
import { game } from '../../src/lib/games/dance-battle/rules';
import type { DanceBattle } from '../../src/lib/games/dance-battle/types';

/** Each seat's share of the wins, in percent, in a party's short dances of eight gentle couples. */
export function seatShares(leaderLast: boolean, games: number): number[] {
  const rules = v.parse(game.rulesSchema, {
    firstRound: 6,
    judges: true,
    suddenDeath: true,
    leaderLast,
  });
  const players = range(8).map((seat) => ({ name: `P${seat}` }));
  const shares = filled(players.length, 0);
  for (const seed of range(games)) {
    const random = seededRandom(seed);
    let state = game.start(players, rules);
    while (state.phase !== 'over') {
      const [seat] = state.pending;
      const move =
        game.waiting(state).kind === 'chance'
          ? game.chance!(state, random)
          : decide(game.view(state, seat), seat, random);
      ({ state } = game.apply(state, move) as Accepted<DanceBattle>);
    }
    for (const seat of state.winners) shares[seat] += 100 / state.winners.length / games;
  }
  return shares;
}
