import { defineGame } from '../../engine/director';
import { director } from './director';
import { game } from './rules';
import type { Gatecrasher } from './types';

export default defineGame<Gatecrasher>({
  game,
  director,
  roundLabel: ({ round, rounds }, pause) => ({
    type: 'round',
    values: { round: pause?.looksBackOn ?? round, rounds },
  }),
  placing: {
    merit: ({ isPlaying }, seat, score) => [Number(isPlaying[seat]), score],
  },
});
