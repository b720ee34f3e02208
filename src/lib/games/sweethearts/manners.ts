import type { Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { ofType } from '../../engine/lists';
import { pick, type Random } from '../../engine/random';
import { decide } from './bot';
import { isWaiting, legalDeclarations } from './legal';
import type { Move, Sweethearts } from './types';

/** A gentle player's moves. With `letsPeopleAct`, it costs nobody their turn, and is quick about its own. */
export function politeMoves(table: Snapshot<Sweethearts>, seat: Seat, random: Random): Move[] {
  const { view, events, players, options } = table;
  const wanted = decide(view, events, seat, random);
  if (!options.letsPeopleAct || !players[seat].computer) return [wanted];

  const takesTurn = (move: Move): boolean =>
    move.type === 'dance' && !players[move.partner].computer && isWaiting(view, move.partner);
  const allowed = takesTurn(wanted)
    ? legalDeclarations(view, seat).filter((move) => !takesTurn(move))
    : [];
  const dances = ofType(allowed, 'dance');
  const move = allowed.length > 0 ? pick(random, dances.length > 0 ? dances : allowed) : wanted;
  if (move.type !== 'rumor' || view.floor.up.length > 1) return [move];
  // Alone on its number, nothing can come between a rumor and its writing.
  return [move, decide({ ...view, phase: 'owed', declarations: [move] }, events, seat, random)];
}
