import { SvelteMap } from 'svelte/reactivity';
import { afterPaint } from '$lib/device/motion';
import { slices } from '$lib/device/slices';
import type { GameModule } from '$lib/engine/director';
import { newMatch, type Setup } from '$lib/runner/match';
import { countPace, type Pace } from '$lib/runner/pace';

const WAIT_FOR_TYPING_MS = 250;
/** As many as one page shows. Older requests are for a table that has since changed. */
const MOST_WAITING = 9;

/** Who the players are makes no difference to a game's length. */
const PERSONAL = ['name', 'id', 'token', 'language', 'guests'];

function keyOf(setup: Setup): string {
  return JSON.stringify(setup, (field, value) => (PERSONAL.includes(field) ? undefined : value));
}

/** How long games would take, simulated one at a time and in slices, to keep the page live. */
export class Estimates {
  readonly #known = new SvelteMap<string, Pace>();
  #waiting: Setup[] = [];
  #isWorking = false;
  readonly #module: GameModule;

  constructor(module: GameModule) {
    this.#module = module;
  }

  /** Null until it is worked out. */
  of(setup: Setup): Pace | null {
    const pace = this.#known.get(keyOf(setup));
    if (pace) return pace;
    const others = this.#waiting.filter((other) => keyOf(other) !== keyOf(setup));
    this.#waiting = [...others, setup].slice(-MOST_WAITING);
    if (!this.#isWorking) void this.#work();
    return null;
  }

  stop = (): void => {
    this.#waiting = [];
  };

  async #work(): Promise<void> {
    this.#isWorking = true;
    await afterPaint();
    await new Promise((wake) => setTimeout(wake, WAIT_FOR_TYPING_MS));
    for (let setup = this.#waiting.at(-1); setup; setup = this.#waiting.at(-1)) {
      const key = keyOf(setup);
      const pace = await this.#simulate(setup);
      this.#waiting = this.#waiting.filter((other) => keyOf(other) !== key);
      if (pace) this.#known.set(key, pace);
    }
    this.#isWorking = false;
  }

  async #simulate(setup: Setup): Promise<Pace | null> {
    const breathe = slices();
    let pace: Pace | null = null;
    for (pace of countPace(newMatch(this.#module, setup))) {
      await breathe();
      if (this.#waiting.length === 0) return null;
    }
    return pace;
  }
}
