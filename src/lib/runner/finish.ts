import { EVENING_GAP_MS } from '../players/evening-marks';
import type { Match } from './match';
import type { Progress } from './progress';

export type Finish = NonNullable<Progress['finish']>;

export function finishAt(at: string, { module, state }: Match): Finish {
  return { at, rounds: module.placing?.rounds?.(module.game.view(state, 'all')) ?? 0 };
}

/** A corrected game keeps its time, and so its evening. One with more rounds on a later day was played on. */
export function finishOf(match: Match, earlier: Finish | undefined, now: Date): Finish {
  const finish = finishAt(now.toISOString(), match);
  if (!earlier) return finish;
  const isLater = now.getTime() - Date.parse(earlier.at) > EVENING_GAP_MS;
  return isLater && finish.rounds > earlier.rounds ? finish : { ...finish, at: earlier.at };
}
