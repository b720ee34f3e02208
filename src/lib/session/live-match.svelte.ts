import { untrack } from 'svelte';
import type { Snapshot } from '../engine/director';
import type { Reason } from '../engine/faults';
import type { Random } from '../engine/random';
import { syncClock } from '../runner/clock';
import { noteCopying } from '../runner/copies';
import { type Match, snapshotFor, turnKey } from '../runner/match';
import { IllegalMove } from '../runner/moves';
import { needsSupply, settle, withSupply } from '../runner/steps';
import type { GameStore } from '../storage/autosave';
import type { StorageProblem } from '../storage/problems';

export interface Surroundings {
  store: GameStore;
  random: Random;
  now(): number;
  /** What the game's chance needs from this device. */
  supply?(table: Snapshot): Promise<unknown>;
}

export type Change = (match: Match) => Match;

export type Notice =
  | { type: 'behind' | 'forked' }
  | { type: 'refused'; reason: Reason }
  | { type: 'failed'; cause: string };

/** The match on screen. Changes queue up, and each is saved before it is shown. */
export class LiveMatch {
  match: Match;
  storageProblem: StorageProblem | null;
  notice: Notice | null = $state.raw(null);
  #queued = $state(0);
  #queue: Promise<void> = Promise.resolve();
  readonly #surroundings: Surroundings;
  readonly #onreplace: () => void;

  /** `onreplace` runs when another tab's version takes the match's place. */
  constructor(match: Match, surroundings: Surroundings, onreplace: () => void) {
    this.match = $state.raw(match);
    this.storageProblem = $state(surroundings.store.problem);
    this.#surroundings = surroundings;
    this.#onreplace = onreplace;
  }

  get isBusy(): boolean {
    return this.#queued > 0;
  }

  /** `then` runs in the same frame as the change shows. */
  change(change: Change, then?: () => void): Promise<void> {
    return this.enqueue(async () => {
      const { random, now, supply } = this.#surroundings;
      let next = settle(change(this.match), random);
      if (supply && needsSupply(next))
        next = withSupply(next, await supply(snapshotFor(next, 'table')), random);
      next = syncClock(next, now());
      if (next === this.match) then?.();
      else await this.#save(next, false, then);
    });
  }

  /** A tap answers the screen that it was made on, so it is dropped if `keyOf` has changed since. */
  tap(change: Change, then?: () => void, keyOf = screenKey): Promise<void> {
    const seen = keyOf(this.match);
    let isStale = false;
    this.notice = null;
    return this.change(
      (match) => {
        isStale = keyOf(match) !== seen;
        return isStale ? match : change(match);
      },
      () => isStale || then?.(),
    );
  }

  saveAgain(): Promise<void> {
    return this.enqueue(() => {
      const isGone = this.storageProblem === 'deleted' || this.storageProblem === 'cleared';
      return this.#save(isGone ? noteCopying(this.match, 'restored') : this.match, true);
    });
  }

  /** The screen is busy until `work` is done, and a notice says if it fails. */
  enqueue(work: () => Promise<void>): Promise<void> {
    untrack(() => (this.#queued += 1));
    this.#queue = this.#queue.then(async () => {
      try {
        await work();
      } catch (error) {
        this.notice =
          error instanceof IllegalMove
            ? { type: 'refused', reason: error.reason }
            : { type: 'failed', cause: String(error) };
      } finally {
        this.#queued -= 1;
      }
    });
    return this.#queue;
  }

  async #save(next: Match, isAsked: boolean, then?: () => void): Promise<void> {
    const { store } = this.#surroundings;
    const result = await store.save(next, isAsked);
    this.storageProblem = store.problem;
    this.match = result.type === 'behind' ? result.match : next;
    if (result.type === 'behind' || result.type === 'forked') this.notice = { type: result.type };
    if (result.type === 'forked') void this.change((match) => noteCopying(match, 'copied'));
    if (result.type === 'behind') this.#onreplace();
    else then?.();
  }
}

function screenKey(match: Match): string {
  return turnKey(match) + JSON.stringify(match.progress.draft);
}
