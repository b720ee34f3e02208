import type { Player } from '../engine/game';
import type { Listing } from '../engine/saved';
import type { Regular } from '../storage/roster';
import { nameKey } from '../table/names';
import { isSolo } from './match';

const EVENING_MS = 12 * 60 * 60 * 1000;

export interface Standing {
  /** The roster id of a regular. */
  key: string;
  name: string;
  games: number;
  wins: number;
}

/** An evening runs past midnight, so it is the last twelve hours and not today's date. */
export function startOfEvening(now: number): string {
  return new Date(now - EVENING_MS).toISOString();
}

/** Games and wins by person, best first. A regular keeps their games through a change of name. */
export function standingsOf(games: Listing[], roster: Regular[]): Standing[] {
  const byId = new Map(roster.map((regular) => [regular.id, regular]));
  const byName = new Map(roster.map((regular) => [nameKey(regular.name), regular]));
  const personOf = ({ id = '', name }: Player): { id: string; name: string } =>
    byId.get(id) ?? byName.get(nameKey(name)) ?? { id: `name ${nameKey(name)}`, name };

  const standings = new Map<string, Standing>();
  for (const { players, summary } of games) {
    // A game alone against the computer is practice.
    if (isSolo({ players })) continue;
    for (const [seat, player] of players.entries()) {
      if (player.computer || !summary.outcome) continue;
      const { id: key, name } = personOf(player);
      const standing = standings.get(key) ?? { key, name, games: 0, wins: 0 };
      standing.games += 1;
      standing.wins += Number(summary.outcome.winners.includes(seat));
      standings.set(key, standing);
    }
  }
  return [...standings.values()].sort(
    (a, b) => b.wins - a.wins || a.games - b.games || a.name.localeCompare(b.name),
  );
}
