import { slices } from '../device/slices';
import type { Random } from '../engine/random';
import { canSkipAhead, computerStep } from '../runner/computers';
import { cueOf, type Match } from '../runner/match';
import { isUnseenPick } from '../runner/steps';
import type { LiveMatch } from './live-match.svelte';
import { askWorker } from './thinker';

/** Computer players alone in an old Duel, with no judges, can go on for thousands of turns. */
const SKIP_TURNS = 100;

/** A long skip shows how far it has come this often. */
const SHOW_EVERY_MS = 400;

/** Plays computer players' turns. They think outside the match's queue, so that no tap waits for them. */
export class Computers {
  #run: Promise<void> | null = $state.raw(null);
  #turnsToSkip = 0;
  #stops = 0;
  readonly #live: LiveMatch;
  readonly #random: Random;

  constructor(live: LiveMatch, random: Random) {
    this.#live = live;
    this.#random = random;
  }

  get isThinking(): boolean {
    return this.#run !== null;
  }

  /** Plays the turn in hand, or a whole run of unseen picks. */
  play = (): Promise<void> =>
    (this.#run ??= this.#playTurns().finally(() => {
      [this.#run, this.#turnsToSkip] = [null, 0];
    }));

  /** Plays on until a person is needed. */
  skip = (): Promise<void> => {
    this.#turnsToSkip = SKIP_TURNS;
    return this.play();
  };

  /** Drops whatever has been thought out and not yet shown. */
  stop = (): void => {
    this.#stops += 1;
  };

  async #playTurns(): Promise<void> {
    const stops = this.#stops;
    const isWanted = (): boolean => stops === this.#stops;
    // Any tap that is still being saved goes first.
    await this.#live.change((match) => match);
    const isCatchingUp = isUnseenPick(this.#live.match);
    const goesOn = (match: Match): boolean =>
      canSkipAhead(cueOf(match)) &&
      (this.#turnsToSkip > 0 || (isCatchingUp && isUnseenPick(match)));
    while ((await this.#playSome(goesOn, isWanted)) && goesOn(this.#live.match));
  }

  /** False if the table has changed anything meanwhile, since the answer may then be out of date. */
  async #playSome(goesOn: (match: Match) => boolean, isWanted: () => boolean): Promise<boolean> {
    const from = this.#live.match;
    const isCurrent = (match: Match): boolean => match === from && isWanted();
    const showAt = performance.now() + SHOW_EVERY_MS;

    let outcome: () => Match;
    try {
      // Gentle players answer on the page, and a long run of them adds up.
      const breathe = slices();
      let match = from;
      while (canSkipAhead(cueOf(match))) {
        match = await computerStep(match, this.#random, askWorker);
        if (cueOf(match).kind === 'computer') this.#turnsToSkip -= 1;
        if (!goesOn(match) || performance.now() >= showAt) break;
        await breathe();
        if (!isCurrent(this.#live.match)) return false;
      }
      outcome = () => match;
    } catch (error) {
      // The queue reports it, as it does a tap that fails.
      outcome = () => {
        throw error;
      };
    }

    if (!isCurrent(this.#live.match)) return false;
    let isPlayed = false;
    await this.#live.change(
      (match) => (isCurrent(match) ? outcome() : match),
      () => (isPlayed = isWanted()),
    );
    return isPlayed;
  }
}
