import { amountsOf } from '../../amounts';
import type { Call } from '../../calls';
import { BOARDERS, type View, WORKERS } from '../../types';

export type Place = 'bag' | 'water' | 'boat' | 'hand' | 'mouth';

/** One arrow in the picture of a call. */
export interface Flow {
  from: Place;
  to: Place;
  amount: number;
  /** Whether the amount is each player's, or the whole table's. */
  kind: 'each' | 'blind' | 'rescued' | 'drowned';
}

export function flowsOf(call: Call, { rules, owners, round }: View): Flow[] {
  const eat: Flow = { from: 'boat', to: 'mouth', amount: 1, kind: 'each' };
  switch (call) {
    case 'sort':
      return [];
    case 'pour':
      return [{ from: 'bag', to: 'water', amount: rules.draw, kind: 'blind' }];
    case 'board':
      return [{ from: 'water', to: 'boat', amount: BOARDERS, kind: 'each' }];
    case 'work':
      return [
        { from: 'boat', to: 'hand', amount: WORKERS, kind: rules.blindWorkers ? 'blind' : 'each' },
      ];
    case 'overboard':
      return [eat, { from: 'hand', to: 'boat', amount: WORKERS, kind: 'each' }];
    case 'survivors': {
      const { rescued, drowned } = amountsOf(rules.draw, owners.length, round);
      const flows: Flow[] = [
        { from: 'water', to: 'boat', amount: rescued, kind: 'rescued' },
        { from: 'water', to: 'mouth', amount: drowned, kind: 'drowned' },
      ];
      return flows.filter(({ amount }) => amount > 0);
    }
    case 'misfortune':
      return [{ ...eat, kind: 'blind' }];
    case 'last':
      return [eat];
  }
}
