// What an evening's games say about each guest that is worth an award.
import { range } from '../engine/lists';
import { championsOf, type GameResult, type PersonResult, standingsAfter } from './evenings';
import { seatHistory } from './holders';

/** What an award cites. `game` is an index into the results, and `other` a guest's key. */
export interface Fact {
  count?: number;
  game?: number;
  other?: string;
}

/** A guest's game, played until their place was settled. */
interface Turnout extends PersonResult {
  place: number;
  game: number;
  /** Every seat's place and score, with those of computer players. */
  places: number[];
  scores: number[];
  /** The other guests who have a place. */
  others: (PersonResult & { place: number })[];
  result: GameResult;
}

interface Career {
  placed: Turnout[];
  /** The games that they had any part in. */
  joined: number[];
  /** After each game. Undefined until their first. */
  ranks: (number | undefined)[];
  /** The games after which they alone were first. */
  led: number[];
  wins: number;
  /** The most that any other guest has. */
  rivals: { wins: number; games: number };
  champions: string[];
  isChampion: boolean;
}

/** True if nobody else ever played in the seat, so that all it did is one guest's or one couple's. */
export function hadOneHolder({ game }: GameResult, seat: number): boolean {
  const { formerHolders } = seatHistory({ players: game.players, notes: game.notes ?? [] });
  return formerHolders.every((holder) => holder.seat !== seat);
}

/** By key, in the order of the standings. */
export function careersOf(results: GameResult[]): Map<string, Career> {
  const history = results.map((_, game) => standingsAfter(results.slice(0, game + 1)));
  const standings = history.at(-1) ?? [];
  const champions = championsOf(standings).map(({ key }) => key);
  const turnouts = results.flatMap((result, game) => {
    const { places, outcome } = result.game.summary;
    const people = result.people.flatMap(({ place, ...one }) => (place ? { ...one, place } : []));
    return people.map((one) => ({
      ...one,
      game,
      places: places!.bySeat,
      scores: outcome!.scores,
      others: people.filter((other) => other !== one),
      result,
    }));
  });
  return new Map(
    standings.map(({ key, wins }) => {
      const rivals = standings.filter((other) => other.key !== key);
      const games = range(results.length);
      const ranks = history.map((lines) => lines.find((line) => line.key === key)?.rank);
      const career: Career = {
        placed: turnouts.filter((turnout) => turnout.key === key),
        joined: games.filter((game) => results[game].people.some((one) => one.key === key)),
        ranks,
        led: games.filter((game) => ranks[game] === 1 && history[game][1]?.rank === 2),
        wins,
        rivals: {
          wins: Math.max(0, ...rivals.map((other) => other.wins)),
          games: Math.max(0, ...rivals.map((other) => other.games)),
        },
        champions,
        isChampion: champions.includes(key),
      };
      return [key, career];
    }),
  );
}

type Finder = (career: Career) => Fact | false | undefined;

/** Cites the guest's best game of those that pass the test. */
function inGame(test: (turnout: Turnout, career: Career) => Fact | boolean | undefined): Finder {
  return (career) => {
    for (const turnout of [...career.placed].sort((a, b) => b.points - a.points)) {
      const fact = test(turnout, career);
      if (fact) return { game: turnout.game, ...(fact !== true && fact) };
    }
  };
}

/** Cites a game and another guest in it. */
function withOther(
  test: (own: Turnout, other: Turnout['others'][number], career: Career) => boolean,
): Finder {
  return inGame((own, career) => {
    const other = own.others.find((one) => test(own, one, career));
    return other && { other: other.key };
  });
}

function atLeast(least: number, count: number): Fact | false {
  return count >= least && { count };
}

const seatsBehind = ({ place, places }: Turnout): number =>
  places.filter((other) => other > place).length;

const isInTopHalf = (own: Turnout): boolean => seatsBehind(own) * 2 >= own.places.length;

const isAt = (place: number, own: Turnout): boolean =>
  own.place === place && !own.result.game.summary.places!.hasOwnRanking;

