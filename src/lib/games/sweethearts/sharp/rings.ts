import type { Seat } from '../../../engine/game';
import { filled, range } from '../../../engine/lists';
import type { FastRandom } from '../../../engine/search';

const lowest = (set: number): number => 31 - Math.clz32(set & -set);

/**
 * The rings that a blind date may have dealt. Each is as likely as the product of its links, so
 * what is learned of one player tells of all the others.
 */
export class Rings {
  readonly #links: number[][];
  /** A ring is a path from `first` through all of `between` to `last`, and back. */
  readonly #first: Seat;
  readonly #last: Seat;
  readonly #between: Seat[];
  /** By the set still to be visited and the place in `between`: the weight of all ways to finish. */
  readonly #onward: Float64Array;

  /** `links` is by lover and beloved. One that is known for sure makes for half the work. */
  constructor(links: number[][], known?: { lover: Seat; beloved: Seat }) {
    const [first, last] = [known?.beloved ?? 0, known?.lover ?? 0];
    const between = range(links.length).filter((seat) => seat !== first && seat !== last);
    const size = between.length;
    this.#links = links;
    this.#first = first;
    this.#last = last;
    this.#between = between;
    this.#onward = new Float64Array(size << size);
    const all = (1 << size) - 1;
    for (let left = 0; left < all; left++)
      for (let visited = all & ~left; visited; visited &= visited - 1) {
        const place = lowest(visited);
        this.#onward[left * size + place] = this.#weightFrom(between[place], left);
      }
  }

  #weightVia(lover: Seat, left: number, next: number): number {
    const between = this.#between;
    const rest = this.#onward[(left ^ (1 << next)) * between.length + next];
    return this.#links[lover][between[next]] * rest;
  }

  #weightFrom(lover: Seat, left: number): number {
    if (left === 0) return this.#links[lover][this.#last];
    let weight = 0;
    for (let rest = left; rest; rest &= rest - 1)
      weight += this.#weightVia(lover, left, lowest(rest));
    return weight;
  }

  /** Writes one ring into `sweethearts`, in proportion to how likely it is. */
  draw(sweethearts: Seat[], rng: FastRandom): void {
    sweethearts[this.#last] = this.#first;
    let lover = this.#first;
    for (let left = (1 << this.#between.length) - 1; left;) {
      let share = rng.fraction() * this.#weightFrom(lover, left);
      let rest = left;
      while (rest & (rest - 1) && (share -= this.#weightVia(lover, left, lowest(rest))) >= 0)
        rest &= rest - 1;
      left ^= 1 << lowest(rest);
      lover = sweethearts[lover] = this.#between[lowest(rest)];
    }
    sweethearts[lover] = this.#last;
  }

  /** By lover and beloved: the share of so many draws that has that link. */
  chances(draws: number, rng: FastRandom): number[][] {
    const seats = this.#links.length;
    const chances = range(seats).map(() => filled(seats, 0));
    const ring = filled(seats, 0);
    for (let count = 0; count < draws; count++) {
      this.draw(ring, rng);
      ring.forEach((beloved, lover) => (chances[lover][beloved] += 1 / draws));
    }
    return chances;
  }
}
