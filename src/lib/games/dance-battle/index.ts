import { defineGame, type Pause, type RoundLabel } from '../../engine/director';
import { director } from './director';
import { firstRoundOf, stageIndex } from './floor';
import { game } from './rules';
import type { DanceBattle, View } from './types';

function roundLabel(view: View, pause?: Pause<DanceBattle>): RoundLabel {
  const round = Math.max(pause?.looksBackOn ?? view.round, firstRoundOf(view.rules));
  return { type: 'round', values: { stage: stageIndex(round) + 1, round } };
}

export default defineGame<DanceBattle>({ game, director, roundLabel });
