import type { Reason } from './faults';
import type { Player, Refusal, Seat, Tagged, Waiting } from './game';

/** The refusals that every game shares. */
export type TurnRefusal =
  | { code: 'no-such-seat' }
  | { code: 'wrong-step'; step: string; type: string }
  | { code: 'not-your-turn'; seat: Seat };

export function seatRefusal(seats: number, named: (Seat | undefined)[]): TurnRefusal | null {
  return named.some((seat) => seat !== undefined && seat >= seats)
    ? { code: 'no-such-seat' }
    : null;
}

/** Refuses a move that is not of the step in hand, or not by one of the seats it waits for. */
export function turnRefusal(
  waiting: Waiting,
  move: Tagged & { player?: Seat },
  stepOfMove: string = move.type,
): TurnRefusal | null {
  if (waiting.step !== stepOfMove)
    return { code: 'wrong-step', step: waiting.step, type: move.type };
  if (move.player !== undefined && !waiting.seats.includes(move.player)) {
    return { code: 'not-your-turn', seat: move.player };
  }
  return null;
}

const SHARED_CODES: string[] = [
  'no-such-seat',
  'wrong-step',
  'not-your-turn',
] satisfies TurnRefusal['code'][];

/** A refusal's own fields are its values, and its `seat` brings a `name`. */
export function reasonOfRefusal(
  { code, ...fields }: Refusal,
  { game, players }: { game: string; players: Player[] },
): Reason {
  const values = {
    ...fields,
    ...(fields.seat !== undefined && { name: players[fields.seat].name }),
  };
  return { code, values, ...(!SHARED_CODES.includes(code) && { owner: game }) };
}
