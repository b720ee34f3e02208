import type { Seat, Tagged, Waiting } from './game';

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

export function explainTurn(refusal: TurnRefusal, names: string[]): string {
  switch (refusal.code) {
    case 'no-such-seat':
      return 'The move names a seat that is not at this table.';
    case 'wrong-step':
      return `A "${refusal.type}" move does not fit here: the game is at its "${refusal.step}" step.`;
    case 'not-your-turn':
      return `It is not ${names[refusal.seat]}’s turn to do that.`;
  }
}
