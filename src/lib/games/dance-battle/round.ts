import type { Accepted, Seat } from '../../engine/game';
import { replaced, seatsWhere } from '../../engine/lists';
import { DUEL_ROUND, firstRoundOf, floorOf, isShielded } from './floor';
import type { Ballroom, Couple, DanceBattle, Event, Rules, State } from './types';

export const MOST_STALLS = 3;

type Step = Accepted<DanceBattle>;

export function remaining({ couples }: Ballroom): Seat[] {
  return seatsWhere(couples, (couple) => couple.outInRound === null);
}

export function hasAnyoneDanced({ couples }: Ballroom): boolean {
  return couples.some(({ points }) => points !== null);
}

export function changed(state: State, seat: Seat, change: Partial<Couple>): State {
  return {
    ...state,
    couples: replaced(state.couples, seat, { ...state.couples[seat], ...change }),
  };
}

export function enter(state: State, seat: Seat, square: number): State {
  const entered = Math.max(...state.couples.map((couple) => couple.entered)) + 1;
  return changed(state, seat, { square, entered });
}

export function danceOrder(one: Couple, other: Couple, { leaderLast }: Rules): number {
  const lead = leaderLast ? one.total - other.total : 0;
  return other.dmb - one.dmb || lead || one.entered - other.entered;
}

export function beginRound(before: State, events: Event[]): Step {
  const round = Math.max(before.round + 1, firstRoundOf(before.rules));
  const couples = before.couples.map((couple) => ({ ...couple, points: null, pushedFrom: null }));
  const inDanceOrder = remaining(before).sort((a, b) =>
    danceOrder(couples[a], couples[b], before.rules),
  );
  const heats = floorOf(round)
    .map((square) => ({
      square,
      seats: inDanceOrder.filter((seat) => couples[seat].square === square),
    }))
    .filter(({ seats }) => seats.length > 0);
  const squares = couples.map((couple) => (couple.outInRound === null ? couple.square : null));
  return {
    state: {
      ...before,
      round,
      couples,
      heats,
      picks: [],
      phase: 'maneuver',
      pending: [heats[0].seats[0]],
    },
    events: [...events, { type: 'round', round, squares }],
  };
}

export function finish(state: State, winners: Seat[], events: Event[]): Step {
  return { state: { ...state, phase: 'over', pending: [], winners }, events };
}

function lastCoupleWins(state: State, events: Event[]): Step {
  const [player] = remaining(state);
  return finish(state, [player], [...events, { type: 'won', player }]);
}

/** Of `seats`, those for whom `valueOf` is lowest. */
export function lowestOf(state: State, seats: Seat[], valueOf: (couple: Couple) => number): Seat[] {
  const lowest = Math.min(...seats.map((seat) => valueOf(state.couples[seat])));
  return seats.filter((seat) => valueOf(state.couples[seat]) === lowest);
}

function knockOut(state: State, seats: Seat[]): State {
  return seats.reduce((next, seat) => changed(next, seat, { outInRound: state.round }), state);
}

function judge(before: State, events: Event[]): Step {
  const state = { ...before, stalls: 0, judgedRound: before.round };
  const tied = lowestOf(state, remaining(state), ({ points }) => points ?? 0);
  const seats = lowestOf(state, tied, ({ total }) => total);
  const isSharedWin = seats.length === remaining(state).length;
  const ruled: Event[] = [
    ...events,
    { type: 'judged', seats, total: state.couples[seats[0]].total, isSharedWin },
  ];
  if (isSharedWin) return finish(state, seats, ruled);
  const next = knockOut(state, seats);
  return remaining(next).length === 1 ? lastCoupleWins(next, ruled) : beginRound(next, ruled);
}

function endDuelRound(before: State, events: Event[]): Step {
  const isAnyoneOut = before.couples.some(({ outInRound }) => outInRound === before.round);
  const state = { ...before, stalls: isAnyoneOut ? 0 : before.stalls + 1 };
  return state.rules.judges && state.stalls === MOST_STALLS
    ? judge(state, events)
    : beginRound(state, events);
}

/** Early pickers dance first, so the picking starts one seat further on each round. */
export function pickingOrder(ballroom: Ballroom): Seat[] {
  const seats = remaining(ballroom);
  const start = (ballroom.round - firstRoundOf(ballroom.rules)) % ballroom.couples.length;
  return [...seats.filter((seat) => seat >= start), ...seats.filter((seat) => seat < start)];
}

function endDancing(state: State, events: Event[]): Step {
  if (state.round >= DUEL_ROUND) return endDuelRound(state, events);
  if (state.round === DUEL_ROUND - 1) {
    const outside = remaining(state).filter((seat) => state.couples[seat].square !== 1);
    return beginRound(
      outside.reduce((next, seat) => enter(next, seat, 1), state),
      events,
    );
  }
  return { state: { ...state, phase: 'step', pending: pickingOrder(state) }, events };
}

export function nextHeat(before: State, events: Event[]): Step {
  const state = { ...before, heats: before.heats.slice(1), loser: null };
  if (remaining(state).length === 1) return lastCoupleWins(state, events);
  if (state.heats.length === 0) return endDancing(state, events);
  return { state: { ...state, phase: 'maneuver', pending: [state.heats[0].seats[0]] }, events };
}

function settleBattle(state: State, events: Event[]): Step {
  const { round, rules } = state;
  const { square, seats } = state.heats[0];
  const scores = seats.map((seat) => state.couples[seat].points ?? 0);
  const points = Math.min(...scores);
  const lowest = seats.filter((_, index) => scores[index] === points);
  const isSuddenDeath = rules.suddenDeath && round >= DUEL_ROUND && lowest.length < seats.length;

  if (lowest.length > 1 && !isSuddenDeath) {
    return nextHeat(state, [...events, { type: 'tied', square, seats: lowest, points }]);
  }
  if (isShielded(rules.shields, square, round)) {
    const player = seats[scores.indexOf(Math.max(...scores))];
    const [loser] = lowest;
    return {
      state: { ...state, phase: 'push', pending: [player], loser },
      events: [...events, { type: 'shielded', square, player, loser }],
    };
  }
  return nextHeat(knockOut(state, lowest), [
    ...events,
    { type: 'eliminated', square, seats: lowest, points },
  ]);
}

export function afterDance(state: State, events: Event[]): Step {
  const { seats } = state.heats[0];
  const next = seats.find((seat) => state.couples[seat].points === null);
  if (next !== undefined)
    return { state: { ...state, phase: 'maneuver', pending: [next] }, events };
  return seats.length > 1 ? settleBattle(state, events) : nextHeat(state, events);
}
