import { defineGame, type Pause, type RoundLabel } from '../../engine/director';
import { endedBefore } from '../../engine/lists';
import { director } from './director';
import { game } from './rules';
import type { Sweethearts, View } from './types';

function roundLabel({ phase, round, rounds }: View, pause?: Pause<Sweethearts>): RoundLabel {
  if (pause?.looksBackOn) return { type: 'round', values: { round: pause.looksBackOn, rounds } };
  if (phase === 'sweetheart') return { type: 'picking' };
  return phase === 'reveal' || phase === 'over'
    ? { type: 'last-call' }
    : { type: 'round', values: { round, rounds } };
}

export default defineGame<Sweethearts>({
  game,
  director,
  roundLabel,
  placing: { isUnplayed: (_, events) => endedBefore(events, ['declared', 'dance']) },
});
