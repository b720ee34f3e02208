import type { Accepted, Applied, Game, Seat, Waiting } from '../../engine/game';
import { filled, range, replaced } from '../../engine/lists';
import { draw, type Random } from '../../engine/random';
import { seatRefusal, turnRefusal } from '../../engine/refusals';
import { quotasFor } from './amounts';
import {
  add,
  candiesOf,
  type Color,
  colorsIn,
  EMPTY_PILE,
  handfuls,
  inOrder,
  lacking,
  size,
  take,
  USUAL_COLORS,
} from './candies';
import { beginRealRound, everyCount, takeCount } from './real-candies';
import { decisionOf } from './tie-break';
import {
  BOARDERS,
  type CandyMove,
  DROWNED,
  type Event,
  type Lifeboat,
  type Move,
  type MoveOf,
  moveSchema,
  type Phase,
  RESCUED,
  type Rules,
  rulesSchema,
  SHIP,
  type State,
  type SurvivorPick,
  type View,
  WORKERS,
} from './types';
import { view } from './view';

type Result = Applied<Lifeboat>;

export const TURNS_EACH: Record<CandyMove['type'], number> = {
  board: BOARDERS,
  work: WORKERS,
  overboard: 1,
  last: 1,
};

const AT_SEA: Phase[] = ['work', 'overboard', 'survivors', 'misfortune', 'round'];

export function bagOf({ colors }: Pick<Rules, 'colors'>): readonly Color[] {
  return colors ?? USUAL_COLORS;
}

export function isAtLand(phase: Phase): boolean {
  return phase === 'last' || phase === 'count' || phase === 'over';
}

export function roundCount(drawPerPlayer: number): number {
  return Math.ceil((drawPerPlayer - BOARDERS) / (RESCUED + DROWNED));
}

export function quotas(view: View): { rescued: number; drowned: number } {
  return quotasFor(size(view.water), view.owners.length);
}

export function seatAfter(view: View, turns: number): Seat {
  return (view.first + turns) % view.owners.length;
}

/** Who picked each candy, when the survivors are picked in turns. */
export function picksInTurns(view: View, rescued: Color[], drowned: Color[]): SurvivorPick[] {
  return [...rescued, ...drowned].map((color, turn) => ({
    type: turn < rescued.length ? 'rescue' : 'drown',
    player: seatAfter(view, turn),
    color,
  }));
}

function waiting(state: View): Waiting<Lifeboat> {
  const step = state.phase;
  if (step === 'over') return { kind: 'over', step, seats: [] };
  if (step === 'deal' || step === 'misfortune') return { kind: 'chance', step, seats: [] };
  if (step === 'survivors' || step === 'round' || step === 'count')
    return { kind: 'open', step, seats: [] };
  const kind = step === 'work' && state.rules.blindWorkers ? 'chance' : 'open';
  return { kind, step, seats: [seatAfter(state, state.turns)] };
}

/** Survivors come once for each handful, whatever the order of its candies. */
function* legalMoves(seen: View, player: Seat): Generator<Move> {
  const { kind, step: type, seats } = waiting(seen);
  if (AT_SEA.includes(type)) yield { type: 'end' };
  if (type === 'round') yield { type };
  else if (type === 'count') for (const counts of everyCount(seen.inPlay)) yield { type, counts };
  else if (type === 'survivors') {
    const quota = quotas(seen);
    for (const rescued of handfuls(seen.water, quota.rescued))
      for (const drowned of handfuls(take(seen.water, rescued), quota.drowned))
        yield { type, rescued, drowned };
  } else if (kind === 'open' && seats.includes(player)) {
    for (const color of colorsIn(type === 'board' ? seen.water : seen.boat))
      yield { type: type as CandyMove['type'], player, color };
  }
}

function deal(state: State, { first, colors, water: counts }: MoveOf<'deal'>): Result {
  const seats = state.owners.length;
  const inPlay = inOrder(colors);
  if (colors.length !== seats || inPlay.length !== seats)
    return { refusal: { code: 'bad-colors' } };
  if (!colors.every((color) => bagOf(state.rules).includes(color)))
    return { refusal: { code: 'not-in-bag' } };
  const dealt = { ...state, first, owners: colors, inPlay };
  const event: Event = { type: 'dealt', first, inPlay };
  const disclosed = range(seats).map((seat) => ({ seat, about: 0 }));
  if (state.rules.realCandies) {
    if (counts) return { refusal: { code: 'real-water' } };
    const begun = beginRealRound(dealt);
    return { state: begun.state, events: [event, ...begun.events], disclosed };
  }
  const water = { ...EMPTY_PILE, ...counts };
  const isFairDraw =
    counts &&
    Object.keys(counts).length === seats &&
    inPlay.every((color) => color in counts && water[color] <= SHIP * seats) &&
    size(water) === state.rules.draw * seats;
  if (!isFairDraw) return { refusal: { code: 'bad-water' } };
  return { state: { ...dealt, phase: 'board', water }, events: [event], disclosed };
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
  const given = (bySeat: Color[][]): Color[][] =>
    replaced(bySeat, player, [...bySeat[player], color]);
  return type === 'work'
    ? { ...state, boat, hands: given(state.hands) }
    : { ...state, boat, eaten: add(state.eaten, [color]), meals: given(state.meals) };
}

