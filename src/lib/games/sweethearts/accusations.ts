// What the host teases the room with between songs. All of it is public.
import type { Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { byRound, filled, range } from '../../engine/lists';
import type { Event, Sweethearts } from './types';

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

/** What one guest has been seen to do. */
interface Conduct {
  /** How often they asked each guest, in the order that they first did. */
  asked: Map<Seat, number>;
  askers: Set<Seat>;
  turns: number;
  notes: number;
}

function tally(conduct: Conduct[], event: Event): void {
  if (event.type === 'wrote') conduct[event.player].notes += 1;
  if (event.type !== 'declared') return;
  const { declaration } = event;
  const own = conduct[declaration.player];
  own.turns += 1;
  if (declaration.type !== 'dance') return;
  own.asked.set(declaration.partner, (own.asked.get(declaration.partner) ?? 0) + 1);
  conduct[declaration.partner].askers.add(declaration.player);
}

function factsAbout(seat: Seat, { asked, askers, turns, notes }: Conduct): Accusation[] {
  const facts = [...asked].flatMap(([other, count]): Accusation[] => {
    const seats = [seat, other];
    const fact: Accusation = { kind: count > 1 ? 'asks' : 'once', seats, count };
    return askers.has(other) ? [fact, { kind: 'both', seats, count: 1 }] : [fact];
  });
  const add = (kind: Accusation['kind'], count: number, least: number): void => {
    if (count >= least) facts.push({ kind, seats: [seat], count });
  };
  add('wanted', askers.size, 3);
  add('roams', asked.size, 3);
  add('writes', notes, 2);
  if (asked.size === 0) add('shy', turns, 2);
  return facts;
}

/** The fact that follows a round: the best that is unlike the earlier ones. Null if there is none. */
export function accusationAfter(table: Snapshot<Sweethearts>, round: number): Accusation | null {
  const { events, players, formerHolders, view } = table;
  const rounds = byRound(events);
  // Nobody answers for what was done in their seat before they took it.
  const isOwnSeat = (seat: Seat): boolean => formerHolders.every((one) => one.seat !== seat);
  const conduct = players.map((): Conduct => ({
    asked: new Map(),
    askers: new Set(),
    turns: 0,
    notes: 0,
  }));
  const timesByKind: Partial<Record<Accusation['kind'], number>> = {};
  const timesBySeat = filled(players.length, 0);
  const worth = ({ kind, seats: [seat], count }: Accusation): number =>
    INTEREST[kind] +
    Math.min(count, 4) -
    STALE * ((timesByKind[kind] ?? 0) + timesBySeat[seat]) -
    // A computer player cannot blush.
    STALE * Number(Boolean(players[seat].computer));

  let latest: Accusation | undefined;
  let lastKind: Accusation['kind'] | undefined;
  for (const after of range(round, 1)) {
    for (const event of rounds[after - 1] ?? []) tally(conduct, event);
    if (after < round && !isAccusedAfter(after, view.rounds, players.length)) continue;
    latest = range(players.length)
      .map((seat) => (seat + after) % players.length)
      .flatMap((seat) => factsAbout(seat, conduct[seat]))
      .filter(({ kind, seats }) => kind !== lastKind && seats.every(isOwnSeat))
      .reduce<Accusation | undefined>(
        (best, fact) => (best && worth(best) >= worth(fact) ? best : fact),
        undefined,
      );
    if (!latest) continue;
    lastKind = latest.kind;
    timesByKind[lastKind] = (timesByKind[lastKind] ?? 0) + 1;
    for (const seat of latest.seats) timesBySeat[seat] += 1;
  }
  return latest ?? null;
}
