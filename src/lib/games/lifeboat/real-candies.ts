import type { Applied } from '../../engine/game';
import { amountsOf } from './amounts';
import { type Color, EMPTY_PILE, type Pile } from './candies';
import { type Event, type Lifeboat, MOST_COUNTED, type MoveOf, type State } from './types';

/** With real candies the app follows none of them: it knows the round, and is told the count. */
export function beginRealRound(state: State): { state: State; events: Event[] } {
  const round = state.round + 1;
  if (amountsOf(state.rules.draw, state.owners.length, round).water === 0)
    return { state: { ...state, phase: 'count' }, events: [{ type: 'land', boat: null }] };
  return {
    state: { ...state, phase: 'round', round },
    events: [{ type: 'round', round, first: state.first, boat: null }],
  };
}

export function takeCount(state: State, { counts }: MoveOf<'count'>): Applied<Lifeboat> {
  const { inPlay } = state;
  if (Object.keys(counts).length !== inPlay.length || !inPlay.every((color) => color in counts))
    return { refusal: { code: 'bad-counts' } };
  const boat = { ...EMPTY_PILE, ...counts };
  return { state: { ...state, phase: 'over', boat }, events: [{ type: 'counted', inPlay, boat }] };
}

/** A thousand for each color, so never take them all. */
export function* everyCount([color, ...others]: Color[]): Generator<Partial<Pile>> {
  if (!color) yield {};
  else
    for (let count = 0; count <= MOST_COUNTED; count++)
      for (const rest of everyCount(others)) yield { [color]: count, ...rest };
}
