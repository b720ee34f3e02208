import type { GameModule } from '../../src/lib/engine/director';
import type { Level, Player } from '../../src/lib/engine/game';
import { range } from '../../src/lib/engine/lists';
import { seededRandom } from '../../src/lib/engine/random';
import { type Match, newMatch, snapshotFor } from '../../src/lib/runner/match';
import { chooseAtRandom, type Chooser, playOut } from '../../src/lib/runner/playout';
import danceBattle from './dance-battle.ts';
import lifeboat from './lifeboat.ts';
import type { Plan } from './plan.ts';
import sweethearts from './sweethearts.ts';

const PLANS = { sweethearts, lifeboat, 'dance-battle': danceBattle } as unknown as Record<
  string,
  Record<string, Plan>
>;

export interface Contest {
  game: string;
  rules?: object;
  /** Who plays one seat, and who the rest: a level, `random`, or the name of one of the game's plans. */
  one: string;
  against: string;
  seats: number;
  /** Rounds at whose start a game is played on twice. Averaging its endings takes out much luck. */
  forks?: number[];
}

const isLevel = (name: string): name is Level => name === 'gentle' || name === 'sharp';

/** One player's share of the win in one game. The seed also picks its seat. */
export function shareOfWin(module: GameModule, contest: Contest, seed: number): number {
  const { game, rules = {}, one, against, seats, forks = [] } = contest;
  const own = seed % seats;
  const names = range(seats).map((seat) => (seat === own ? one : against));
  const players = names.map((level, seat): Player => ({
    name: `P${seat}`,
    ...(isLevel(level) && { computer: true, level }),
  }));
  // A step of the whole table's falls to seat 0, even where a computer player sits there.
  const choose: Chooser = (match, seat, random) =>
    (names[seat] === 'random' || isLevel(names[seat])
      ? null
      : PLANS[game][names[seat]](snapshotFor(match, seat), seat, random)) ??
    chooseAtRandom(match, seat, random);
  const random = seededRandom(seed);

  function shareFrom(from: Match, [fork, ...later]: number[]): number {
    let last = from;
    for (last of playOut(from, choose, random)) {
      const round = fork && module.director.round?.(module.game.view(last.state, 'table'));
      if (round && round >= fork) return (shareFrom(last, later) + shareFrom(last, later)) / 2;
    }
    const { winners } = module.game.outcome(last.state)!;
    return winners.includes(own) ? 1 / winners.length : 0;
  }

  return shareFrom(newMatch(module, { game, players, rules }), forks);
}
