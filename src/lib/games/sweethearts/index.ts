import type { GameModule } from '../../engine/director';
import { explainTurn } from '../../engine/refusals';
import { director } from './director';
import { game } from './rules';
import type { Refusal, Sweethearts, View } from './types';

function explain(refusal: Refusal, names: string[]): string {
  const name = 'seat' in refusal ? names[refusal.seat] : '';
  switch (refusal.code) {
    case 'picks-self':
      return `${name} must pick another player as a sweetheart.`;
    case 'asks-self':
      return `${name} must ask another player to dance.`;
    case 'already-dancing':
      return `${name} is already dancing this round.`;
    case 'no-scrap':
      return `${name} has no scrap left for a rumor.`;
    case 'no-such-rumor':
      return 'That rumor has not been written.';
    case 'own-rumor':
      return `${name} can only gossip about someone else’s rumor.`;
    case 'must-act':
      return `${name} can sit out only when everyone else is dancing.`;
    case 'about-author':
      return 'A rumor cannot be about its own author’s crush.';
    case 'loves-self':
      return 'A rumor must name two different players.';
    case 'keeps-rumor':
      return 'A rumor must be handed to another player.';
    case 'may-not-read':
      return `${name} neither holds that rumor nor has gossip to read it.`;
    default:
      return explainTurn(refusal, names);
  }
}

function progress({ phase, round, rounds }: View): string {
  if (phase === 'sweetheart') return 'Picking sweethearts';
  return phase === 'reveal' || phase === 'over' ? 'Last call' : `Round ${round} of ${rounds}`;
}

export default { game, director, explain, progress } satisfies GameModule<Sweethearts>;
