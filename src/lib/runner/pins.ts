import type { Seat } from '../engine/game';
import { personKey, seatsHeldWith } from '../engine/people';
import { type HandOff, type Match, withNote, withProgress } from './match';
import { startTimer, type Timer } from './timer';

/** A slip or two costs nothing. From the next wrong try on, each doubles the wait. */
const WRONG_TRIES = { free: 2, firstWaitSeconds: 15, longestWaitSeconds: 900 };

/**
 * What stands between a cover and its secret. A player with no PIN `choose`s one only at their own
 * hand-off. Until then a look is `closed`, or needs a `reset` where an import left the PIN behind.
 */
export type PinStep = 'none' | 'enter' | 'choose' | 'reset' | 'closed';

export interface NewPin {
  digits: string;
  isReset: boolean;
}

export function pinOf(match: Match, seat: Seat): string | undefined {
  return match.progress.pins[personKey(match.players, seat)];
}

export function hasSecrets({ module: { game, director }, state }: Match, seat: Seat): boolean {
  return director.secrets?.has(game.view(state, seat), seat) ?? false;
}

function isHandOffDue({ module, state, unseen }: Match, seat: Seat): boolean {
  const { kind, seats } = module.game.waiting(state);
  return (
    unseen.some((disclosure) => disclosure.seat === seat) ||
    (kind === 'secret' && seats.includes(seat))
  );
}

export function pinStep(match: Match, { kind, seat }: HandOff): PinStep {
  if (!match.preferences.pins) return 'none';
  if (pinOf(match, seat)) return 'enter';
  if (kind !== 'peek') return 'choose';
  const held = seatsHeldWith(match.players, seat);
  const isDue = held.some((one) => isHandOffDue(match, one));
  return held.some((one) => hasSecrets(match, one)) && !isDue ? 'reset' : 'closed';
}

/** What it takes to sit down where the computer plays. Only a seat that a person left is guarded. */
export function seatPinStep(match: Match, seat: Seat): 'none' | 'enter' | 'reset' {
  if (!match.preferences.pins || !match.players[seat].leavers) return 'none';
  return match.progress.pins[seat] ? 'enter' : 'reset';
}

/** A reset and its new PIN are one change, so that no seat is ever left open to claim. */
export function withPin(match: Match, seat: Seat, { digits, isReset }: NewPin): Match {
  const next = withProgress(match, {
    pins: { ...match.progress.pins, [personKey(match.players, seat)]: digits },
  });
  return isReset ? withNote(next, 'pin-reset', seat) : next;
}

export function pinWaitOf(match: Match, seat: Seat): Timer | undefined {
  return match.progress.wrongPins?.[personKey(match.players, seat)]?.wait;
}

export function withWrongPin(match: Match, seat: Seat, now: number): Match {
  const [key, { wrongPins }] = [personKey(match.players, seat), match.progress];
  const { free, firstWaitSeconds, longestWaitSeconds } = WRONG_TRIES;
  const count = (wrongPins?.[key]?.count ?? 0) + 1;
  const seconds = Math.min(longestWaitSeconds, firstWaitSeconds * 2 ** (count - free - 1));
  const wait = count > free ? startTimer(seconds, now) : undefined;
  const next = withProgress(match, { wrongPins: { ...wrongPins, [key]: { count, wait } } });
  return wait ? withNote(next, 'wrong-pins', seat, { numbers: [count] }) : next;
}

/** The right PIN, or a new one, has been entered. */
export function withoutWrongPins(match: Match, seat: Seat): Match {
  const { [personKey(match.players, seat)]: own, ...wrongPins } = match.progress.wrongPins ?? {};
  return own ? withProgress(match, { wrongPins }) : match;
}
