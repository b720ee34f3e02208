import type { Seat } from '../../engine/game';
import { isSolo } from '../../engine/people';
import { nextHandOff } from '../../runner/computers';
import { openHandOff } from '../../runner/hand-offs';
import { cueOf, type HandOff, type Match } from '../../runner/match';
import { type NewPin, withoutWrongPins, withPin } from '../../runner/pins';
import type { Computers } from '../computers.svelte';
import type { LiveMatch } from '../live-match.svelte';

/** Whose secret is due, and whether its cover is up. That is never stored, so a game resumes covered. */
export class Covers {
  /** Who last lifted a cover, until the device is back on the table. The room has seen who. */
  lastHolder: Seat | null = $state(null);
  #isLifted = $state(false);
  #peeking: Seat | null = $state(null);
  #closings = 0;
  readonly #live: LiveMatch;
  readonly #computers: Computers;

  readonly handOff: HandOff | null = $derived.by(() => {
    if (this.#peeking !== null) return { kind: 'peek', seat: this.#peeking };
    const cue = cueOf(this.#live.match);
    return cue.kind === 'show' || cue.kind === 'secret' ? cue : nextHandOff(this.#live.match);
  });

  constructor(live: LiveMatch, computers: Computers) {
    this.#live = live;
    this.#computers = computers;
  }

  get isOpen(): boolean {
    return this.#isLifted || isSolo(this.#live.match);
  }

  peek = (seat: Seat): void => {
    this.close();
    this.#peeking = seat;
  };

  open = async (newPin?: NewPin): Promise<void> => {
    const { handOff } = this;
    if (!handOff) return;
    // The page may be hidden, or the turn undone, while the look is being saved.
    const closings = this.#closings;
    const isStillWanted = (): boolean => closings === this.#closings && !this.#isLifted;
    const record = (match: Match): Match => {
      if (!isStillWanted()) return match;
      const admitted = withoutWrongPins(match, handOff.seat);
      return openHandOff(newPin ? withPin(admitted, handOff.seat, newPin) : admitted, handOff);
    };
    if (handOff.kind === 'secret' && nextHandOff(this.#live.match)) {
      await this.#computers.play();
      if (cueOf(this.#live.match).kind !== 'secret') return;
    }
    await this.#live.tap(record, () => {
      if (isStillWanted()) [this.#isLifted, this.lastHolder] = [true, handOff.seat];
    });
  };

  close = (): void => {
    this.#closings += 1;
    this.#isLifted = false;
  };

  /** Closes the cover, and ends a look at one's own secrets. */
  putAway = (): void => {
    this.close();
    this.#peeking = null;
  };
}
