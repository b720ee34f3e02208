import { draw, type Random } from './random';

/** Chance for imagined games only: fast, slightly biased, and able to roll the same again. */
export class FastRandom {
  #seed = 0;
  #counter = 0;

  restart(seed: number): void {
    this.#seed = seed;
    this.jumpTo(0);
  }

  /** Two playouts of one seed get the same rolls from here, whatever each has rolled before. */
  jumpTo(place: number): void {
    this.#counter = (Math.imul(this.#seed, 0x2c1b3c6d) + Math.imul(place, 0x632be5ab)) | 0;
  }

  fraction(): number {
    const counter = (this.#counter = (this.#counter + 0x9e3779b9) | 0);
    let word = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return (word >>> 2) / 2 ** 30;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** An index, in proportion to weights that add up to 1. */
  among(shares: readonly number[]): number {
    let left = this.fraction();
    let index = 0;
    while (index < shares.length - 1 && (left -= shares[index]) >= 0) index++;
    // Rounding can run past the last index that has any weight.
    while (index > 0 && shares[index] === 0) index--;
    return index;
  }
}

export function normalized(weights: readonly number[]): number[] {
  const total = weights.reduce((all, weight) => all + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

export interface Search<Option> {
  options: readonly Option[];
  /** The most that it may spend. It is a count and not a time, so that a seeded game repeats. */
  playouts: number;
  /** Guesses at the secrets, once for all the options. */
  imagine(rng: FastRandom): void;
  /** How well one imagined game goes after an option, from 0 to 1. */
  play(option: Option, rng: FastRandom): number;
  /** Added to an option's average: a habit that the playouts must outweigh. */
  leaning?(option: Option): number;
}

/** After every so many imagined games, an option this many standard errors behind is dropped. */
const REVIEW = { every: 40, errors: 3 };

interface Entry<Option> {
  option: Option;
  /** By imagined game, with the leaning. */
  results: number[];
  total: number;
}

function isOutclassed<Option>({ results, total }: Entry<Option>, leader: Entry<Option>): boolean {
  const gap = (leader.total - total) / results.length;
  let squares = 0;
  for (let game = 0; game < results.length; game++)
    squares += (leader.results[game] - results[game] - gap) ** 2;
  // The extra allows for a rare turn of events that no game has shown yet.
  return gap > (REVIEW.errors * Math.sqrt(squares + 0.1)) / results.length;
}

/**
 * The option that does best in imagined games. All options meet the same secrets and the same
 * rolls, and the worse half is dropped at each stage (sequential halving). A clear choice is made
 * without spending the whole budget.
 */
export function bestOption<Option>(search: Search<Option>, random: Random): Option {
  const { options, playouts, imagine, play, leaning } = search;
  const rng = new FastRandom();
  let seed = random(2 ** 30);
  // Starting from a random order settles ties fairly.
  let running = draw(random, options, options.length).map((option): Entry<Option> => ({
    option,
    results: [],
    total: 0,
  }));
  const ranked = (): Entry<Option>[] => running.sort((a, b) => b.total - a.total);
  const stages = Math.ceil(Math.log2(options.length));
  let samples = 0;

  while (running.length > 1) {
    const goal = samples + Math.ceil(playouts / stages / running.length);
    const kept = Math.ceil(running.length / 2);
    while (samples < goal && running.length > 1) {
      rng.restart(++seed);
      imagine(rng);
      for (const entry of running) {
        rng.jumpTo(-1);
        const result = play(entry.option, rng) + (leaning?.(entry.option) ?? 0);
        entry.results.push(result);
        entry.total += result;
      }
      if (++samples % REVIEW.every === 0)
        running = ranked().filter((entry, _, [leader]) => !isOutclassed(entry, leader));
    }
    running = ranked().slice(0, kept);
  }
  return running[0].option;
}
