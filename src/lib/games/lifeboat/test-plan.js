import { range } from '../../engine/lists';
import { BAGS } from './setup';

export const variations = {
  rules: {
    draw: [...range(8, 8), 20, 29, 30],
    blindWorkers: [false, true],
    realCandies: [false, true],
    tieBreak: [false, true],
  },
};

export const shortRules = { draw: 11, tieBreak: true };

export const choices = { colors: [BAGS.mms, ['red', 'blue', 'pink']] };

export const screens = {
  short: { seats: 3, choose: ['Dash'] },
  fewest: ['Original', 'Dash', 'PINs'],
  most: ['2 min'],
  others: { real: ['Real candies', 'M&M’s', 'Dash'] },
  doubled: [['Dash', 'PINs']],
};

export function canonical(move) {
  if (move.type !== 'survivors') return move;
  return { type: move.type, rescued: move.rescued.toSorted(), drowned: move.drowned.toSorted() };
}

// The colors in play are public, so one player's can only change by trading with another's.
export function twin({ moves, players }, player, random) {
  const partner = (player + 1 + random(players.length - 1)) % players.length;
  const { colors } = moves[0];
  const traded = colors.with(player, colors[partner]).with(partner, colors[player]);
  return { moves: moves.with(0, { ...moves[0], colors: traded }), knowers: [player, partner] };
}
