import { secureRandom } from '../device/entropy';
import type { Action, Moment } from '../engine/director';
import type { Seat } from '../engine/game';
import type { TableSettings } from '../engine/record';
import type { Timer } from '../engine/saved';
import type { Trouble } from '../storage/trouble';
import { isolate } from '../table/names';
import { syncClock } from './clock';
import type { HandOff, Play } from './game-ui';
import type { Keeper } from './keeper';
import { cueOf, isSolo, momentOf, withNote, withProgress, type Cue, type Match } from './match';
import * as steps from './steps';

export type Screen = 'table' | 'privacy' | 'secret' | 'result';

/** Runs one game on the screen: every change is saved, and only then shown. */
export class Session implements Play {
  match: Match;
  /** Why the game is not saved, while it is not. */
  trouble: Trouble | null = $state(null);
  notice: string | null = $state(null);
  isBusy = $state(false);
  readonly keeper: Keeper;

  // Neither is ever stored, so a game always resumes covered.
  #isOpen = $state(false);
  #peeking: Seat | null = $state(null);
  #coverCount = 0;
  #queue: Promise<void> = Promise.resolve();

  readonly cue: Cue = $derived.by(() => cueOf(this.match));
  /** Secrets come out only at the ending, and not in a last pause, where undo still works. */
  readonly moment: Moment = $derived.by(() =>
    momentOf(this.match, this.cue.kind === 'over' ? 'all' : 'table'),
  );
  readonly table: TableSettings = $derived.by(() => this.match.table);
  readonly names: string[];
  readonly isSolo: boolean;

  readonly handOff: HandOff | null = $derived.by(() => {
    const { cue } = this;
    if (this.#peeking !== null) return { kind: 'peek', seat: this.#peeking };
    return cue.kind === 'show' || cue.kind === 'secret' ? cue : null;
  });

  readonly screen: Screen = $derived.by(() => {
    if (this.handOff) return this.#isOpen || this.isSolo ? 'secret' : 'privacy';
    return this.cue.kind === 'over' ? 'result' : 'table';
  });

  constructor(match: Match, keeper: Keeper) {
    this.match = $state.raw(match);
    this.keeper = keeper;
    this.names = match.players.map(({ name }) => isolate(name));
    this.isSolo = isSolo(match);
    this.trouble = keeper.trouble;
  }

  /** Queues a change. `then` runs in the same frame as the change shows. */
  #change(step: (match: Match) => Match, then?: () => void): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      this.isBusy = true;
      try {
        const next = syncClock(steps.settle(step(this.match), secureRandom), Date.now());
        const newer = next === this.match ? null : await this.keeper.save(next);
        this.trouble = this.keeper.trouble;
        this.match = newer ?? next;
        if (newer) this.#catchUp();
        else then?.();
      } catch (error) {
        this.notice =
          error instanceof steps.IllegalMove ? error.message : `That did not work: ${error}`;
      } finally {
        this.isBusy = false;
      }
    });
    return this.#queue;
  }

  #catchUp(): void {
    this.putAway();
    this.notice =
      'This game moved on in another tab, so that tap was not played. This tab has caught up.';
  }

  /** A tap answers the screen that it was made on, so it is dropped if the game has moved since. */
  #tap(step: (match: Match) => Match, then?: () => void): void {
    const seen = this.match;
    const isStale = ({ moves, unseen, progress }: Match): boolean =>
      moves !== seen.moves ||
      unseen !== seen.unseen ||
      progress.draft !== seen.progress.draft ||
      progress.passed !== seen.progress.passed;
    this.notice = null;
    void this.#change((match) => (isStale(match) ? match : step(match)), then);
  }

  /** Plays what a record that stopped at any move still owes. */
  start = (): Promise<void> => this.#change((match) => match);
  retrySave = (): Promise<void> => {
    this.keeper.restore();
    return this.#change((match) => ({ ...match }));
  };

  act = (action: Action): void => this.#tap((match) => steps.act(match, action), this.cover);
  roll = (): void => this.#tap((match) => steps.roll(match, secureRandom));
  resume = (): void => this.#tap((match) => steps.resume(match, true));
  resumeUnasked = (): void => this.#tap((match) => steps.resume(match, false));
  playComputer = (): void => this.#tap((match) => steps.playComputer(match, secureRandom));
  skipComputers = (): void =>
    void this.#change((match) => steps.skipComputers(match, secureRandom));
  actInPrivate = (action: Action): void => this.#tap((match) => steps.actInPrivate(match, action));

  undo = (): void => {
    this.putAway();
    this.#tap(steps.undo);
  };

  setTable = (change: Partial<TableSettings>): void =>
    void this.#change((match) => {
      const next = { ...match, table: { ...match.table, ...change } };
      return 'timerSeconds' in change ? withProgress(next, { clock: null }) : next;
    });

  setTimer = (timer: Timer): void =>
    void this.#change((match) => {
      const { clock } = match.progress;
      return clock ? withProgress(match, { clock: { ...clock, timer } }) : match;
    });

  setEndingStage = (endingStage: number | 'done'): void =>
    void this.#change((match) => withProgress(match, { endingStage }));

  resetPin = (seat: Seat): void => void this.#change((match) => steps.resetPin(match, seat));

  peek = (seat: Seat): void => {
    this.cover();
    this.#peeking = seat;
  };

  /** Lifts the cover. `newPin` is one that the player has just chosen. */
  open = (newPin?: string): void => {
    const { handOff } = this;
    if (!handOff) return;
    const coverCount = this.#coverCount;
    const record = (match: Match): Match => {
      if (coverCount !== this.#coverCount || this.#isOpen) return match;
      const next = newPin ? steps.setPin(match, handOff.seat, newPin) : match;
      if (handOff.kind === 'peek') return withNote(next, 'looked', handOff.seat);
      return handOff.kind === 'show' ? steps.sealed(next) : next;
    };
    void this.#change(record, () => {
      // The page may have been hidden, or the turn undone, while the look was being saved.
      if (coverCount === this.#coverCount) this.#isOpen = true;
    });
  };

  cover = (): void => {
    this.#coverCount += 1;
    this.#isOpen = false;
  };

  putAway = (): void => {
    this.cover();
    this.#peeking = null;
  };

  finishLooking = (): void => {
    if (this.handOff?.kind === 'show') this.#tap(steps.markSeen, this.cover);
    else this.putAway();
  };
}
