import type { Accepted, Seat } from '../../engine/game';
import { filled, ofType, range, replaced, seatsWhere } from '../../engine/lists';
import { isDancing, isWaiting } from './legal';
import type { Event, Floor, MoveOf, Request, State, Sweethearts } from './types';

type Step = Accepted<Sweethearts>;

export function emptyFloor(seats: number, numbers: number[] = []): Floor {
  return {
    numbers,
    acted: filled(seats, false),
    partners: filled(seats, null),
    rollCount: 0,
    up: [],
  };
}

export function beginRound(state: State, events: Event[]): Step {
  if (state.round === state.rounds) {
    return { state: { ...state, phase: 'reveal' }, events: [...events, { type: 'last-call' }] };
  }
  const seats = state.sweethearts.length;
  const round = state.round + 1;
  return {
    state: { ...state, round, phase: 'number', pending: range(seats), picks: filled(seats, null) },
    events: [...events, { type: 'round', round }],
  };
}

export function roll(state: State, value: number): Step {
  const { floor } = state;
  const up = seatsWhere(
    floor.numbers,
    (number, seat) => number === value && isWaiting(state, seat),
  );
  return {
    state: {
      ...state,
      phase: up.length > 0 ? 'declare' : 'roll',
      pending: up,
      floor: { ...floor, up, rollCount: floor.rollCount + 1 },
    },
    events: [{ type: 'roll', value, up }],
  };
}

/** Goes on once no request to dance is left: to what is owed, the next roll or the next round. */
export function carryOn(state: State, events: Event[]): Step {
  const pending = state.declarations.map(({ player }) => player);
  if (pending.length > 0) return { state: { ...state, phase: 'owed', pending }, events };
  const settled: State = { ...state, phase: 'roll', pending };
  const isAnyoneWaiting = state.sweethearts.some((_, seat) => isWaiting(state, seat));
  return isAnyoneWaiting ? { state: settled, events } : beginRound(settled, events);
}

function involves({ player, partner }: Request, seat: Seat): boolean {
  return player === seat || partner === seat;
}

/** Different pairs that share a person have exactly one person in common. */
function conflicts(one: Request, other: Request): boolean {
  return involves(one, other.player) !== involves(one, other.partner);
}

/** Starts a dance, and cancels whatever else was declared by or for either partner. */
function grant({ state, events }: Step, request: Request): Step {
  const { player, partner } = request;
  const lost: Event[] = [];
  const declarations = state.declarations.filter((other) => {
    if (other.type === 'dance') {
      if (conflicts(request, other)) {
        const sweptOffBy = other.player === partner ? player : null;
        lost.push({ type: 'dropped', player: other.player, asked: other.partner, sweptOffBy });
      }
      return !involves(other, player) && !involves(other, partner);
    }
    if (other.player === partner)
      lost.push({ type: 'swept-up', player: partner, missed: other.type });
    return other.player !== partner;
  });
  const partners = replaced(replaced(state.floor.partners, player, partner), partner, player);
  return {
    state: {
      ...state,
      declarations,
      floor: { ...state.floor, partners },
      dances: [...state.dances, [player, partner]],
    },
    events: [...events, { type: 'dance', pair: [player, partner] }, ...lost],
  };
}

function resolveRequests(from: Step): Step {
  const requests = ofType(from.state.declarations, 'dance');
  let step = from;
  const contested: Seat[] = [];
  for (const request of requests) {
    if (requests.some((other) => conflicts(request, other))) contested.push(request.player);
    // The second half of a mutual pair is dancing already.
    else if (!isDancing(step.state, request.player)) step = grant(step, request);
  }
  if (contested.length === 0) return carryOn(step.state, step.events);
  return { ...step, state: { ...step.state, phase: 'roll-off', pending: contested, rollOff: [] } };
}

export function showDeclarations(state: State): Step {
  const { floor } = state;
  const declared = [...state.declarations].sort((a, b) => a.player - b.player);
  const acted = floor.acted.map((hasActed, seat) => hasActed || floor.up.includes(seat));
  const step = resolveRequests({
    state: {
      ...state,
      floor: { ...floor, acted },
      declarations: declared.filter(({ type }) => type !== 'sit-out'),
    },
    events: declared.map((declaration) => ({ type: 'declared', declaration })),
  });
  return { ...step, reveals: declared.length > 1 };
}

export function rollOff(state: State, { player, value }: MoveOf<'roll-off'>): Step {
  const rolls = [...state.rollOff, { player, value }];
  const events: Event[] = [{ type: 'roll-off', player, value }];
  if (state.pending.length > 0) return { state: { ...state, rollOff: rolls }, events };

  const highest = Math.max(...rolls.map((rolled) => rolled.value));
  const leaders = rolls.filter((rolled) => rolled.value === highest).map((rolled) => rolled.player);
  const cleared = { ...state, rollOff: [] };
  if (leaders.length > 1)
    return { state: { ...cleared, pending: leaders.sort((a, b) => a - b) }, events };

  const [winner] = ofType(state.declarations, 'dance').filter(
    (request) => request.player === leaders[0],
  );
  return resolveRequests(grant({ state: cleared, events }, winner));
}
