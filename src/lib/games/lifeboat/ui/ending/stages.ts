import { type Color, winningColors } from '../../candies';
import { decisionOf } from '../../tie-break';
import type { View } from '../../types';
import type { Board } from '../sea/board';
import { placeOf, ranked } from './count';

/** One screen of the reveal: a color is guessed and then owned, and after the last the boat lands. */
export type Stage =
  { kind: 'guess' | 'owner'; color: Color; known: Color[] } | { kind: 'too-many' | 'tie' | 'win' };

/** From the last place up, with second place kept for the end. Ties keep the public order. */
function revealOrder(view: View): Color[] {
  const second = winningColors(view.inPlay, view.boat);
  const others = ranked(view).filter((color) => !second.includes(color));
  return [...others.reverse(), ...second];
}

export function stagesOf(view: View): Stage[] {
  const colors = revealOrder(view).flatMap((color, index, order): Stage[] => [
    { kind: 'guess', color, known: order.slice(0, index) },
    { kind: 'owner', color, known: order.slice(0, index + 1) },
  ]);
  const isLevel = view.inPlay.every((color) => placeOf(view, color) === 1);
  const landfall = [!isLevel && 'too-many', decisionOf(view).ownEaten && 'tie', 'win'] as const;
  return [...colors, ...landfall.flatMap((kind) => (kind ? { kind } : []))];
}

/** The boat while the room guesses at `asked`. Only the `known` colors have owners. */
export function guessingBoard(view: View, asked: Color, known: Color[]): Board {
  const { inPlay: colors, boat, water, eaten, drowned, hands } = view;
  const owners = view.owners.map((color) => (color && known.includes(color) ? color : null));
  const turn = owners.includes(asked) ? owners.indexOf(asked) : null;
  return { colors, boat, water, eaten, drowned, hands, owners, first: null, turn, asked };
}
