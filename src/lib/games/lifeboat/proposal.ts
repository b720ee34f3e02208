import type { Action, Moment } from '../../engine/director';
import { take, type Color, type Pile } from './candies';
import { quotas } from './rules';
import type { Lifeboat, Proposal, View } from './types';

export type Fate = 'rescued' | 'drowned';

export function blankProposal(view: View, inTurns: boolean): Proposal {
  return { round: view.round, inTurns, rescued: [], drowned: [] };
}

/** This round's proposal. Computer players cannot debate, so with any of them it goes in turns. */
export function proposalOf({ view, draft, players }: Moment<Lifeboat>): Proposal {
  if (draft?.round === view.round) return draft;
  return blankProposal(
    view,
    players.some((player) => player.computer),
  );
}

export function waterLeft(view: View, { rescued, drowned }: Proposal): Pile {
  return take(view.water, [...rescued, ...drowned]);
}

/** What the next candy picked is for: rescues first. Null once both quotas are met. */
export function nextFate(view: View, proposal: Proposal): Fate | null {
  const { rescued, drowned } = quotas(view);
  if (proposal.rescued.length < rescued) return 'rescued';
  return proposal.drowned.length < drowned ? 'drowned' : null;
}

export function confirm({ rescued, drowned }: Proposal): Action<Lifeboat> {
  return { moves: [{ type: 'survivors', rescued, drowned }] };
}

/** Adds a candy. In turns there is nothing to agree on, so the last candy settles it. */
export function propose(
  view: View,
  proposal: Proposal,
  color: Color,
  fate = nextFate(view, proposal),
): Action<Lifeboat> {
  if (!fate) return confirm(proposal);
  const draft = { ...proposal, [fate]: [...proposal[fate], color] };
  return draft.inTurns && !nextFate(view, draft) ? confirm(draft) : { draft };
}

export function withdraw(proposal: Proposal, fate: Fate, color: Color): Action<Lifeboat> {
  const index = proposal[fate].indexOf(color);
  return { draft: { ...proposal, [fate]: proposal[fate].filter((_, other) => other !== index) } };
}
