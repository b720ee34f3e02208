import type { Outcome, Player } from '../engine/game';
import { playersIn } from '../engine/pairs';
import type { Note } from '../engine/record';
import { seatHistory } from './holders';
import { identify, type Identity } from './identify';
import { nameKey } from './names';
import { isSolo } from '../engine/people';
import type { Places } from './placing';
import type { Regular } from './roster';
import { toldApart } from './told-apart';

export interface PlayedGame {
  players: Player[];
  notes?: Note[];
  summary: { outcome: Outcome | null; places?: Places };
}

export interface Standing extends Identity {
  games: number;
  wins: number;
}

/** Whoever finished in each seat, and after them everyone who left. They played, and did not win. */
function everyoneIn({
  players,
  notes = [],
  summary,
}: PlayedGame): (Player & { hasWon?: boolean })[] {
  const { scores, winners } = summary.outcome!;
  // A late guest who never joined has no score.
  const seated = players.slice(0, scores.length).flatMap((player, seat) => {
    // The game master plays on under a leaver's name, as the computer does.
    const isLeavers = Boolean(player.master && player.leavers);
    const hasWon = winners.includes(seat) && !isLeavers;
    return playersIn(player).map((one) => ({ ...one, hasWon }));
  });
  const names = new Set(seated.flatMap(({ name, computer }) => (computer ? [] : nameKey(name))));
  const leavers = seatHistory({ players, notes })
    .formerHolders.flatMap(playersIn)
    .flatMap(({ name, id, computer }) => {
      if (computer || (!id && names.has(nameKey(name)))) return [];
      if (id && seated.some((one) => one.id === id && !one.computer)) return [];
      names.add(nameKey(name));
      return { name, id };
    });
  return [...seated, ...leavers];
}

/** Games and wins by person, best first, from games that come oldest first. */
export function standingsOf(games: PlayedGame[], roster: Regular[]): Standing[] {
  // A game alone against the computer is practice, and one with no places ended before any play.
  const counted = games.filter(
    (game) => game.summary.outcome && game.summary.places?.bySeat.length !== 0 && !isSolo(game),
  );
  const everyone = counted.map(everyoneIn);
  const tables = identify(everyone, roster);
  const standings = new Map<string, Standing>();
  for (const [index, people] of tables.entries()) {
    const winners = people
      .filter((_, place) => everyone[index][place].hasWon)
      .map((one) => one?.key);
    // Two merged regulars may have shared a game, which counts once.
    for (const [key, person] of new Map(people.flatMap((one) => (one ? [[one.key, one]] : [])))) {
      const standing = standings.get(key) ?? { ...person, games: 0, wins: 0 };
      standing.games += 1;
      standing.wins += Number(winners.includes(key));
      standings.set(key, standing);
    }
  }
  const isGuest = ({ key }: Standing): number => Number(!roster.some(({ id }) => id === key));
  return toldApart([...standings.values()].sort((a, b) => isGuest(a) - isGuest(b))).sort(
    (a, b) => b.wins - a.wins || a.games - b.games || a.name.localeCompare(b.name),
  );
}

export function haveMet(games: PlayedGame[], roster: Regular[], ids: string[]): boolean {
  return identify(
    games.map(({ players }) => players.flatMap(playersIn)),
    roster,
  ).some((people) => ids.every((id) => people.some((person) => person?.key === id)));
}
