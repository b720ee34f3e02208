import type { Action, Snapshot } from '../../../engine/director';
import type { Player, Seat } from '../../../engine/game';
import { fraction, pickBest, type Random } from '../../../engine/random';
import { bestOption } from '../../../engine/search';
import { soloDc } from '../bot';
import { DUEL_ROUND, isShielded } from '../floor';
import { legalPushes, legalSteps } from '../legal';
import { maneuversOf } from '../maneuvers';
import { danceOrder, MOST_STALLS, remaining } from '../round';
import type { Couple, DanceBattle, Event, Move, View } from '../types';
import { Simulation, horizonOf } from './simulation';
import { BattleOdds, type Stakes } from './battle-odds';
import { isSolvable, stepChances } from './equilibrium';
import { standingAfter } from './standing';

/** Imagined dances a decision, over all its playouts. */
const BUDGET = 16_000;
const MOST_PLAYOUTS = 1600;

/** The share of its usual winning chance that it will give up so that its step can't be foreseen. */
const NOISE = 0.015;

/** What a tie for lowest is worth, beside seeing someone else go out. */
export function tieWorth(view: View, odds: BattleOdds, seat: Seat): number {
  const { couples, rules, round, stalls } = view;
  const left = remaining(view);
  if (round >= DUEL_ROUND) {
    if (rules.suddenDeath && left.length > 2) return 0;
    const before = (one: Seat): number => couples[one].total - (couples[one].points ?? 0);
    if (rules.judges && stalls === MOST_STALLS - 1) {
      const rivals = left.filter((one) => one !== seat);
      const lead = rivals.reduce((all, one) => all + Math.sign(before(seat) - before(one)), 0);
      return 0.5 + lead / rivals.length / 2;
    }
    if (left.length === 2) {
      const afterTie = (one: Seat): Couple => ({ ...couples[one], total: before(one) });
      const next = left.sort((a, b) => danceOrder(afterTie(a), afterTie(b), rules));
      const risks = odds.risks(next);
      const decisive = risks[0] + risks[1];
      if (decisive > 0) return 1 - risks[next.indexOf(seat)] / decisive;
    }
  }
  return 1 - 1 / left.length;
}

/** The share of its winning chance that a push is taken to cost. */
const PUSH_COST = 0.02;

/** Weighs the chance of not losing a battle against points, where they set the order. */
function stakesOf(view: View, odds: BattleOdds, seat: Seat): Stakes | undefined {
  const { rules, round, heats } = view;
  const isShelter = isShielded(rules.shields, heats[0].square, round);
  // Of the last two, whoever is not out has won or has tied, and gains no ground either way.
  if (!rules.leaderLast || (remaining(view).length === 2 && !isShelter)) return undefined;
  const standing = standingAfter(view, odds, seat);
  return (safe, points) => standing(points) * (isShelter ? 1 - PUSH_COST * (1 - safe) : safe);
}

/** The maneuver that is worth most, given the scores so far and the habits of those still to dance. */
export function pickManeuver(view: View, events: Event[], player: Seat, random: Random): Move {
  const { seats } = view.heats[0];
  if (seats.length === 1) return { type: 'maneuver', player, dc: soloDc(view, player, random) };
  const odds = new BattleOdds(view, events, player);
  const turn = seats.indexOf(player);
  const earlier = seats.slice(0, turn).map((seat) => view.couples[seat].points ?? 0);
  const worths = odds.worths(
    earlier,
    seats.slice(turn + 1),
    tieWorth(view, odds, player),
    stakesOf(view, odds, player),
  );
  const rows = maneuversOf(view.rules);
  const { dc } = pickBest(random, rows, (row) => worths[rows.indexOf(row)], 0.002);
  return { type: 'maneuver', player, dc };
}

/** A step or a push, mostly by playing the dance out after each. `players` tells it who else is sharp. */
export function pickSquare(
  view: View,
  events: Event[],
  player: Seat,
  random: Random,
  players: Player[],
): Move {
  const { loser, round } = view;
  const couples = remaining(view).length;
  const options = loser === null ? legalSteps(view, player) : legalPushes(view);
  const sharp = remaining(view).filter(
    (seat) => seat === player || (players[seat].computer && players[seat].level === 'sharp'),
  );
  if (sharp.length > 1 && isSolvable(view)) {
    let left = fraction(random);
    const step = stepChances(view, events, player, sharp).findIndex(
      (chance) => (left -= chance) < 0,
    );
    return { type: 'step', player, square: options.at(step)! };
  }
  const noises = options.map(() => (fraction(random) * NOISE) / couples);
  const dancesLeft = couples * (horizonOf(round) - round + 1);
  const simulation = new Simulation(view, events, player);
  const square = bestOption(
    {
      options,
      playouts: Math.min(MOST_PLAYOUTS, BUDGET / dancesLeft),
      imagine: (rng) => simulation.imagine(rng),
      play: (option, rng) =>
        loser === null
          ? simulation.afterStep(option, rng)
          : simulation.afterPush(loser, option, rng),
      leaning: (option) => noises[options.indexOf(option)],
    },
    random,
  );
  return { type: loser === null ? 'step' : 'push', player, square };
}

export default function decideSharply(
  { view, events, players }: Snapshot<DanceBattle>,
  seat: Seat,
  random: Random,
): Action<DanceBattle> {
  const move =
    view.phase === 'maneuver'
      ? pickManeuver(view, events, seat, random)
      : pickSquare(view, events, seat, random, players);
  return { moves: [move] };
}
