import type { Accepted, Applied, Game, Seat, Waiting } from '../../engine/game';
import { filled, range, replaced, seatsWith } from '../../engine/lists';
import { draw, type Random } from '../../engine/random';
import { seatRefusal, turnRefusal } from '../../engine/refusals';
import {
  add,
  candiesOf,
  COLORS,
  EMPTY_PILE,
  lacking,
  size,
  take,
  winningCount,
  type Color,
} from './candies';
import {
  BOARDERS,
  DROWNED,
  moveSchema,
  RESCUED,
  rulesSchema,
  SHIP,
  WORKERS,
  type CandyMove,
  type Event,
  type Lifeboat,
  type Move,
  type MoveOf,
  type State,
  type View,
} from './types';

type Result = Applied<Lifeboat>;

export const TURNS_EACH: Record<CandyMove['type'], number> = {
  board: BOARDERS,
  work: WORKERS,
  overboard: 1,
  last: 1,
};

export function roundCount(drawPerPlayer: number): number {
  return Math.ceil((drawPerPlayer - BOARDERS) / (RESCUED + DROWNED));
}

export function quotas(view: View): { rescued: number; drowned: number } {
  const seats = view.owners.length;
  const rescued = Math.min(size(view.water), RESCUED * seats);
  return { rescued, drowned: Math.min(size(view.water) - rescued, DROWNED * seats) };
}

export function seatAfter(view: View, turns: number): Seat {
  return (view.first + turns) % view.owners.length;
}

function waiting(state: State): Waiting {
  const step = state.phase;
  if (step === 'over') return { kind: 'over', step, seats: [] };
  if (step === 'deal' || step === 'misfortune') return { kind: 'chance', step, seats: [] };
  if (step === 'survivors') return { kind: 'open', step, seats: [] };
  const kind = step === 'work' && state.rules.blindWorkers ? 'chance' : 'open';
  return { kind, step, seats: [seatAfter(state, state.turns)] };
}

function deal(state: State, { first, colors, water: counts }: MoveOf<'deal'>): Result {
  const seats = state.owners.length;
  const inPlay = COLORS.filter((color) => colors.includes(color));
  if (colors.length !== seats || inPlay.length !== seats)
    return { refusal: { code: 'bad-colors' } };
  const water = { ...EMPTY_PILE, ...counts };
  const isFairDraw =
    Object.keys(counts).length === seats &&
    inPlay.every((color) => color in counts && water[color] <= SHIP * seats) &&
    size(water) === state.rules.draw * seats;
  if (!isFairDraw) return { refusal: { code: 'bad-water' } };
  return {
    state: { ...state, phase: 'board', first, owners: colors, inPlay, water },
    events: [{ type: 'dealt', first, inPlay }],
    told: range(seats).map((seat) => ({ seat, about: 0 })),
  };
}

function beginRound(state: State, cause: Event): Accepted<Lifeboat> {
  const { first, boat } = state;
  if (size(state.water) === 0)
    return { state: { ...state, phase: 'last' }, events: [cause, { type: 'land', boat }] };
  const round = state.round + 1;
  return {
    state: { ...state, phase: 'work', round },
    events: [cause, { type: 'round', round, first, boat }],
  };
}

function moveCandy(state: State, { type, player, color }: CandyMove): State {
  if (type === 'board')
    return { ...state, water: take(state.water, [color]), boat: add(state.boat, [color]) };
  const boat = take(state.boat, [color]);
  return type === 'work'
    ? { ...state, boat, hands: replaced(state.hands, player, [...state.hands[player], color]) }
    : { ...state, boat, eaten: add(state.eaten, [color]) };
}

