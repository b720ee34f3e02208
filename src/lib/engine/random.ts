/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WORD = 2 ** 32;

/** Turns 32-bit words into bounded numbers, dropping the words that would bias a remainder. */
export function fromWords(nextWord: () => number): Random {
  return (bound) => {
    const limit = WORD - (WORD % bound);
    for (;;) {
      const word = nextWord();
      if (word < limit) return word % bound;
    }
  };
}

/** A repeatable source for tests and benchmarks: a counter put through an integer hash. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return fromWords(() => {
    counter = (counter + 0x9e3779b9) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return (word ^ (word >>> 15)) >>> 0;
  });
}

export function rollDie(random: Random, sides: number): number {
  return random(sides) + 1;
}

export function fraction(random: Random): number {
  return random(WORD) / WORD;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random(items.length)];
}

/** Draws `count` items without replacement. */
export function draw<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)[0]);
}

/** Picks the best item after adding up to `noise` to each value, so close calls vary. */
export function pickBest<Item>(
  random: Random,
  items: readonly Item[],
  valueOf: (item: Item) => number,
  noise: number,
): Item {
  const values = items.map((item) => valueOf(item) + fraction(random) * noise);
  return items[values.indexOf(Math.max(...values))];
}
