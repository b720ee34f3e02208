import { type EveningStanding, type GameResult, standingsAfter } from '$lib/players/evenings';

export interface Line extends EveningStanding {
  /** What the game in view gave. Absent for someone who did not play it. */
  gain?: number;
  /** Their rank before that game, if it is the latest and they had one. */
  rankBefore?: number;
}

/** The standings, with what one of the games did to them. */
export function boardOf(results: GameResult[], shown?: GameResult): Line[] {
  const before = shown && shown === results.at(-1) ? standingsAfter(results.slice(0, -1)) : [];
  return standingsAfter(results).map((line) => ({
    ...line,
    gain: shown?.people.find(({ key }) => key === line.key)?.points,
    rankBefore: before.find(({ key }) => key === line.key)?.rank,
  }));
}

export function placesClimbed({ rank, rankBefore = rank }: Line): number {
  return Math.max(0, rankBefore - rank);
}
