import type { Action, Pause, Snapshot } from '../../engine/director';
import { range, sum } from '../../engine/lists';
import { amountsOf } from './amounts';
import { type Color, inOrder } from './candies';
import { bagOf } from './rules';
import { type Calling, type CallPause, type Lifeboat, type View, WORKERS } from './types';

/*
 * How a voyage with real candies is called. Each step is a pause, except the debate over the
 * survivors, which the timer times, and the count.
 */

type Voyage = Snapshot<Lifeboat>;

export type Call = CallPause | 'survivors';

const PREPARATIONS: Lifeboat['pause'][] = ['sort', 'pour', 'board'];

function callingOf({ draft }: Pick<Voyage, 'draft'>): Calling | null {
  return draft && 'isDebated' in draft ? draft : null;
}

/** The record has no move for filling the bowls, and is at round 1 all through it. */
export function isPreparation(pause?: Pause<Lifeboat>): boolean {
  return pause !== undefined && PREPARATIONS.includes(pause.type);
}

/** Null at the count. */
export function callOf({ phase }: View, pause?: Pause<Lifeboat>): Call | null {
  if (pause) return pause.type as CallPause;
  return phase === 'round' ? 'survivors' : null;
}

export function setAside({ rules, inPlay }: View): Color[] {
  return inOrder(bagOf(rules)).filter((color) => !inPlay.includes(color));
}

export function hasEndedEarly({ events }: Voyage): boolean {
  return events.some(({ type }) => type === 'ended-early');
}

export function callPauses(voyage: Voyage): Pause<Lifeboat>[] {
  const { phase, round } = voyage.view;
  if (phase === 'count') return [{ type: 'last' }];
  const calling = callingOf(voyage);
  if (phase === 'round' && round === 1 && !calling)
    return PREPARATIONS.filter((type) => type !== 'sort' || setAside(voyage.view).length > 0).map(
      (type) => ({ type, withholds: 'round' }),
    );
  if (phase !== 'round' || calling?.round !== round) return [];
  const types = calling.isDebated ? (['misfortune'] as const) : (['work', 'overboard'] as const);
  return types.map((type) => ({ type, id: round }));
}

/** Opens a round's calls, and ends the round after the last of them. */
export function callOn(voyage: Voyage): Action<Lifeboat> | null {
  const { phase, round } = voyage.view;
  if (phase !== 'round') return null;
  const calling = callingOf(voyage);
  if (calling?.round !== round) return { draft: { round, isDebated: false } };
  return calling.isDebated ? { moves: [{ type: 'round' }] } : null;
}

export function endDebate({ view }: Voyage): Action<Lifeboat> {
  return { draft: { round: view.round, isDebated: true } };
}

export function countsOf(voyage: Voyage): NonNullable<Calling['counts']> {
  return (voyage.view.phase === 'count' && callingOf(voyage)?.counts) || {};
}

function uncounted(voyage: Voyage): Color[] {
  return voyage.view.inPlay.filter((color) => countsOf(voyage)[color] === undefined);
}

/** Undefined once every color is counted. */
export function askedColor(voyage: Voyage): Color | undefined {
  return callingOf(voyage)?.asked ?? uncounted(voyage).at(0);
}

function amendCount(voyage: Voyage, change: Partial<Calling>): Action<Lifeboat> {
  return { draft: { round: 0, isDebated: false, ...callingOf(voyage), ...change } };
}

export function askFor(voyage: Voyage, color: Color): Action<Lifeboat> {
  return amendCount(voyage, { asked: color });
}

export function enterCount(voyage: Voyage, color: Color, count: number): Action<Lifeboat> {
  return amendCount(voyage, { counts: { ...countsOf(voyage), [color]: count }, asked: undefined });
}

export function confirmCount(voyage: Voyage): Action<Lifeboat> {
  return { moves: [{ type: 'count', counts: countsOf(voyage) }] };
}

/** What the count should add up to. Null after an early end that may have come in mid-round. */
export function expectedTotal(voyage: Voyage): number | null {
  const { rules, owners, round } = voyage.view;
  const isEarly = hasEndedEarly(voyage);
  const calling = callingOf(voyage);
  // A last round that was played out ends the voyage before the next one's calls are opened.
  if (isEarly && !(calling?.isDebated && calling.round === round - 1)) return null;
  return amountsOf(rules.draw, owners.length, isEarly ? round : round + 1).boat - owners.length;
}

/** What the bowls should hold once a call is carried out, where that is known. */
export function leftAfter(call: Call, voyage: Voyage): { boat: number; water: number } | null {
  const { rules, owners, round } = voyage.view;
  const seats = owners.length;
  const { boat, water, rescued, drowned } = amountsOf(rules.draw, seats, round);
  const afloat = water - rescued - drowned;
  const total = expectedTotal(voyage);
  return {
    sort: null,
    pour: { boat: 0, water: boat + water },
    board: { boat, water },
    work: { boat: boat - WORKERS * seats, water },
    overboard: { boat: boat - seats, water },
    survivors: { boat: boat - seats + rescued, water: afloat },
    misfortune: { boat: boat - 2 * seats + rescued, water: afloat },
    last: total === null ? null : { boat: total, water: 0 },
  }[call];
}

/** For a game played with no screen. The last color gets what is left of the total. */
export function callChoices(voyage: Voyage): Action<Lifeboat>[] {
  if (voyage.view.phase !== 'count') return [endDebate(voyage)];
  const [color, ...others] = uncounted(voyage);
  if (!color) return [confirmCount(voyage)];
  const total = expectedTotal(voyage) ?? 4 * voyage.players.length;
  const left = Math.max(0, total - sum(Object.values(countsOf(voyage))));
  return (others.length > 0 ? range(left + 1) : [left]).map((count) =>
    enterCount(voyage, color, count),
  );
}
