import type { Action } from '../engine/director';
import type { Seat } from '../engine/game';
import { pick, type Random } from '../engine/random';
import { cueOf, momentOf, type Match } from './match';
import { act, markSeen, playComputer, resume, roll, settle } from './steps';

/** Stands in for the people at the table. */
export type Chooser = (match: Match, seat: Seat, random: Random) => Action;

export const chooseAtRandom: Chooser = (match, seat, random) =>
  pick(random, match.module.director.choices(momentOf(match, seat), seat));

function advance(match: Match, choose: Chooser, random: Random): Match {
  const cue = cueOf(match);
  switch (cue.kind) {
    case 'over':
      return match;
    case 'show':
      return markSeen(match);
    case 'pause':
      return resume(match, true);
    case 'computer':
      return playComputer(match, random);
    default:
      return match.module.game.waiting(match.state).kind === 'chance'
        ? roll(match, random)
        : act(match, choose(match, cue.seat ?? 0, random));
  }
}

/** Plays a game with no screen, yielding it at every point where a screen would show. */
export function* playOut(from: Match, choose: Chooser, random: Random): Generator<Match> {
  let match = settle(from, random);
  yield match;
  while (cueOf(match).kind !== 'over') {
    match = settle(advance(match, choose, random), random);
    yield match;
  }
}
