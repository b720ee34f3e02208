import type { Series } from '../engine/director';
import type { Outcome, Player } from '../engine/game';
import { sum } from '../engine/lists';
import { identify } from './identify';
import { cleanName, nameKey } from './names';
import { isSolo } from '../engine/people';
import type { Regular } from './roster';
import { toldApart } from './told-apart';

export interface SeriesGame {
  players: Player[];
  rules?: object;
  summary: { outcome: Outcome | null; series?: Series };
}

export interface SeriesLine {
  name: string;
  games: number;
  wins: number;
  /** Null for someone who has yet to play a whole game. */
  best: number | null;
  average: number | null;
}

export interface SeriesTable extends Pick<Series, 'title' | 'isLowestBest'> {
  lines: SeriesLine[];
}

/** The games that have a title, by `keyOf`. Games come oldest first, and the latest group is first. */
function grouped(games: SeriesGame[], keyOf: (series: Series) => string): SeriesGame[][] {
  const groups = new Map<string, SeriesGame[]>();
  for (const game of games) {
    if (!game.summary.series) continue;
    const key = keyOf(game.summary.series);
    const group = groups.get(key) ?? [];
    group.push(game);
    groups.delete(key);
    groups.set(key, group);
  }
  return [...groups.values()].reverse();
}

/** Each title once, the latest first, with the rules that it was last played by. */
export function titlesOf(games: SeriesGame[]): { title: string; rules: object }[] {
  return grouped(games, ({ title }) => nameKey(title)).map((group) => {
    const { summary, rules = {} } = group.at(-1)!;
    return { title: cleanName(summary.series!.title), rules };
  });
}

function tableOf(games: SeriesGame[], roster: Regular[]): SeriesTable {
  const { title, isLowestBest } = games.at(-1)!.summary.series!;
  const tables = identify(
    games.map(({ players, summary }) => players.slice(0, summary.outcome!.scores.length)),
    roster,
  );
  const people = new Map<string, { name: string; games: number; wins: number; scores: number[] }>();
  for (const [index, table] of tables.entries()) {
    const { outcome, series } = games[index].summary;
    const winners = isSolo(games[index]) ? [] : outcome!.winners.map((seat) => table[seat]?.key);
    for (const [seat, person] of table.entries()) {
      if (!person) continue;
      const one = people.get(person.key) ?? { name: person.name, games: 0, wins: 0, scores: [] };
      people.set(person.key, one);
      if (!series!.partial.includes(seat)) one.scores.push(outcome!.scores[seat]);
      // Two merged regulars may have shared a game, which counts once.
      if (table.findIndex((other) => other?.key === person.key) < seat) continue;
      one.games += 1;
      one.wins += Number(winners.includes(person.key));
    }
  }
  const lines = toldApart([...people.values()]).map(({ scores, ...line }) => ({
    ...line,
    best: scores.length > 0 ? (isLowestBest ? Math.min : Math.max)(...scores) : null,
    average: scores.length > 0 ? Math.round((sum(scores) / scores.length) * 10) / 10 : null,
  }));
  const rank = ({ average }: SeriesLine): number =>
    average === null ? Infinity : isLowestBest ? average : -average;
  lines.sort((a, b) => b.wins - a.wins || rank(a) - rank(b) || a.name.localeCompare(b.name));
  return { title: cleanName(title), isLowestBest, lines };
}

/** Wins, best and average by title, the latest first. A title that is won both ways is two. */
export function seriesTables(games: SeriesGame[], roster: Regular[]): SeriesTable[] {
  return grouped(
    games.filter(({ summary }) => summary.outcome),
    ({ title, isLowestBest }) => `${isLowestBest} ${nameKey(title)}`,
  ).map((group) => tableOf(group, roster));
}
