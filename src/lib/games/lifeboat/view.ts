import type { Viewer } from '../../engine/game';
import type { State, View } from './types';

export function view(state: State, viewer: Viewer): View {
  return {
    rules: state.rules,
    phase: state.phase,
    round: state.round,
    first: state.first,
    turns: state.turns,
    inPlay: state.inPlay,
    water: state.water,
    boat: state.boat,
    hands: state.hands,
    eaten: state.eaten,
    drowned: state.drowned,
    meals: state.meals,
    owners: state.owners.map((color, seat) => (viewer === 'all' || viewer === seat ? color : null)),
  };
}
