import { pick } from '../../engine/random';
import { guestsOf } from './deal';

export const variations = { rules: { rounds: [1, 3] }, options: { crashers: [1, 2] } };

export const shortRules = { rounds: 3 };

export const choices = {
  words: [{ themes: ['arts'] }, { lists: [{ name: 'Ours', words: [...'abcdefghij'] }] }],
};

export const screens = {
  short: { seats: 3, choose: ['2 rounds'] },
  fewest: ['2 rounds'],
  most: ['1 round'],
  doubled: [['2 rounds']],
};

export const typed = {
  has: () => false,
  mistype: (move) =>
    move.type === 'guess'
      ? { ...move, right: !move.right }
      : { ...move, players: move.players.slice(1) },
};

/** Another gatecrasher while that is secret, or another password. */
export function twin({ moves, state: { phase, deal } }, _, random) {
  if (phase === 'deal' || phase === 'over') return { moves, knowers: [] };
  const at = moves.findLastIndex(({ type }) => type === 'deal');
  if (phase !== 'accuse' || random(2) === 0)
    return {
      moves: moves.with(at, { ...moves[at], word: 'another', id: 'another' }),
      knowers: guestsOf(deal),
    };
  const [guest, [crasher, ...others]] = [pick(random, guestsOf(deal)), deal.crashers];
  return {
    moves: moves.with(at, { ...moves[at], crashers: [guest, ...others] }),
    knowers: [guest, crasher],
  };
}
