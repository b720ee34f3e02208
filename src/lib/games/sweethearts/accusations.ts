// What the host teases the room with between songs. All of it is public.
import type { Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { byRound, ofType, range } from '../../engine/lists';
import type { Declaration, Sweethearts } from './types';

export interface Accusation {
  kind: 'asks' | 'both' | 'wanted' | 'roams' | 'writes' | 'shy' | 'once';
  /** The accused, then whoever they are linked with. */
  seats: Seat[];
  count: number;
}

/** How much a fact makes a room talk, before its count is added. */
const INTEREST = { asks: 4, both: 5, wanted: 2, roams: 2, writes: 2, shy: 1, once: 0 };
/** What it costs a fact that its kind, or its accused, has come up already. */
const STALE = 3;

/** A small table's rounds are short, so it gets more of them between two accusations. */
export function isAccusedAfter(round: number, rounds: number, seats: number): boolean {
  return round < rounds && round % (seats >= 6 ? 2 : 3) === 0;
}

function factsAbout(seat: Seat, declared: Declaration[], authors: Seat[]): Accusation[] {
  const requests = ofType(declared, 'dance');
  const asked = requests.filter(({ player }) => player === seat).map(({ partner }) => partner);
  const askers = new Set(
    requests.flatMap(({ player, partner }) => (partner === seat ? player : [])),
  );
  const facts = [...new Set(asked)].flatMap((other): Accusation[] => {
    const count = asked.filter((one) => one === other).length;
    const seats = [seat, other];
    const fact: Accusation = { kind: count > 1 ? 'asks' : 'once', seats, count };
    return askers.has(other) ? [fact, { kind: 'both', seats, count: 1 }] : [fact];
  });
  const add = (kind: Accusation['kind'], count: number, least: number): void => {
    if (count >= least) facts.push({ kind, seats: [seat], count });
  };
  add('wanted', askers.size, 3);
  add('roams', new Set(asked).size, 3);
  add('writes', authors.filter((author) => author === seat).length, 2);
  if (asked.length === 0) add('shy', declared.filter(({ player }) => player === seat).length, 2);
  return facts;
}

/** The fact that follows a round: the best that is unlike the earlier ones. Null if there is none. */
export function accusationAfter(table: Snapshot<Sweethearts>, round: number): Accusation | null {
  const { events, players, formerHolders, view } = table;
  const rounds = byRound(events);
  // Nobody answers for what was done in their seat before they took it.
  const isOwnSeat = (seat: Seat): boolean => formerHolders.every((one) => one.seat !== seat);
  const made: Accusation[] = [];
  let latest: Accusation | undefined;
  for (const after of range(round, 1)) {
    if (after < round && !isAccusedAfter(after, view.rounds, players.length)) continue;
    const played = rounds.slice(0, after).flat();
    const declared = ofType(played, 'declared').map(({ declaration }) => declaration);
    const authors = ofType(played, 'wrote').map(({ player }) => player);
    const worth = ({ kind, seats, count }: Accusation): number =>
      INTEREST[kind] +
      Math.min(count, 4) -
      STALE * made.filter((one) => one.kind === kind).length -
      STALE * made.filter((one) => one.seats.includes(seats[0])).length -
      // A computer player cannot blush.
      STALE * Number(Boolean(players[seats[0]].computer));
    latest = range(players.length)
      .map((seat) => (seat + after) % players.length)
      .flatMap((seat) => factsAbout(seat, declared, authors))
      .filter(({ kind, seats }) => seats.every(isOwnSeat) && kind !== made.at(-1)?.kind)
      .sort((a, b) => worth(b) - worth(a))
      .at(0);
    if (latest) made.push(latest);
  }
  return latest ?? null;
}
