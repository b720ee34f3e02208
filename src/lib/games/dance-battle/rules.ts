import type { Applied, Game, Seat, Waiting } from '../../engine/game';
import { draw, rollDie } from '../../engine/random';
import { seatRefusal, turnRefusal } from '../../engine/refusals';
import { floorOf, neighbors, stepsFrom } from './floor';
import { pointsFor, successesOf } from './maneuvers';
import { afterDance, beginRound, changed, enter, nextHeat, remaining } from './round';
import {
  MODIFIER,
  moveSchema,
  playerSchema,
  rulesSchema,
  type DanceBattle,
  type Entrant,
  type Move,
  type MoveOf,
  type State,
  type View,
} from './types';

type Result = Applied<DanceBattle>;

const KINDS: Record<State['phase'], Waiting['kind']> = {
  place: 'chance',
  maneuver: 'open',
  dice: 'chance',
  push: 'open',
  step: 'secret',
  over: 'over',
};

export function dmbOf({
  dex = MODIFIER.usual,
  int = MODIFIER.usual,
  nobility = 0,
}: Entrant): number {
  return dex + int + nobility;
}

export function legalSteps(view: View, seat: Seat): number[] {
  const { square, pushedFrom } = view.couples[seat];
  return stepsFrom(square, pushedFrom, view.round);
}

export function legalPushes(view: View): number[] {
  return neighbors(view.heats[0].square, view.round);
}

function waiting(state: State): Waiting {
  return { kind: KINDS[state.phase], step: state.phase, seats: state.pending };
}

function place(state: State, { squares }: MoveOf<'place'>): Result {
  const seats = state.couples.length;
  if (squares.length !== seats || new Set(squares).size !== seats)
    return { refusal: { code: 'bad-placing' } };
  return beginRound(
    squares.reduce((next, square, seat) => enter(next, seat, square), state),
    [],
  );
}

function dance(state: State, dc: number, { player, values }: MoveOf<'dice'>): Result {
  const { dmb, total } = state.couples[player];
  const { square, seats } = state.heats[0];
  const points = pointsFor(dc, successesOf(values, dmb, dc), state.rules.scoring);
  return afterDance(changed({ ...state, dc: null }, player, { points, total: total + points }), [
    { type: 'danced', player, square, dc, dmb, values, points, inBattle: seats.length > 1 },
  ]);
}

function push(state: State, loser: Seat, { player, square }: MoveOf<'push'>): Result {
  if (!legalPushes(state).includes(square)) return { refusal: { code: 'bad-push' } };
  const pushed = changed(enter(state, loser, square), loser, { pushedFrom: state.heats[0].square });
  return nextHeat(pushed, [{ type: 'pushed', player, loser, square }]);
}

function step(state: State, { player, square }: MoveOf<'step'>): Result {
  if (!legalSteps(state, player).includes(square))
    return { refusal: { code: 'bad-step', seat: player } };
  const picks = [...state.picks, { player, square }];
  const pending = state.pending.filter((seat) => seat !== player);
  if (pending.length > 0) return { state: { ...state, picks, pending }, events: [] };
  const moved = picks.reduce((next, pick) => enter(next, pick.player, pick.square), state);
  return { ...beginRound(moved, []), reveals: true };
}

function apply(state: State, move: Move): Result {
  const refusal =
    seatRefusal(state.couples.length, 'player' in move ? [move.player] : []) ??
    turnRefusal(waiting(state), move);
  if (refusal) return { refusal };
  switch (move.type) {
    case 'place':
      return place(state, move);
    case 'maneuver':
      return { state: { ...state, phase: 'dice', dc: move.dc }, events: [move] };
    case 'dice':
      return dance(state, state.dc!, move);
    case 'push':
      return push(state, state.loser!, move);
    case 'step':
      return step(state, move);
  }
}

export const game: Game<DanceBattle> = {
  playerSchema,
  rulesSchema,
  moveSchema,
  start: (players, rules) => ({
    rules,
    phase: 'place',
    round: 0,
    couples: players.map((player) => ({
      dmb: dmbOf(player),
      square: 0,
      entered: 0,
      pushedFrom: null,
      points: null,
      total: 0,
      outInRound: null,
    })),
    heats: [],
    pending: [],
    dc: null,
    loser: null,
    picks: [],
  }),
  waiting,
  apply,
  chance: (state, random) =>
    state.phase === 'place'
      ? { type: 'place', squares: draw(random, floorOf(1), state.couples.length) }
      : {
          type: 'dice',
          player: state.pending[0],
          values: [rollDie(random, 20), rollDie(random, 20)],
        },
  view: (state, viewer) =>
    viewer === 'all'
      ? state
      : { ...state, picks: state.picks.filter(({ player }) => player === viewer) },
  outcome: (state) =>
    state.phase === 'over'
      ? { scores: state.couples.map(({ total }) => total), winners: remaining(state) }
      : null,
};
