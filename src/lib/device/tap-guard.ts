export const GUARD_MS = 400;

/**
 * Decides whether a click on a cover is meant. It is not if the press began too soon after the
 * cover appeared or after another press, so a burst of taps never opens it, however long.
 */
export class TapGuard {
  #quietSince: number;
  #isPressMeant: boolean | null = null;

  constructor(shownAt: number) {
    this.#quietSince = shownAt;
  }

  isArmed(now: number): boolean {
    return now - this.#quietSince >= GUARD_MS;
  }

  /** `isExtra` is a second finger, or a key that repeats because it is held. */
  press(now: number, isExtra: boolean): void {
    this.#isPressMeant = !isExtra && this.isArmed(now);
    this.#quietSince = now;
  }

  /** A finger or key that went down before the cover appeared has only now come up. */
  release(now: number): void {
    if (this.#isPressMeant === null) this.#quietSince = now;
  }

  /** A screen reader clicks with no press before it. */
  click(now: number): boolean {
    const isMeant = this.#isPressMeant ?? this.isArmed(now);
    this.#isPressMeant = null;
    this.#quietSince = now;
    return isMeant;
  }
}
