import type { Viewer } from '../../engine/game';
import type { State, View } from './types';

export function view(state: State, viewer: Viewer): View {
  return {
    rules: state.rules,
    phase: state.phase,
    round: state.round,
    couples: state.couples,
    heats: state.heats,
    pending: state.pending,
    dc: state.dc,
    loser: state.loser,
    stalls: state.stalls,
    judgedRound: state.judgedRound,
    winners: state.winners,
    ownPick: state.picks.find(({ player }) => player === viewer)?.square ?? null,
  };
}
