import type { Applied, Game, Seat, Waiting } from '../../engine/game';
import { draw, rollDie } from '../../engine/random';
import { seatRefusal, turnRefusal } from '../../engine/refusals';
import { DUEL_ROUND, firstRoundOf, floorOf } from './floor';
import { isUnderWay, legalMoves, legalPushes, legalSteps } from './legal';
import { maneuverAt, pointsFor, successesOf } from './maneuvers';
import {
  afterDance,
  beginRound,
  changed,
  enter,
  finish,
  hasAnyoneDanced,
  lowestOf,
  nextHeat,
  remaining,
} from './round';
import {
  type DanceBattle,
  type Entrant,
  MODIFIER,
  type Move,
  type MoveOf,
  moveSchema,
  playerSchema,
  rulesSchema,
  type State,
} from './types';
import { view } from './view';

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
  bonus = 0,
}: Entrant): number {
  return dex + int + nobility + bonus;
}

function waiting(state: State): Waiting<DanceBattle> {
  return { kind: KINDS[state.phase], step: state.phase, seats: state.pending };
}

function place(state: State, { squares }: MoveOf<'place'>): Result {
  const seats = state.couples.length;
  if (squares.length !== seats || new Set(squares).size !== seats)
    return { refusal: { code: 'bad-placing' } };
  const round = firstRoundOf(state.rules);
  const square = squares.find((one) => !floorOf(round).includes(one));
  if (square !== undefined) return { refusal: { code: 'not-a-square', square, round } };
  return beginRound(
    squares.reduce((next, square, seat) => enter(next, seat, square), state),
    [],
  );
}

function pickManeuver(state: State, move: MoveOf<'maneuver'>): Result {
  if (!maneuverAt(move.dc, state.rules)) return { refusal: { code: 'not-a-dc', dc: move.dc } };
  return { state: { ...state, phase: 'dice', dc: move.dc }, events: [move] };
}

function dance(state: State, dc: number, { player, values }: MoveOf<'dice'>): Result {
  const { dmb, total } = state.couples[player];
  const { square, seats } = state.heats[0];
  const points = pointsFor(dc, successesOf(values, dmb, dc), state.rules);
  const title = maneuverAt(dc, state.rules)?.name;
  return afterDance(changed({ ...state, dc: null }, player, { points, total: total + points }), [
    { type: 'danced', player, square, dc, title, dmb, values, points, inBattle: seats.length > 1 },
  ]);
}

function push(state: State, loser: Seat, { player, square, byHost }: MoveOf<'push'>): Result {
  if (!legalPushes(state).includes(square)) return { refusal: { code: 'bad-push' } };
  const pushed = changed(enter(state, loser, square), loser, { pushedFrom: state.heats[0].square });
  return nextHeat(pushed, [{ type: 'pushed', player, loser, square, ...(byHost && { byHost }) }]);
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

function changeBonus(state: State, { player, bonus }: MoveOf<'bonus'>): Result {
  if (!isUnderWay(state))
    return { refusal: { code: 'wrong-step', step: state.phase, type: 'bonus' } };
  const couple = state.couples[player];
  if (couple.outInRound !== null) return { refusal: { code: 'already-out', seat: player } };
  const dmb = couple.dmb - couple.bonus + bonus;
  return {
    state: changed(state, player, { bonus, dmb }),
    events: [{ type: 'bonus', player, bonus, dmb }],
  };
}

function endEarly(state: State): Result {
  if (!isUnderWay(state))
    return { refusal: { code: 'wrong-step', step: state.phase, type: 'end' } };
  const winners = lowestOf(state, remaining(state), ({ total }) => -total);
  // Earlier rounds begin with steps that the table has seen. A Duel's begin by themselves.
  const cancelsRound = state.round >= DUEL_ROUND && !hasAnyoneDanced(state);
  const round = state.round - Number(cancelsRound);
  const stopped = { ...state, round, dc: null, loser: null, picks: [] };
  return { ...finish(stopped, winners, [{ type: 'ended-early' }]), cancelsRound };
}

function apply(state: State, move: Move): Result {
  if (move.type === 'end') return endEarly(state);
  const refusal =
    seatRefusal(state.couples.length, 'player' in move ? [move.player] : []) ??
    (move.type === 'bonus' ? null : turnRefusal(waiting(state), move));
  if (refusal) return { refusal };
  switch (move.type) {
    case 'place':
      return place(state, move);
    case 'maneuver':
      return pickManeuver(state, move);
    case 'dice':
      return dance(state, state.dc!, move);
    case 'push':
      return push(state, state.loser!, move);
    case 'step':
      return step(state, move);
    case 'bonus':
      return changeBonus(state, move);
  }
}

export const game: Game<DanceBattle> = {
  playerSchema,
  rulesSchema,
  moveSchema,
  rulesFlaw(rules, seats) {
    const round = firstRoundOf(rules);
    return floorOf(round).length < seats
      ? { code: 'floor-too-small', owner: 'dance-battle', values: { round, seats } }
      : null;
  },
  start: (players, rules) => ({
    rules,
    phase: 'place',
    round: 0,
    couples: players.map((player) => ({
      dmb: dmbOf(player),
      bonus: player.bonus ?? 0,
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
    stalls: 0,
    judgedRound: null,
    winners: [],
    picks: [],
  }),
  waiting,
  legalMoves,
  apply,
  chance: (state, random) =>
    state.phase === 'place'
      ? {
          type: 'place',
          squares: draw(random, floorOf(firstRoundOf(state.rules)), state.couples.length),
        }
      : {
          type: 'dice',
          player: state.pending[0],
          values: [rollDie(random, 20), rollDie(random, 20)],
        },
  view,
  outcome: (state) =>
    state.phase === 'over'
      ? { scores: state.couples.map(({ total }) => total), winners: state.winners }
      : null,
};
