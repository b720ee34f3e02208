import type { Beat } from '../engine/director';
import { isSolo } from '../engine/people';
import { cueOf, type Match, snapshotFor } from './match';

/** How long the host leaves the room to itself, on top of a beat. One person alone is no room. */
export function talkSecondsOf(match: Match): number {
  const cue = cueOf(match);
  return (cue.kind === 'pause' && !isSolo(match) && cue.pause.talkSeconds) || 0;
}

/** How the host goes on from here by itself, or null where the game waits for someone. */
export function beatOf(match: Match): Beat | null {
  const cue = cueOf(match);
  if (cue.kind === 'pause') return cue.pause.endsBy ?? null;
  const isRoll = cue.kind === 'table' && match.module.game.waiting(match.state).kind === 'chance';
  if (!isRoll || match.preferences.realDice || match.module.director.standInSupply) return null;
  return match.module.director.dice?.isSetByHand?.(snapshotFor(match, 'table')) ? null : 'beat';
}
