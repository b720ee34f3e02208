import type { Action, Snapshot } from '../engine/director';
import type { Seat } from '../engine/game';
import { type Random, seededRandom } from '../engine/random';
import { isSolo } from '../engine/people';
import { peopleToAsk } from './hand-offs';
import { type Cue, cueOf, type HandOff, type Match, snapshotFor } from './match';
import {
  isUnseenPick,
  needsThought,
  playComputer,
  resume,
  settle,
  withComputerAction,
} from './steps';

/** True while nothing is in hand but computer players' play. */
export function canSkipAhead(cue: Cue): boolean {
  return cue.kind === 'computer' || (cue.kind === 'pause' && Boolean(cue.pause.isSkippable));
}

/** All that a sharp player gets to think with. */
export interface Question {
  game: string;
  snapshot: Snapshot;
  seat: Seat;
  seed: number;
}

/** Has a question answered elsewhere. Null if that fails. */
export type Ask = (question: Question) => Promise<Action | null>;

/** Plays one step that `canSkipAhead`. A question that gets no answer is thought out here, to the same end. */
export async function computerStep(match: Match, random: Random, ask: Ask): Promise<Match> {
  const cue = cueOf(match);
  if (cue.kind !== 'computer') return settle(resume(match, false), random);
  const { seat } = cue;
  if (!needsThought(match, seat)) return settle(playComputer(match, random), random);
  const seed = random(2 ** 32);
  const action = await ask({ game: match.game, snapshot: snapshotFor(match, seat), seat, seed });
  const next = action ? withComputerAction(match, action) : playComputer(match, seededRandom(seed));
  return settle(next, random);
}

/** The hand-off that waits only for unseen picks. Its cover can go up while they are thought out. */
export function nextHandOff(match: Match): HandOff | null {
  if (!isUnseenPick(match) || isSolo(match)) return null;
  const snapshot = snapshotFor(match, 'table');
  const seat = snapshot.waiting.seats.find((one) => !match.players[one].computer);
  return seat === undefined || match.module.director.secrets?.isAloud?.(snapshot)
    ? null
    : { kind: 'secret', seat };
}

/** How many more covers are known to follow this one before the device goes back to the table. */
export function coversAfter(match: Match, { kind }: HandOff): number | null {
  if (kind === 'peek') return null;
  if (kind === 'secret') return peopleToAsk(match) - 1;
  const seen = { ...match, unseen: [] };
  const isChoiceNext = cueOf(seen).kind === 'secret' || nextHandOff(seen) !== null;
  return match.unseen.length - 1 + (isChoiceNext ? peopleToAsk(match) : 0);
}
