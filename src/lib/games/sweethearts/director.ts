import * as v from 'valibot';
import { asActions, type Director } from '../../engine/director';
import { ofType } from '../../engine/lists';
import { rollDie } from '../../engine/random';
import { lenient } from '../../engine/record';
import { dealSweethearts } from './blind-date';
import { freeReading } from './bot';
import { answers, isBetweenRounds } from './legal';
import { politeMoves } from './manners';
import { isAloud, isRollDue, pauses } from './pauses';
import sharp, { isQuick } from './sharp';
import { type Sweethearts, type View, type Way, WAYS } from './types';

export function defaultWay(seats: number): Way {
  return seats <= 5 ? 'pass' : 'fingers';
}

function nextRoundToJoin(view: View): number | null {
  if (view.phase === 'reveal' || view.phase === 'over') return null;
  const round =
    view.phase === 'sweetheart' || isBetweenRounds(view) ? Math.max(1, view.round) : view.round + 1;
  return round <= view.rounds ? round : null;
}

export const director: Director<Sweethearts> = {
  optionsSchema: (seats) =>
    v.object({
      way: v.fallback(v.picklist(WAYS), defaultWay(seats)),
      blindDate: lenient(v.boolean()),
      letsPeopleAct: lenient(v.boolean()),
    }),
  round: ({ round, phase }) =>
    phase === 'sweetheart' || phase === 'reveal' || phase === 'over' ? null : round,
  pauses,
  automatic(table, random, { realDice }) {
    const { view, options, players } = table;
    if (view.phase === 'sweetheart' && options.blindDate) return dealSweethearts(view, random);
    const [player] = view.pending;
    if (view.phase === 'number' && options.way === 'quick') {
      const { computer, level } = players[player];
      if (computer && level === 'sharp') return null;
      const readings = computer ? freeReading(view, player, random) : [];
      return { moves: [...readings, { type: 'number', player, number: rollDie(random, 10) }] };
    }
    if (view.phase === 'roll') return !realDice && isRollDue(table) ? 'chance' : null;
    // Gossip goes before any writing, so that every cover that is left is a writer's.
    const gossip = view.phase === 'owed' ? ofType(view.declarations, 'gossip') : [];
    return gossip.length > 0 ? { moves: gossip.map((move) => ({ ...move, type: 'read' })) } : null;
  },
  secrets: { has: ({ sweethearts }, seat) => sweethearts[seat] !== null, isAloud },
  dice: { rollsOn: (before, after) => after.step === before.step },
  earlyEnd: { move: { type: 'end' } },
  lateGuests: {
    seated: ({ sweethearts }) => sweethearts.length,
    join: (player) => ({ type: 'join', player }),
    nextRound: nextRoundToJoin,
  },
  // Free readings are made out of turn, through "My secrets".
  simulation: { choices: ({ view }, seat) => asActions(answers(view, seat)) },
  computers: {
    gentle(table, seat, random) {
      const { view } = table;
      const readings = view.phase === 'number' ? freeReading(view, seat, random) : [];
      return { moves: [...readings, ...politeMoves(table, seat, random)] };
    },
    sharp,
    isQuick,
  },
};
