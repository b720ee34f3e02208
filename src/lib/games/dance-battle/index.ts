import type { GameModule } from '../../engine/director';
import { explainTurn } from '../../engine/refusals';
import { director } from './director';
import { stageIndex, STAGES } from './floor';
import { game } from './rules';
import type { DanceBattle, Refusal, View } from './types';

function explain(refusal: Refusal, names: string[]): string {
  switch (refusal.code) {
    case 'bad-placing':
      return 'Each couple must start on a square of its own.';
    case 'bad-push':
      return 'A couple can only be pushed to an adjacent square of this round’s floor.';
    case 'bad-step':
      return `${names[refusal.seat]} must step to an adjacent square of next round’s floor, and not straight back after a push.`;
    default:
      return explainTurn(refusal, names);
  }
}

function progress({ round }: View): string {
  return `${STAGES[stageIndex(round)].name}, round ${Math.max(round, 1)}`;
}

export default { game, director, explain, progress } satisfies GameModule<DanceBattle>;
