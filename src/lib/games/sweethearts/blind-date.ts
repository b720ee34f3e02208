import type { Action } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { draw, pick, type Random } from '../../engine/random';
import { others } from './legal';
import type { Sweethearts, View } from './types';

/** By seat, the next in one ring through them all. Every ring is as likely. */
function drawRing(seats: Seat[], random: Random): Seat[] {
  const ring = draw(random, seats, seats.length);
  return seats.map((seat) => ring[(ring.indexOf(seat) + 1) % ring.length]);
}

/**
 * Chance picks the sweethearts that are owed. A late guest gets anyone, and the ring stands.
 * The moves and the covers go in seat order, so their order tells nothing.
 */
export function dealSweethearts(view: View, random: Random): Action<Sweethearts> {
  const { pending, sweethearts } = view;
  const targets =
    pending.length === sweethearts.length
      ? drawRing(pending, random)
      : pending.map((seat) => pick(random, others(view, seat)));
  return {
    moves: pending.map((player, index) => ({ type: 'sweetheart', player, target: targets[index] })),
    disclosed: pending.map((seat) => ({ seat, about: null })),
  };
}
