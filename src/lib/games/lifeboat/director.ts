import * as v from 'valibot';
import type { Action, Director, Moment } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { decide } from './bot';
import { colorsIn, type Color, type Pile } from './candies';
import { confirm, nextFate, proposalOf, propose, waterLeft } from './proposal';
import { seatAfter } from './rules';
import type { CandyMove, Lifeboat } from './types';

/** The pile that the step in hand picks from. */
export function source(moment: Moment<Lifeboat>): Pile {
  const { view } = moment;
  if (view.phase === 'survivors') return waterLeft(view, proposalOf(moment));
  return view.phase === 'board' ? view.water : view.boat;
}

export function pickCandy(moment: Moment<Lifeboat>, player: Seat, color: Color): Action<Lifeboat> {
  const { view } = moment;
  if (view.phase === 'survivors') return propose(view, proposalOf(moment), color);
  return { moves: [{ type: view.phase as CandyMove['type'], player, color }] };
}

export const director: Director<Lifeboat> = {
  optionsSchema: () => v.object({}),
  round: ({ round, phase }) => (round === 0 || phase === 'last' || phase === 'over' ? null : round),
  // The last candy can still be taken back until the table asks for the count.
  pauses: ({ view }) => (view.phase === 'over' ? ['count'] : []),
  turn(moment) {
    if (moment.view.phase !== 'survivors') return moment.waiting.seats[0] ?? null;
    const { inTurns, rescued, drowned } = proposalOf(moment);
    return inTurns ? seatAfter(moment.view, rescued.length + drowned.length) : null;
  },
  automatic: ({ view }) => (view.phase === 'deal' ? 'chance' : null),
  rollsOn: (before, after) => before.step === 'work' && after.step === 'work',
  choices(moment, seat) {
    const proposal = proposalOf(moment);
    if (moment.view.phase === 'survivors' && !nextFate(moment.view, proposal))
      return [confirm(proposal)];
    return colorsIn(source(moment)).map((color) => pickCandy(moment, seat, color));
  },
  computer: (moment, seat, random) =>
    pickCandy(moment, seat, decide(moment.view, proposalOf(moment), seat, random)),
};
