import type { Seat } from '../../../../engine/game';
import { ofType } from '../../../../engine/lists';
import type { View } from '../../types';
import type { Spotlight } from '../spotlight';
import type { Group } from './floor-plan';
import type { Badges } from './Guest.svelte';
import type { SignBetween } from './Sign.svelte';

/** How a spotlight is acted out. */
export interface Tableau {
  cast: Group[];
  signs: SignBetween[];
  looks: Record<Seat, Badges>;
}

function each(seats: Seat[], look: (seat: Seat) => Badges): Record<Seat, Badges> {
  return Object.fromEntries(seats.map((seat) => [seat, look(seat)]));
}

/** The askers with their rolls. If all want the same partner, that guest stands among them. */
function rollOff(seats: Seat[], view: View): Tableau {
  const asked = new Set(ofType(view.declarations, 'dance').map(({ partner }) => partner));
  const wanted = asked.size === 1 ? [...asked] : [];
  const middle = Math.floor(seats.length / 2);
  const order = [...seats.slice(0, middle), ...wanted, ...seats.slice(middle)];
  const rollOf = (seat: Seat): string =>
    view.rollOff.findLast(({ player }) => player === seat)?.value.toString() ?? '?';
  return {
    cast: order.map((seat) => [seat]),
    signs: [],
    looks: {
      ...each(wanted, () => ({ mood: 'shy' })),
      ...each(seats, (seat) => ({ mood: 'up', tag: rollOf(seat) })),
    },
  };
}

export function tableauOf({ kind, seats }: Spotlight, view: View): Tableau {
  const [from, to, ...rest] = seats;
  switch (kind) {
    case 'roll-off':
      return rollOff(seats, view);
    case 'stolen':
      return {
        cast: [[from, to], ...rest.map((seat) => [seat])],
        signs: rest.map((seat) => ({ kind: 'broken', from: seat, to: seat })),
        looks: {
          ...each([from, to], () => ({ mood: 'dancing' })),
          ...each(rest, () => ({ mood: 'sad' })),
        },
      };
    case 'mutual':
      return {
        cast: [seats],
        signs: [{ kind: 'mutual', from, to }],
        looks: each(seats, () => ({ mood: 'glad' })),
      };
    case 'again': {
      const count = view.dances.filter((pair) => pair.includes(from) && pair.includes(to)).length;
      return {
        cast: [seats],
        signs: [{ kind: 'suspected', from, to }],
        looks: { [from]: { mood: 'dancing' }, [to]: { mood: 'dancing', tag: `×${count}` } },
      };
    }
    case 'accuse':
      return {
        cast: seats.map((seat) => [seat]),
        signs: seats.length > 1 ? [{ kind: 'suspected', from, to }] : [],
        looks: { [from]: { mood: 'shy', heart: seats.length > 1 ? undefined : '?' } },
      };
  }
}