function takeTurn(before: State, move: CandyMove): Result {
  const { type, color } = move;
  const [pile, place] =
    type === 'board' ? [before.water, 'water' as const] : [before.boat, 'lifeboat' as const];
  if (pile[color] === 0) return { refusal: { code: 'not-there', color, place } };
  const seats = before.owners.length;
  const turns = (before.turns + 1) % (TURNS_EACH[type] * seats);
  const state = { ...moveCandy(before, move), turns };
  const events = [move];
  if (turns > 0) return { state, events };
  switch (type) {
    case 'board':
      return beginRound(state, move);
    case 'work':
      return { state: { ...state, phase: 'overboard' }, events };
    case 'overboard': {
      const boat = add(state.boat, state.hands.flat());
      return { state: { ...state, phase: 'survivors', boat, hands: filled(seats, []) }, events };
    }
    case 'last':
      return { state: { ...state, phase: 'over' }, events };
  }
}

function settleSurvivors(state: State, move: MoveOf<'survivors'>): Result {
  const expected = quotas(state);
  for (const what of ['rescued', 'drowned'] as const) {
    if (move[what].length !== expected[what])
      return { refusal: { code: 'wrong-number', what, expected: expected[what] } };
  }
  const picked = [...move.rescued, ...move.drowned];
  const color = lacking(state.water, picked);
  if (color) return { refusal: { code: 'not-there', color, place: 'water' } };
  return {
    state: {
      ...state,
      phase: 'misfortune',
      water: take(state.water, picked),
      boat: add(state.boat, move.rescued),
      drowned: add(state.drowned, move.drowned),
    },
    events: [move],
  };
}

function sufferMisfortune(state: State, move: MoveOf<'misfortune'>): Result {
  const expected = state.owners.length;
  if (move.colors.length !== expected)
    return { refusal: { code: 'wrong-number', what: 'eaten', expected } };
  const color = lacking(state.boat, move.colors);
  if (color) return { refusal: { code: 'not-there', color, place: 'lifeboat' } };
  const boat = take(state.boat, move.colors);
  return beginRound(
    { ...state, boat, eaten: add(state.eaten, move.colors), first: seatAfter(state, 1) },
    move,
  );
}

function apply(state: State, move: Move): Result {
  const named = move.type === 'deal' ? move.first : 'player' in move ? move.player : undefined;
  const refusal = seatRefusal(state.owners.length, [named]) ?? turnRefusal(waiting(state), move);
  if (refusal) return { refusal };
  if (move.type === 'deal') return deal(state, move);
  if (move.type === 'survivors') return settleSurvivors(state, move);
  return move.type === 'misfortune' ? sufferMisfortune(state, move) : takeTurn(state, move);
}

function chance(state: State, random: Random): Move {
  const seats = state.owners.length;
  const fromBoat = (count: number): Color[] => draw(random, candiesOf(state.boat), count);
  if (state.phase === 'misfortune') return { type: 'misfortune', colors: fromBoat(seats) };
  if (state.phase === 'work')
    return { type: 'work', player: seatAfter(state, state.turns), color: fromBoat(1)[0] };
  const colors = draw(random, COLORS, seats);
  const ship = candiesOf(add(EMPTY_PILE, colors, SHIP * seats));
  const drawn = add(EMPTY_PILE, draw(random, ship, state.rules.draw * seats));
  const water = Object.fromEntries(
    COLORS.filter((color) => colors.includes(color)).map((color) => [color, drawn[color]]),
  );
  return { type: 'deal', first: random(seats), colors, water };
}

export const game: Game<Lifeboat> = {
  rulesSchema,
  moveSchema,
  start: ({ length: seats }, rules) => ({
    rules,
    phase: 'deal',
    round: 0,
    first: 0,
    turns: 0,
    owners: filled(seats, null),
    inPlay: [],
    water: EMPTY_PILE,
    boat: EMPTY_PILE,
    hands: filled(seats, []),
    eaten: EMPTY_PILE,
    drowned: EMPTY_PILE,
  }),
  waiting,
  apply,
  chance,
  view(state, viewer) {
    if (viewer === 'all') return state;
    return {
      ...state,
      owners: state.owners.map((color, seat) => (seat === viewer ? color : null)),
    };
  },
  outcome(state) {
    if (state.phase !== 'over') return null;
    const scores = state.owners.map((color) => (color ? state.boat[color] : 0));
    return { scores, winners: seatsWith(scores, winningCount(scores)) };
  },
};
