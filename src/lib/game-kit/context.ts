import { createContext } from 'svelte';
import type { Timer } from '../runner/timer';

/** The hint for the step in hand, or null once its reader has been through that step. */
export const [getHint, setHint] = createContext<() => string | null>();

/** How the host is moving the game on. */
export interface Pacing {
  /** The beat that is running, and about how long it lasts. */
  readonly beat: { ms: number } | null;
  /** How far a count of three has come. */
  readonly count: number;
  /** Starts a count of three that a reload or an undo has stopped. Null unless one is waiting. */
  readonly startCount: (() => void) | null;
  /** True from when the round's time runs out until the next turn. */
  readonly isTimeUp: boolean;
  /** The director's talk clock, while it runs. The game's own scene shows it. */
  readonly talkClock: { timer: Timer; onchange(timer: Timer): void } | null;
}

export const [getPacing, setPacing] = createContext<Pacing>();
