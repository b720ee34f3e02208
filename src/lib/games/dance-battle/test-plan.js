import { pick, rollDie } from '../../engine/random';
import { SHIELD_PRESETS } from './floor';
import { legalSteps } from './legal';

const OWN_MANEUVERS = [
  { name: 'Lift', dc: 23, points: 8 },
  { name: 'Curtsy', dc: 1, points: 0 },
  { name: 'Twirl', dc: 15, points: 3 },
];

export const variations = {
  rules: {
    shields: [...Object.values(SHIELD_PRESETS), [[], [], []]],
    scoring: ['each', 'both'],
    suddenDeath: [false, true],
    judges: [true],
    leaderLast: [false, true],
    // A later floor would not hold a full table.
    firstRound: [undefined, 3],
    maneuvers: [undefined, OWN_MANEUVERS],
  },
};

export const shortRules = { judges: true };

export const choices = {
  scoring: ['both'],
  shields: [SHIELD_PRESETS.edge, [[], [], []]],
  table: [{ name: 'Ours', maneuvers: OWN_MANEUVERS }],
};

export const screens = {
  short: { seats: 3, choose: [] },
  fewest: ['Real dice'],
  most: ['2 min', 'Game master'],
  doubled: [[]],
};

export const typed = {
  has: (move) => Boolean(move.values),
  mistype: (move, random) => ({ ...move, values: [rollDie(random, 20), move.values[1]] }),
};

export function twin({ moves, state }, player, random) {
  const knowers = [player];
  if (!state.picks.some((step) => step.player === player)) return { moves, knowers };
  const last = moves.findLastIndex((move) => move.player === player);
  return {
    moves: moves.with(last, { ...moves[last], square: pick(random, legalSteps(state, player)) }),
    knowers,
  };
}