/** Nobody is praised for a second place that was also the last. */
const took = (place: number, own: Turnout): boolean => isAt(place, own) && seatsBehind(own) > 0;

const seatsTied = ({ place, places }: Turnout): number =>
  places.filter((other) => other === place).length;

/** Feats of the whole evening, the best first. */
export const FEATS = {
  sweep: ({ wins, joined }) => wins === joined.length && atLeast(2, wins),
  comeback: ({ ranks }) => {
    const worst = Math.max(...ranks.map((rank) => rank ?? 0));
    const count = worst - ranks.at(-1)!;
    return count >= 2 && { count, game: ranks.indexOf(worst) };
  },
  streak: ({ placed, ranks }) => {
    let run = 0;
    const hasWon = (game: number): boolean => placed.some((own) => own.game === game && own.hasWon);
    return atLeast(2, Math.max(...ranks.map((_, game) => (run = hasWon(game) ? run + 1 : 0))));
  },
  wins: ({ wins, rivals }) => wins > rivals.wins && atLeast(2, wins),
} satisfies Record<string, Finder>;

/** The rest, the best first. The last is true of everyone. */
export const MENTIONS = {
  win: inGame((own) => own.hasWon && seatsTied(own) === 1),
  upset: withOther(
    (own, other, { champions, isChampion }) =>
      !isChampion && champions.includes(other.key) && own.place < other.place,
  ),
  lead: ({ led: [game], ranks }) => game < ranks.length - 1 && { game },
  seconds: ({ placed }) =>
    placed.some((own) => took(2, own)) && atLeast(2, placed.filter((own) => isAt(2, own)).length),
  steady: ({ placed, joined }) =>
    placed.filter(isInTopHalf).length === joined.length && atLeast(3, joined.length),
  shared: inGame((own) => own.hasWon && seatsTied(own) > 1),
  finish: ({ placed, joined }) => {
    const last = placed.at(-1);
    const isBest = last && placed.every((own) => own === last || own.points < last.points);
    return isBest && placed.length > 1 && last.game === joined.at(-1) && { game: last.game };
  },
  games: ({ joined, rivals }) => joined.length > rivals.games && atLeast(2, joined.length),
  partner: withOther((own, other) => own.seat === other.seat),
  late: ({ joined: [game] }) => game > 0 && { game },
  second: inGame((own) => took(2, own)),
  third: inGame((own) => took(3, own)),
  machine: inGame(({ place, places, result }) =>
    result.game.players.some(
      ({ computer }, seat) => computer && places[seat] > place && hadOneHolder(result, seat),
    ),
  ),
  close: withOther(
    ({ seat, place, scores }, other) =>
      Math.abs(scores[seat] - scores[other.seat]) === 1 && Math.abs(place - other.place) === 1,
  ),
  tie: withOther((own, other) => own.seat !== other.seat && own.place === other.place),
  half: inGame((own) => own.places.length > 3 && isInTopHalf(own)),
  ahead: inGame((own) => atLeast(2, seatsBehind(own))),
  score: inGame(
    ({ scores, seat, result }) =>
      scores[seat] > 0 && hadOneHolder(result, seat) && { count: scores[seat] },
  ),
  rival: withOther(
    (own, other, { champions }) => champions.includes(other.key) && own.seat !== other.seat,
  ),
  opener: ({ joined }) => joined[0] === 0 && { game: 0 },
  closer: ({ placed, ranks }) =>
    placed.at(-1)?.game === ranks.length - 1 && { game: ranks.length - 1 },
  company: ({ joined }) => ({ game: joined.at(-1) }),
} satisfies Record<string, Finder>;

const WORTH_A_WIN = ['win', 'upset', 'lead', 'steady', 'shared'];

/** Someone who has beaten others to a win is told of nothing less, even if a kind must come twice. */
export function isBeneath(kind: string, { placed }: Career): boolean {
  const isWinner = placed.some((own) => own.hasWon && seatsBehind(own) > 0);
  return isWinner && kind in MENTIONS && !WORTH_A_WIN.includes(kind);
}
