import { defineGame, type Pause, type Placing, type RoundLabel } from '../../engine/director';
import { byRound } from '../../engine/lists';
import { isPreparation } from './calls';
import { director } from './director';
import { game, isAtLand, roundCount } from './rules';
import { decisionOf } from './tie-break';
import type { Lifeboat, View } from './types';

function roundLabel({ phase, round, rules }: View, pause?: Pause<Lifeboat>): RoundLabel {
  const rounds = roundCount(rules.draw);
  // Misfortune's move has begun the next round already.
  if (pause?.type === 'loss') return { type: 'round', values: { round: pause.id!, rounds } };
  if (isAtLand(phase)) return { type: 'land' };
  return round === 0 || isPreparation(pause)
    ? { type: 'boarding' }
    : { type: 'round', values: { round, rounds } };
}

const placing: Placing<Lifeboat> = {
  merit: (view, seat, score) => [Number(decisionOf(view).seconds.includes(seat)), score],
  hasOwnRanking: true,
  isUnplayed(view, events) {
    const end = events.findIndex(({ type }) => type === 'ended-early');
    if (end < 0 || byRound(events).length > 1) return false;
    // With real candies, only the count can show that any were moved.
    return view.rules.realCandies
      ? new Set(decisionOf(view).scores).size === 1
      : !byRound(events.slice(0, end))
          .flat()
          .some((event) => 'player' in event);
  },
};

export default defineGame<Lifeboat>({ game, director, roundLabel, placing });
