import { defineGame, type Pause, type Placing, type RoundLabel } from '../../engine/director';
import { byRound, endedBefore, ofType } from '../../engine/lists';
import { director } from './director';
import { firstRoundOf, stageIndex } from './floor';
import { isMastered } from './game-master';
import { game } from './rules';
import type { DanceBattle, View } from './types';

function roundLabel(view: View, pause?: Pause<DanceBattle>): RoundLabel {
  const round = Math.max(pause?.looksBackOn ?? view.round, firstRoundOf(view.rules));
  return { type: 'round', values: { stage: stageIndex(round) + 1, round } };
}

const placing: Placing<DanceBattle> = {
  merit({ couples }, seat, score) {
    const { outInRound } = couples[seat];
    return outInRound === null ? [1, score] : [0, outInRound];
  },
  // An end in the first round makes the host dance it for the table.
  isUnplayed: (_, events) =>
    endedBefore(events, ['danced']) ||
    (byRound(events).length === 1 && ofType(events, 'maneuver').some(({ byHost }) => byHost)),
  isApart: isMastered,
  settledAt: (events, seat) =>
    ofType(events, 'eliminated').find(({ seats }) => seats.includes(seat))?.at,
};

export default defineGame<DanceBattle>({ game, director, roundLabel, placing });
