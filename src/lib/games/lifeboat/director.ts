import * as v from 'valibot';
import type { Action, Director, Snapshot } from '../../engine/director';
import { decide } from './bot';
import { callChoices, callOn, callPauses } from './calls';
import { colorsIn, type Pile } from './candies';
import { beforeEarlyEnd } from './early-end';
import { forcedColor, voyagePauses } from './pauses';
import {
  argumentSeconds,
  confirm,
  forcedRest,
  isArgued,
  nextFate,
  pickCandy,
  proposalOf,
  sizeOf,
  waterLeft,
} from './proposal';
import { isAtLand, picksInTurns, seatAfter } from './rules';
import sharp from './sharp';
import type { Lifeboat } from './types';

/** For each player. Assumed from the taps that a round takes on screen. */
const SECONDS_A_CALL = 7;
/** Work, overboard, survivors and misfortune, which share the argument's time in the estimate. */
const CALLS_A_ROUND = 4;

/** The pile that the step in hand picks from. */
export function source(snapshot: Snapshot<Lifeboat>): Pile {
  const { view } = snapshot;
  if (view.phase === 'survivors') return waterLeft(view, proposalOf(snapshot));
  return view.phase === 'board' ? view.water : view.boat;
}

/** A pick that decides nothing. */
function forcedAction(snapshot: Snapshot<Lifeboat>): Action<Lifeboat> | null {
  const { view, waiting } = snapshot;
  const color = forcedColor(snapshot);
  if (color) return pickCandy(snapshot, waiting.seats[0], color);
  if (view.phase !== 'survivors') return null;
  // A proposal that the table has begun is its own to change, and to agree to.
  const proposal = proposalOf(snapshot);
  const whole = sizeOf(proposal) === 0 && forcedRest(view, proposal);
  return whole ? confirm({ ...whole, inTurns: false }) : null;
}

export const director: Director<Lifeboat> = {
  optionsSchema: () => v.object({ isGentle: v.fallback(v.boolean(), true) }),
  round: ({ round, phase }) => (round === 0 || isAtLand(phase) ? null : round),
  talkClock: (snapshot) => (isArgued(snapshot) ? argumentSeconds(snapshot.view) : null),
  pauses: (snapshot) => (snapshot.view.rules.realCandies ? callPauses : voyagePauses)(snapshot),
  secrets: { has: ({ owners }, seat) => owners[seat] !== null },
  drafts: {
    turn(snapshot) {
      if (snapshot.waiting.kind === 'chance') return null;
      if (snapshot.view.phase !== 'survivors') return snapshot.waiting.seats[0] ?? null;
      const { inTurns, rescued, drowned } = proposalOf(snapshot);
      return inTurns ? seatAfter(snapshot.view, rescued.length + drowned.length) : null;
    },
    events: (view, draft) =>
      view.phase === 'survivors' &&
      draft.round === view.round &&
      'inTurns' in draft &&
      draft.inTurns
        ? picksInTurns(view, draft.rescued, draft.drowned)
        : [],
  },
  automatic: (snapshot) => {
    const { phase, rules } = snapshot.view;
    if (phase === 'deal') return 'chance';
    return rules.realCandies ? callOn(snapshot) : forcedAction(snapshot);
  },
  dice: { rollsOn: (before, after) => before.step === 'work' && after.step === 'work' },
  earlyEnd: { move: { type: 'end' }, playOut: beforeEarlyEnd },
  typedValues: { isResult: ({ type }) => type === 'count' },
  simulation: {
    secondsByHand: (view) =>
      view.phase === 'round'
        ? SECONDS_A_CALL * view.owners.length + argumentSeconds(view) / CALLS_A_ROUND
        : 0,
    // The survivors are one move, built a candy at a time.
    choices(snapshot, seat) {
      if (snapshot.view.rules.realCandies) return callChoices(snapshot);
      if (snapshot.view.phase !== 'survivors') return null;
      const proposal = proposalOf(snapshot);
      if (!nextFate(snapshot.view, proposal)) return [confirm(proposal)];
      return colorsIn(source(snapshot)).map((color) => pickCandy(snapshot, seat, color));
    },
  },
  computers: {
    gentle: (snapshot, seat, random) =>
      pickCandy(snapshot, seat, decide(snapshot.view, proposalOf(snapshot), seat, random)),
    sharp,
  },
};
