import * as v from 'valibot';
import { asActions, type Director, type Pause, type Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { rollDie } from '../../engine/random';
import { lenient } from '../../engine/record';
import { mapResult } from '../../engine/search';
import { dealSweethearts } from './blind-date';
import { decide, freeReading } from './bot';
import { answers, debtOf, isBetweenRounds } from './legal';
import { declare, pickNumber, write } from './sharp';
import { type Sweethearts, type View, type Way, WAYS } from './types';

export function defaultWay(seats: number): Way {
  return seats <= 5 ? 'pass' : 'fingers';
}

function people({ players }: Snapshot<Sweethearts>, seats: Seat[]): number {
  return seats.filter((seat) => !players[seat].computer).length;
}

function isAloud(snapshot: Snapshot<Sweethearts>): boolean {
  const { view, options } = snapshot;
  if (view.phase === 'number') return options.way !== 'pass';
  return (
    view.phase === 'declare' && (options.way !== 'pass' || people(snapshot, view.floor.up) < 2)
  );
}

function phasePauses(snapshot: Snapshot<Sweethearts>, thisRoll: string): Pause<Sweethearts>[] {
  const { view, options } = snapshot;
  const { round, floor } = view;
  const call = { type: 'call', id: round, endsBy: 'beat' } as const;
  const count = { type: 'count', id: round, endsBy: 'count' } as const;
  const shared = { type: 'shared', id: thisRoll, endsBy: 'beat' } as const;
  switch (view.phase) {
    case 'number':
      return options.way === 'fingers' ? [call, count] : [call];
    case 'roll':
      return options.way === 'pass' && floor.rollCount === 0
        ? [{ ...count, withholds: 'numbers' }]
        : [];
    case 'declare':
      if (people(snapshot, floor.up) < 2) return [];
      return isAloud(snapshot)
        ? [shared, { type: 'second-count', id: thisRoll, endsBy: 'count' }]
        : [shared];
    case 'owed':
      // The table hears how a shared number came out before the device leaves it.
      return floor.up.length > 1 && people(snapshot, view.pending) > 0
        ? [{ type: 'owed', id: thisRoll, endsBy: 'beat' }]
        : [];
    default:
      return [];
  }
}

function pauses(snapshot: Snapshot<Sweethearts>): Pause<Sweethearts>[] {
  const { view, options, events } = snapshot;
  const thisRoll = `${view.round}.${view.floor.rollCount}`;
  const declared = events.findLast(({ type }) => type === 'declared');
  const hasJustChosenInSecret =
    options.way === 'pass' &&
    view.phase !== 'declare' &&
    people(snapshot, view.floor.up) > 1 &&
    declared?.at === events.at(-1)?.at;
  const rest = phasePauses(snapshot, thisRoll);
  if (!hasJustChosenInSecret) return rest;
  // Those choices may have ended their round.
  const looksBackOn = view.round - Number(events.at(-1)?.type === 'round');
  return [
    { type: 'second-count', id: thisRoll, endsBy: 'count', withholds: 'declared', looksBackOn },
    ...rest,
  ];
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
    }),
  round: ({ round, phase }) =>
    phase === 'sweetheart' || phase === 'reveal' || phase === 'over' ? null : round,
  pauses,
  automatic({ view, options, players }, random) {
    if (view.phase === 'sweetheart' && options.blindDate) return dealSweethearts(view, random);
    const [player] = view.pending;
    if (view.phase === 'number' && options.way === 'quick' && !players[player].computer) {
      return { moves: [{ type: 'number', player, number: rollDie(random, 10) }] };
    }
    const debt = debtOf(view, player);
    return debt?.type === 'gossip'
      ? { moves: [{ type: 'read', player, rumor: debt.rumor }] }
      : null;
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
    gentle: ({ view, events }, seat, random) => ({
      moves: [
        ...(view.phase === 'number' ? freeReading(view, seat, random) : []),
        decide(view, events, seat, random),
      ],
    }),
    // It takes no free readings, since each may pay the rumor's author.
    sharp({ view, events }, seat, random) {
      if (view.phase === 'number') return { moves: [pickNumber(events, seat, random)] };
      if (view.phase !== 'declare' && debtOf(view, seat)?.type !== 'rumor')
        return { moves: [decide(view, events, seat, random)] };
      const think = view.phase === 'declare' ? declare : write;
      return mapResult(think(view, events, seat, random), (move) => ({ moves: [move] }));
    },
  },
};
