import * as v from 'valibot';
import { asActions, type Director, type Moment } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { decide, soloDc } from './bot';
import { DUEL_ROUND } from './floor';
import { MANEUVERS } from './maneuvers';
import { legalPushes, legalSteps } from './rules';
import type { DanceBattle, Move, View } from './types';

function legalMoves(view: View, player: Seat): Move[] {
  if (view.phase === 'maneuver')
    return MANEUVERS.map(({ dc }) => ({ type: 'maneuver', player, dc }));
  if (view.phase === 'push')
    return legalPushes(view).map((square) => ({ type: 'push', player, square }));
  return legalSteps(view, player).map((square) => ({ type: 'step', player, square }));
}

function isDancedByApp({ view, draft }: Moment<DanceBattle>): boolean {
  return draft?.soloRound === view.round && view.heats[0]?.seats.length === 1;
}

export const director: Director<DanceBattle> = {
  optionsSchema: () => v.object({}),
  round: ({ round, phase }) => (round === 0 || phase === 'over' ? null : round),
  pauses({ view }) {
    if (view.phase === 'over') return ['end'];
    if (view.phase === 'step') return [`move ${view.round}`];
    // Nobody picks a square for the Duel, so nothing else would let the table see round 9 end.
    return view.round === DUEL_ROUND ? ['duel'] : [];
  },
  automatic(moment, random) {
    const { view, players } = moment;
    const [player] = view.pending;
    switch (view.phase) {
      case 'place':
        return 'chance';
      case 'maneuver':
        return isDancedByApp(moment)
          ? { moves: [{ type: 'maneuver', player, dc: soloDc(view, player, random) }] }
          : null;
      case 'dice':
        return isDancedByApp(moment) || players[player].computer ? 'chance' : null;
      case 'step': {
        const moves = legalMoves(view, player);
        return moves.length === 1 ? { moves } : null;
      }
      default:
        return null;
    }
  },
  choices: ({ view }, seat) => asActions(legalMoves(view, seat)),
  computer: ({ view }, seat, random) => ({ moves: [decide(view, seat, random)] }),
};
