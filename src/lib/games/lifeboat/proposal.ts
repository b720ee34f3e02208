import type { Action, Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { candiesOf, type Color, colorsIn, type Pile, size, take } from './candies';
import { quotas } from './rules';
import type { CandyMove, Lifeboat, Proposal, View } from './types';

export type Fate = 'rescued' | 'drowned';

const ARGUMENT_SECONDS_EACH = 30;

export function blankProposal(view: View, inTurns: boolean): Proposal {
  return { round: view.round, inTurns, rescued: [], drowned: [] };
}

/** This round's proposal. Computer players cannot debate, so with any of them it goes in turns. */
export function proposalOf({ view, draft, players }: Snapshot<Lifeboat>): Proposal {
  if (draft?.round === view.round && 'rescued' in draft) return draft;
  return blankProposal(
    view,
    players.some((player) => player.computer),
  );
}

export function isArgued(snapshot: Snapshot<Lifeboat>): boolean {
  return snapshot.view.phase === 'survivors' && !proposalOf(snapshot).inTurns;
}

export function argumentSeconds({ owners }: View): number {
  return ARGUMENT_SECONDS_EACH * owners.length;
}

/** The proposer, then those who may object. A computer player may have taken over in mid-argument. */
export function speakersOf(snapshot: Snapshot<Lifeboat>): Seat[] {
  const { view, players } = snapshot;
  return range(players.length, proposalOf(snapshot).objector ?? view.first)
    .map((turn) => turn % players.length)
    .filter((seat) => !players[seat].computer);
}

/** The plan stands, for the objector to change. */
export function object(proposal: Proposal, objector: Seat): Action<Lifeboat> {
  return { draft: { ...proposal, objector, isChallenged: true } };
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

/** The whole proposal, if what is left in the water can go only one way. */
export function forcedRest(view: View, proposal: Proposal): Proposal | null {
  const [left, quota] = [waterLeft(view, proposal), quotas(view)];
  const rescues = quota.rescued - proposal.rescued.length;
  const wanted = rescues + quota.drowned - proposal.drowned.length;
  const shareOneFate = wanted === size(left) && (rescues === 0 || rescues === wanted);
  if (wanted > 0 && !shareOneFate && colorsIn(left).length > 1) return null;
  const rest = candiesOf(left);
  return {
    ...proposal,
    rescued: [...proposal.rescued, ...rest.slice(0, rescues)],
    drowned: [...proposal.drowned, ...rest.slice(rescues, wanted)],
  };
}

export function sizeOf({ rescued, drowned }: Proposal): number {
  return rescued.length + drowned.length;
}

/** In turns, only the first `picked` candies were anyone's choice. */
export function confirm(proposal: Proposal, picked = sizeOf(proposal)): Action<Lifeboat> {
  const { rescued, drowned, inTurns } = proposal;
  const turns = inTurns && { inTurns, ...(picked < sizeOf(proposal) && { picked }) };
  return { moves: [{ type: 'survivors', rescued, drowned, ...turns }] };
}

/** Adds a candy, and any that must follow. In turns there is nothing to agree on, so the last settles it. */
export function propose(
  view: View,
  proposal: Proposal,
  color: Color,
  fate = nextFate(view, proposal),
): Action<Lifeboat> {
  if (!fate) return confirm(proposal);
  const draft = { ...proposal, [fate]: [...proposal[fate], color] };
  const whole = forcedRest(view, draft);
  return whole && draft.inTurns ? confirm(whole, sizeOf(draft)) : { draft: whole ?? draft };
}

export function pickCandy(
  snapshot: Snapshot<Lifeboat>,
  player: Seat,
  color: Color,
): Action<Lifeboat> {
  const { view } = snapshot;
  if (view.phase === 'survivors') return propose(view, proposalOf(snapshot), color);
  return { moves: [{ type: view.phase as CandyMove['type'], player, color }] };
}

export function withdraw(proposal: Proposal, fate: Fate, color: Color): Action<Lifeboat> {
  const index = proposal[fate].indexOf(color);
  if (index < 0) return { draft: proposal };
  const rest = proposal[fate].filter((_, other) => other !== index);
  return { draft: { ...proposal, [fate]: rest, isChallenged: false } };
}
