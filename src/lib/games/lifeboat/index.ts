import type { GameModule } from '../../engine/director';
import { explainTurn } from '../../engine/refusals';
import { director } from './director';
import { game, roundCount } from './rules';
import type { Lifeboat, Refusal, View } from './types';

function explain(refusal: Refusal, names: string[]): string {
  switch (refusal.code) {
    case 'bad-colors':
      return 'The deal must give each player one color, all different.';
    case 'bad-water':
      return 'The water must list just the colors in play, at most 20 of each per player, and add up to the draw.';
    case 'not-there':
      return `There are not enough ${refusal.color} candies in the ${refusal.place}.`;
    case 'wrong-number':
      return `Exactly ${refusal.expected} candies must be ${refusal.what}.`;
    default:
      return explainTurn(refusal, names);
  }
}

function progress({ phase, round, rules }: View): string {
  if (phase === 'last' || phase === 'over') return 'Land in sight';
  return round === 0 ? 'Boarding' : `Round ${round} of ${roundCount(rules.draw)}`;
}

export default { game, director, explain, progress } satisfies GameModule<Lifeboat>;
