import type { Seat, Viewer } from '../../engine/game';
import type { State, View } from './types';

export function view(state: State, viewer: Viewer): View {
  const isOwn = (seat: Seat): boolean => viewer === 'all' || viewer === seat;
  const ownOnly = <Secret>(secret: Secret, seat: Seat): Secret | null =>
    isOwn(seat) ? secret : null;
  return {
    rounds: state.rounds,
    round: state.round,
    lateGuests: state.lateGuests,
    phase: state.phase,
    pending: state.pending,
    floor: state.floor,
    rollOff: state.rollOff,
    dances: state.dances,
    sweethearts: state.sweethearts.map(ownOnly),
    picks: state.picks.map(ownOnly),
    declarations: state.declarations.filter(
      ({ player }) => state.phase !== 'declare' || isOwn(player),
    ),
    rumors: state.rumors.map(({ author, holder, initials, words }) => {
      const isKnown = [author, ...initials].some(isOwn);
      return { author, holder, initials, words: isKnown ? words : null };
    }),
  };
}
