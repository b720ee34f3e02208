import * as v from 'valibot';
import { asActions, type Director, type Moment } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { rollDie } from '../../engine/random';
import { decide, freeReading } from './bot';
import { debtOf, legalMoves } from './legal';
import { WAYS, type Sweethearts, type Way } from './types';

export function defaultWay(seats: number): Way {
  return seats <= 5 ? 'pass' : 'fingers';
}

function people({ players }: Moment<Sweethearts>, seats: Seat[]): number {
  return seats.filter((seat) => !players[seat].computer).length;
}

function isAloud(moment: Moment<Sweethearts>): boolean {
  const { view, options } = moment;
  if (view.phase === 'number') return options.way !== 'pass';
  return view.phase === 'declare' && (options.way !== 'pass' || people(moment, view.floor.up) < 2);
}

function pauses(moment: Moment<Sweethearts>): string[] {
  const { view, options } = moment;
  const { round, floor } = view;
  const thisRoll = `${round}.${floor.rollCount}`;
  switch (view.phase) {
    case 'number':
      return options.way === 'fingers' ? [`call ${round}`, `count ${round}`] : [`call ${round}`];
    case 'roll':
      return options.way === 'pass' && floor.rollCount === 0 ? [`count ${round}`] : [];
    case 'declare':
      return isAloud(moment) ? [] : [`declare ${thisRoll}`];
    case 'owed':
      // The table hears how a shared number came out before the device leaves it.
      return floor.up.length > 1 && people(moment, view.pending) > 0 ? [`owed ${thisRoll}`] : [];
    default:
      return [];
  }
}

export const director: Director<Sweethearts> = {
  optionsSchema: (seats) => v.object({ way: v.fallback(v.picklist(WAYS), defaultWay(seats)) }),
  round: ({ round, phase }) =>
    round === 0 || phase === 'reveal' || phase === 'over' ? null : round,
  pauses,
  isAloud,
  automatic({ view, options, players }, random) {
    const [player] = view.pending;
    if (view.phase === 'number' && options.way === 'quick' && !players[player].computer) {
      return { moves: [{ type: 'number', player, number: rollDie(random, 10) }] };
    }
    const debt = debtOf(view, player);
    return debt?.type === 'gossip'
      ? { moves: [{ type: 'read', player, rumor: debt.rumor }] }
      : null;
  },
  rollsOn: (before, after) => after.step === before.step,
  choices: ({ view }, seat) => asActions(legalMoves(view, seat)),
  computer: ({ view, events }, seat, random) => ({
    moves: [
      ...(view.phase === 'number' ? freeReading(view, seat, random) : []),
      decide(view, events, seat, random),
    ],
  }),
};
