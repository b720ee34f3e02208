import * as v from 'valibot';
import { defineGame, type RoundLabel } from '../../engine/director';
import { lenient, nameSchema } from '../../engine/record';
import { game, type Scoresheet } from './rules';
import { currentRound, isRetired, missedRounds } from './sheet';

export default defineGame<Scoresheet>({
  game,
  director: {
    optionsSchema: () => v.object({ title: v.optional(lenient(nameSchema)) }),
    lateGuests: {
      seated: ({ order }) => order.length,
      join: (player) => ({ type: 'join', player }),
      nextRound: (sheet) => (sheet.isFinished ? null : currentRound(sheet)),
      joinAtOnce: true,
      isAway: isRetired,
    },
    simulation: { choices: () => [{ moves: [{ type: 'finish' }] }] },
  },
  roundLabel(sheet): RoundLabel {
    const [round, rounds] = [currentRound(sheet), sheet.lastRound ?? 0];
    if (rounds > 0 && sheet.rounds.length <= rounds)
      return { type: 'of', values: { round: Math.min(round, rounds), rounds } };
    if (sheet.target !== null) return { type: 'to', values: { round, target: sheet.target } };
    return { type: 'round', values: { round } };
  },
  series(sheet, options) {
    const title = options.title?.trim() ?? '';
    if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(title)) return undefined;
    const partial = (sheet.isFinished ? sheet.order : []).filter(
      (seat) => isRetired(sheet, seat) || missedRounds(sheet, seat).length > 0,
    );
    return { title, isLowestBest: sheet.lowestWins, partial };
  },
  placing: {
    merit: (sheet, seat, score) => [
      Number(!isRetired(sheet, seat)),
      sheet.lowestWins ? -score : score,
    ],
    // A winner picked by hand is a result, even with no scores.
    isUnplayed: ({ rounds, settledFor }) => rounds.length === 0 && settledFor === null,
    rounds: ({ rounds }) => rounds.length,
  },
});
