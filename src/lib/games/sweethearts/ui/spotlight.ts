import type { Seat } from '../../../engine/game';
import { ofType } from '../../../engine/lists';
import type { PublicTable } from '../../../game-kit/game-ui';
import { accusationAfter } from '../accusations';
import { type Moment, momentsOf } from '../moments';
import { momentIndex } from '../pauses';
import type { Sweethearts } from '../types';

/**
 * Whom the gym picks out. The order of `seats` is:
 * - `stolen`: the thief, the partner who was stolen, then those who lost them.
 * - `roll-off`: all whose requests clash, in seat order.
 * - `mutual` and `again`: the asker, then their partner.
 * - `accuse`: the accused, then whoever they are linked with, if anyone.
 */
export interface Spotlight {
  kind: 'stolen' | 'roll-off' | 'mutual' | 'again' | 'accuse';
  seats: Seat[];
}

function onMoment(moment: Moment): Spotlight {
  switch (moment.kind) {
    case 'stolen':
      return { kind: 'stolen', seats: [...moment.pair, ...moment.rivals] };
    case 'escapes':
      return { kind: 'stolen', seats: [moment.pair[1], moment.pair[0], ...moment.rivals] };
    case 'swept-off':
      return { kind: 'stolen', seats: [...moment.pair, moment.asked] };
    case 'cut-in':
      return { kind: 'stolen', seats: [...moment.pair, moment.regular] };
    default:
      return { kind: moment.kind, seats: moment.pair };
  }
}

export function spotlightOf({ snapshot, cue }: PublicTable<Sweethearts>): Spotlight | null {
  const { view } = snapshot;
  if (cue.kind !== 'pause') {
    const seats = ofType(view.declarations, 'dance').map(({ player }) => player);
    return view.phase === 'roll-off' ? { kind: 'roll-off', seats } : null;
  }
  const { pause } = cue;
  if (pause.type === 'moment') return onMoment(momentsOf(snapshot)[momentIndex(pause)]);
  const accusation = pause.type === 'accuse' && accusationAfter(snapshot, Number(pause.id));
  return accusation ? { kind: 'accuse', seats: accusation.seats } : null;
}
