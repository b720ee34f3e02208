import { count, formatScore, listSeats } from '../../../table/words';
import { stageIndex, STAGES } from '../floor';
import { maneuverAt, swingFrom, totalsOf } from '../maneuvers';
import type { Event } from '../types';

export type Dance = Extract<Event, { type: 'danced' }>;

/** One partner's roll, such as "14 + 4 − 4 = 14". The third term is the other's natural 1 or 20. */
export function spellSum({ values, dmb }: Dance, partner: number): string {
  const term = (amount: number): string => ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)}`;
  const swing = swingFrom(values[1 - partner]);
  return `${values[partner]}${term(dmb)}${swing === 0 ? '' : term(swing)} = ${formatScore(totalsOf(values, dmb)[partner])}`;
}

export function describe(event: Event, names: string[]): string | null {
  switch (event.type) {
    case 'round': {
      const places = event.squares.flatMap((square, seat) =>
        square === null ? [] : `${names[seat]} on ${square}`,
      );
      return `Round ${event.round}, ${STAGES[stageIndex(event.round)].name}: ${places.join(', ')}.`;
    }
    case 'maneuver':
      return null;
    case 'danced':
      return `${names[event.player]}: ${maneuverAt(event.dc).name}, DC ${event.dc}. ${spellSum(event, 0)} and ${spellSum(event, 1)}, for ${count(event.points, 'point')}.`;
    case 'tied':
      return `${listSeats(event.seats, names)} tie for lowest with ${event.points}, so everyone on square ${event.square} stays.`;
    case 'eliminated':
      return event.seats.length > 1
        ? `Sudden death: ${listSeats(event.seats, names)} tie for lowest with ${event.points}, and are out.`
        : `${names[event.seats[0]]} is out: lowest with ${event.points} on exposed square ${event.square}.`;
    case 'shielded':
      return `${names[event.loser]} is lowest, but square ${event.square} is shielded: ${names[event.player]} only gets to push.`;
    case 'pushed':
      return `${names[event.player]} pushes ${names[event.loser]} to square ${event.square}.`;
    case 'won':
      return `${names[event.player]} is the last couple on the floor.`;
  }
}

export const hints: Record<string, string> = {
  maneuver:
    'Each partner who rolls the DC or more earns the points. Sharing a square? Don’t score lowest.',
  dice: 'Each partner rolls a d20 and adds the bonus. Each who reaches the DC scores.',
  push: 'Nobody is knocked out on a shield. The best couple moves the worst instead.',
  'move-pause': 'Everyone must move. You pick in secret, and all step at once.',
  step: 'Shields are safe. On any other square, meeting a rival may knock you out.',
  'duel-pause': 'Only square 1 is left, and it has no shield.',
};
