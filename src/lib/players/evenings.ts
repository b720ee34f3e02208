import type { Seat } from '../engine/game';
import { EVENING_GAP_MS, type EveningMark, endsEvening, stretchesOf } from './evening-marks';
import { identify, type Identity } from './identify';
import { entrantsOf, givesPoints, type PlacedGame, pointsFor } from './placing';
import type { Regular } from './roster';
import { toldApart } from './told-apart';

export interface EveningGame extends PlacedGame {
  id: string;
  /** When it finished. */
  updatedAt: string;
}

export interface Evening<Game extends EveningGame = EveningGame> {
  /** Its first game's. The id of any of its games also finds it. */
  id: string;
  /** Empty until someone names it. */
  name: string;
  /** When its first game and its last finished. */
  startedAt: string;
  lastPlayedAt: string;
  /** By a tap, or by a long gap. */
  hasEnded: boolean;
  /** It was ended by a tap, and would otherwise have gone on. */
  canResume: boolean;
  /** Finished games, oldest first. Those that give no points, such as practice, are here too. */
  games: Game[];
  marks: EveningMark[];
}

export interface Person extends Identity {
  token: number;
}

export interface PersonResult extends Person {
  seat: Seat;
  /** Their seat's, from 1. Null for someone who left before it was settled, who gets no points. */
  place: number | null;
  points: number;
  hasWon: boolean;
  /** They did not play to the end, whether or not their seat did. */
  hasLeft: boolean;
}

export interface GameResult<Game extends EveningGame = EveningGame> {
  game: Game;
  /** How many places there were. Computer players take places too. */
  seatCount: number;
  /** Best first, each person once. */
  people: PersonResult[];
}

export interface EveningStanding extends Person {
  /** From 1. Equal points have the same rank. */
  rank: number;
  points: number;
  games: number;
  wins: number;
}

function nameIn(marks: EveningMark[]): string {
  const names = marks.flatMap((mark) => (mark.kind === 'name' ? [mark] : []));
  return names.sort((a, b) => a.changedAt.localeCompare(b.changedAt)).at(-1)?.name ?? '';
}

/** Finished games, in any order, as evenings, oldest first. */
export function eveningsOf<Game extends EveningGame>(
  finished: Game[],
  allMarks: EveningMark[],
  now: number,
): Evening<Game>[] {
  const stretches = stretchesOf(finished, allMarks).filter(({ games }) => games.length > 0);
  return stretches.map(({ games, marks, to }, index) => {
    const [first, last] = [games[0], games.at(-1)!];
    const next = stretches.at(index + 1)?.from ?? Infinity;
    const isEndedByHand = marks.some(endsEvening);
    return {
      id: first.id,
      name: nameIn(marks),
      startedAt: first.updatedAt,
      lastPlayedAt: last.updatedAt,
      hasEnded: isEndedByHand || next <= now || now - Date.parse(last.updatedAt) > EVENING_GAP_MS,
      canResume: isEndedByHand && Math.min(now, next) - to <= EVENING_GAP_MS,
      games,
      marks,
    };
  });
}

/** The places and points of each game that gives any, by person. Games come oldest first. */
export function resultsOf<Game extends EveningGame>(
  games: Game[],
  roster: Regular[],
): GameResult<Game>[] {
  const counted = games.filter(givesPoints);
  const entrants = counted.map(entrantsOf);
  const tables = identify(entrants, roster);

  // Everyone has one name and one character all evening: the latest. A regular keeps a shared name.
  const latest = new Map<string, Person>();
  for (const [index, table] of tables.entries())
    for (const [at, one] of table.entries())
      latest.set(one!.key, { ...one!, token: entrants[index][at].token! });
  const regulars = new Set(roster.flatMap(({ id, isRemoved }) => (isRemoved ? [] : id)));
  const isGuest = ({ key }: Person): number => Number(!regulars.has(key));
  const everyone = toldApart([...latest.values()].sort((a, b) => isGuest(a) - isGuest(b)));
  const byKey = new Map(everyone.map((person) => [person.key, person]));

  return counted.map((game, index) => {
    const { bySeat, away } = game.summary.places!;
    const points = pointsFor(bySeat);
    const people = entrants[index]
      .map(({ seat, isPlaced }, at): PersonResult => ({
        ...byKey.get(tables[index][at]!.key)!,
        seat,
        place: isPlaced ? bySeat[seat] : null,
        points: isPlaced ? points[seat] : 0,
        hasWon: isPlaced && bySeat[seat] === 1,
        hasLeft: !isPlaced || Boolean(away?.includes(seat)),
      }))
      .sort((a, b) => (a.place ?? bySeat.length + 1) - (b.place ?? bySeat.length + 1))
      // Two merged regulars may have shared a game, where the better place counts.
      .filter(({ key }, at, all) => all.findIndex((one) => one.key === key) === at);
    return { game, seatCount: bySeat.length, people };
  });
}

/** Who won a game that no guest did. */
export function winnerBesides({ game, people }: GameResult): 'computer' | 'master' | undefined {
  if (people.some(({ hasWon }) => hasWon)) return undefined;
  const { master, computer } = game.players[game.summary.places!.bySeat.indexOf(1)];
  return master && !computer ? 'master' : 'computer';
}

/** Best first. Give it fewer results for the standings as they were earlier. */
export function standingsAfter(results: GameResult[]): EveningStanding[] {
  const byKey = new Map<string, EveningStanding>();
  for (const { key, name, token, points, hasWon } of results.flatMap(({ people }) => people)) {
    const line = byKey.get(key) ?? { key, name, token, rank: 0, points: 0, games: 0, wins: 0 };
    line.points += points;
    line.games += 1;
    line.wins += Number(hasWon);
    byKey.set(key, line);
  }
  const lines = [...byKey.values()].sort(
    (a, b) => b.points - a.points || b.wins - a.wins || a.name.localeCompare(b.name),
  );
  for (const line of lines) line.rank = 1 + lines.findIndex(({ points }) => points === line.points);
  return lines;
}

/** Whoever has the most points. There is nobody where nobody has scored. */
export function championsOf(standings: EveningStanding[]): EveningStanding[] {
  return standings.filter(({ rank, points }) => rank === 1 && points > 0);
}
