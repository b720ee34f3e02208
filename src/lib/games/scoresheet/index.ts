import * as v from 'valibot';
import type { GameModule } from '../../engine/director';
import { explainTurn } from '../../engine/refusals';
import { game, MAX_ROUNDS, type Scoresheet, type Sheet } from './rules';

/** The last round while it has a gap, else the one after it. */
export function currentRound({ rounds }: Sheet): number {
  return rounds.at(-1)?.includes(null) ? rounds.length : Math.min(rounds.length + 1, MAX_ROUNDS);
}

export default {
  game,
  director: {
    optionsSchema: () => v.object({}),
    round: (sheet) => (sheet.isFinished ? null : currentRound(sheet)),
    turn: () => null,
    canReopen: true,
    choices: () => [{ moves: [{ type: 'finish' }] }],
  },
  explain: explainTurn,
  progress: (sheet) => `Round ${currentRound(sheet)}`,
} satisfies GameModule<Scoresheet>;
