import { range } from '../../engine/lists';
import { pick, rollDie } from '../../engine/random';
import { legalDeclarations } from './legal';
import { WAYS } from './types';

export const variations = {
  rules: { rounds: [1, 5] },
  options: { way: WAYS, blindDate: [false, true] },
};

export const shortRules = { rounds: 4 };

export const secretOptions = [{}, { blindDate: true }];

export const screens = {
  short: { seats: 4, choose: ['Taster'] },
  fewest: ['Short', '2 min'],
  most: ['Taster', 'Show of fingers', '2 min'],
  doubled: [['Taster'], ['Taster', 'Show of fingers', 'Real dice']],
};

export const typed = {
  has: (move) => Boolean(move.value || move.number),
  mistype: (move, random) => ({
    ...move,
    ['number' in move ? 'number' : 'value']: rollDie(random, 10),
  }),
};

export function twin({ moves, state }, player, random) {
  const starters = state.sweethearts.length - moves.filter(({ type }) => type === 'join').length;
  const other = (...not) =>
    pick(
      random,
      range(starters).filter((seat) => !not.includes(seat)),
    );
  const knowers = [player];
  let rumor = -1;
  const changed = moves.map((move) => {
    if (move.type === 'write') rumor += 1;
    if (move.player !== player) return move;
    if (move.type === 'sweetheart') return { ...move, target: other(player, move.target) };
    if (move.type !== 'write' || random(2) === 0) return move;
    knowers.push(...state.rumors[rumor].initials);
    const lover = other(player, move.lover);
    return { ...move, lover, beloved: other(lover) };
  });
  const last = moves.findLastIndex((move) => move.player === player && move.type !== 'read');
  if (state.phase === 'number' && !state.pending.includes(player))
    changed[last] = { ...moves[last], number: (moves[last].number % 10) + 1 };
  if (state.phase === 'declare' && state.declarations.some((move) => move.player === player))
    changed[last] = pick(random, legalDeclarations(state, player));
  return { moves: changed, knowers };
}
