import type { Viewer } from '../../engine/game';
import type { Deal, State, View } from './types';

function dealAsSeen({ phase }: State, deal: Deal, viewer: Viewer): Deal {
  if (viewer === 'all' || phase === 'deal' || phase === 'over') return deal;
  const isGuest =
    viewer !== 'table' && deal.playing.includes(viewer) && !deal.crashers.includes(viewer);
  return {
    number: deal.number,
    round: deal.round,
    theme: deal.theme,
    themeId: deal.themeId,
    playing: deal.playing,
    first: deal.first,
    crasherCount: deal.crasherCount,
    password: isGuest ? deal.password : null,
    crashers: deal.crashers.filter((seat) => phase !== 'accuse' || seat === viewer),
    accused: deal.accused,
    spotters: deal.spotters,
    isGuessRight: deal.isGuessRight,
    isScrapped: deal.isScrapped,
  };
}

export function view(state: State, viewer: Viewer): View {
  return {
    rounds: state.rounds,
    round: state.round,
    phase: state.phase,
    lateGuests: state.lateGuests,
    isPlaying: state.isPlaying,
    scores: state.scores,
    deal: state.deal && dealAsSeen(state, state.deal, viewer),
    played: state.played,
  };
}