function takeTurn(before: State, move: CandyMove): Result {
  const { type, color } = move;
  const [pile, place] =
    type === 'board' ? [before.water, 'water' as const] : [before.boat, 'lifeboat' as const];
  if (pile[color] === 0) return { refusal: { code: 'not-there', color, place } };
  const seats = before.owners.length;
  const turns = (before.turns + 1) % (TURNS_EACH[type] * seats);
  const state = { ...moveCandy(before, move), turns };
  const events = [{ ...move, isBlind: waiting(before).kind === 'chance' || Boolean(move.byHost) }];
  if (turns > 0) return { state, events };
  switch (type) {
    case 'board':
      return beginRound(state, events[0]);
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
  const { rescued, drowned, byHost } = move;
  const picks = move.inTurns ? picksInTurns(state, rescued, drowned).slice(0, move.picked) : [];
  return {
    state: {
      ...state,
      phase: 'misfortune',
      water: take(state.water, picked),
      boat: add(state.boat, rescued),
      drowned: add(state.drowned, drowned),
    },
    events: [...picks, { type: 'survivors', rescued, drowned, picks, ...(byHost && { byHost }) }],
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
    { ...move, round: state.round, first: state.first },
  );
}

function endEarly(state: State): Result {
  if (!AT_SEA.includes(state.phase))
    return { refusal: { code: 'wrong-step', step: state.phase, type: 'end' } };
  if (state.rules.realCandies)
    return {
      state: { ...state, phase: 'count' },
      events: [{ type: 'ended-early' }, { type: 'land', boat: null }],
      // `end` stands for every round that was not played out.
      cancelsRound: true,
    };
  const boat = add(state.boat, state.hands.flat());
  return {
    state: {
      ...state,
      phase: 'last',
      turns: 0,
      boat,
      hands: filled(state.hands.length, []),
      water: EMPTY_PILE,
      drowned: add(state.drowned, candiesOf(state.water)),
    },
    events: [{ type: 'ended-early' }, { type: 'land', boat }],
    cancelsRound: state.phase === 'work' && state.turns === 0,
  };
}

function apply(state: State, move: Move): Result {
  if (move.type === 'end') return endEarly(state);
  const named = move.type === 'deal' ? move.first : 'player' in move ? move.player : undefined;
  const refusal = seatRefusal(state.owners.length, [named]) ?? turnRefusal(waiting(state), move);
  if (refusal) return { refusal };
  if (move.type === 'deal') return deal(state, move);
  if (move.type === 'round') return beginRealRound({ ...state, first: seatAfter(state, 1) });
  if (move.type === 'count') return takeCount(state, move);
  if (move.type === 'survivors') return settleSurvivors(state, move);
  return move.type === 'misfortune' ? sufferMisfortune(state, move) : takeTurn(state, move);
}

function chance(state: State, random: Random): Move {
  const seats = state.owners.length;
  const fromBoat = (count: number): Color[] => draw(random, candiesOf(state.boat), count);
  if (state.phase === 'misfortune') return { type: 'misfortune', colors: fromBoat(seats) };
  if (state.phase === 'work')
    return { type: 'work', player: seatAfter(state, state.turns), color: fromBoat(1)[0] };
  const colors = draw(random, bagOf(state.rules), seats);
  if (state.rules.realCandies) return { type: 'deal', first: random(seats), colors };
  const ship = candiesOf(add(EMPTY_PILE, colors, SHIP * seats));
  const drawn = add(EMPTY_PILE, draw(random, ship, state.rules.draw * seats));
  const water = Object.fromEntries(inOrder(colors).map((color) => [color, drawn[color]]));
  return { type: 'deal', first: random(seats), colors, water };
}

export const game: Game<Lifeboat> = {
  rulesSchema,
  moveSchema,
  rulesFlaw: (rules, seats) =>
    bagOf(rules).length < seats
      ? { code: 'too-few-colors', owner: 'lifeboat', values: { seats } }
      : null,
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
    meals: filled(seats, []),
  }),
  waiting,
  legalMoves,
  apply,
  chance,
  view,
  outcome(state) {
    if (state.phase !== 'over') return null;
    const { scores, winners } = decisionOf(state);
    return { scores, winners };
  },
};
