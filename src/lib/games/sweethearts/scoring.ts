import type { Seat } from '../../engine/game';
import { seatsWith, sum } from '../../engine/lists';
import type { Rumor, View } from './types';

export type Scorable = Pick<View, 'sweethearts' | 'dances' | 'rumors'>;

export interface ScoreLines {
  dances: number;
  admirers: number;
  exposed: number;
  initials: number;
}

export function isTrue({ sweethearts }: Scorable, { words }: Rumor): boolean {
  return words !== null && sweethearts[words.lover] === words.beloved;
}

export function scoreLines(game: Scorable, seat: Seat): ScoreLines {
  const sweetheart = game.sweethearts[seat];
  const trueRumors = game.rumors.filter((rumor) => isTrue(game, rumor));
  const written = trueRumors.filter(({ author }) => author === seat);
  return {
    dances: game.dances.filter(
      (pair) => pair.includes(seat) && pair.some((one) => one === sweetheart),
    ).length,
    admirers: seatsWith(game.sweethearts, seat).length,
    exposed: 0 - trueRumors.filter(({ words }) => words?.lover === seat).length,
    initials: sum(written.map(({ initials }) => initials.length)) / 2,
  };
}

export function totals(game: Scorable): number[] {
  return game.sweethearts.map((_, seat) => sum(Object.values(scoreLines(game, seat))));
}
