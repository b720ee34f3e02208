import type { Seat } from '../../engine/game';
import { seatsWith } from '../../engine/lists';
import { type Deal, type Gatecrasher, POINTS, TWO_CRASHERS, type View } from './types';

const TWICE_ROUND_UP_TO = 5;

export function playingSeats({ isPlaying }: View): Seat[] {
  return seatsWith(isPlaying, true);
}

export function mostCrashers(playing: number): number {
  return playing >= TWO_CRASHERS.offeredFrom ? 2 : 1;
}

/** The table's wish, as far as the rules allow it with so many playing. */
export function crasherCount(playing: number, wish?: Gatecrasher['options']['crashers']): number {
  return Math.min(mostCrashers(playing), wish ?? (playing >= TWO_CRASHERS.usualFrom ? 2 : 1));
}

/** Who gives a clue, in order. */
export function speakers({ playing, first }: Deal): Seat[] {
  const start = playing.indexOf(first);
  const lap = [...playing.slice(start), ...playing.slice(0, start)];
  return playing.length <= TWICE_ROUND_UP_TO ? [...lap, ...lap] : lap;
}

/** The rest of this file is for a deal whose gatecrashers are known. */
export function guestsOf({ playing, crashers }: Deal): Seat[] {
  return playing.filter((seat) => !crashers.includes(seat));
}

export function caughtIn({ crashers, accused }: Deal): Seat[] {
  return crashers.filter((seat) => accused?.includes(seat));
}

/** Why a seat scores in a round that is over. */
export function earnings(deal: Deal, seat: Seat): (keyof typeof POINTS)[] {
  const caught = caughtIn(deal);
  if (caught.includes(seat)) return deal.isGuessRight ? ['guessed'] : [];
  if (deal.crashers.includes(seat)) return ['stayed'];
  const isKeptOut = caught.length === deal.crasherCount && !deal.isGuessRight;
  return [
    ...(deal.spotters?.includes(seat) ? ['spotted' as const] : []),
    ...(isKeptOut && deal.playing.includes(seat) ? ['keptOut' as const] : []),
  ];
}
