import * as v from 'valibot';
import { type Action, asActions, type Director, type Snapshot } from '../../engine/director';
import { draw, type Random } from '../../engine/random';
import { lenient } from '../../engine/record';
import { isLeftToHost } from './alone';
import { decide, soloDc } from './bot';
import { beforeEarlyEnd } from './early-end';
import { firstRoundOf, floorOf } from './floor';
import { answers } from './legal';
import { pauses } from './pauses';
import sharp from './sharp';
import type { DanceBattle } from './types';

function placing(
  { view, draft }: Snapshot<DanceBattle>,
  random: Random,
): Action<DanceBattle> | null {
  const placed = view.couples.map((_, seat) => draft?.placed?.[seat] ?? null);
  const missing = placed.filter((square) => square === null).length;
  if (missing > 0 && !draft?.drawsRest) return null;
  const drawn = draw(
    random,
    floorOf(firstRoundOf(view.rules)).filter((square) => !placed.includes(square)),
    missing,
  );
  const squares = placed.map((square) => square ?? drawn.pop()!);
  return { moves: [{ type: 'place', squares }], draft: {} };
}

export const director: Director<DanceBattle> = {
  optionsSchema: () =>
    v.object({
      gameMaster: lenient(v.boolean()),
      placesByHand: lenient(v.boolean()),
      tellsBattles: lenient(v.boolean()),
    }),
  round: ({ round, phase }) => (round === 0 || phase === 'over' ? null : round),
  pauses,
  automatic(snapshot, random, table) {
    const { view, players, options } = snapshot;
    const [player] = view.pending;
    const isForHost = (): boolean =>
      view.heats[0].seats.length === 1 && isLeftToHost(snapshot, table, player, view.round);
    switch (view.phase) {
      case 'place':
        return options.placesByHand ? placing(snapshot, random) : 'chance';
      case 'maneuver':
        return isForHost()
          ? { moves: [{ type: 'maneuver', player, dc: soloDc(view, player, random) }] }
          : null;
      case 'dice': {
        const isAppsRoll = players[player].computer && !(table.realDice && table.rollsForComputers);
        return isAppsRoll || isForHost() ? 'chance' : null;
      }
      case 'step': {
        const moves = answers(view, player);
        return moves.length === 1 ? { moves } : null;
      }
      default:
        return null;
    }
  },
  secrets: { has: ({ ownPick }) => ownPick !== null },
  dice: { isSetByHand: ({ view }) => view.phase === 'place' },
  earlyEnd: {
    move: { type: 'end' },
    isRoundPlayed: ({ phase }) => phase === 'step',
    playOut: beforeEarlyEnd,
  },
  gameMaster: true,
  // A change of bonus is the game master's, and no player's turn.
  simulation: { choices: ({ view }, seat) => asActions(answers(view, seat)) },
  computers: {
    gentle: ({ view }, seat, random) => ({ moves: [decide(view, seat, random)] }),
    sharp,
  },
};
