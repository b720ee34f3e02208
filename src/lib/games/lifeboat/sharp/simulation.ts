import type { Seat } from '../../../engine/game';
import { filled } from '../../../engine/lists';
import type { FastRandom } from '../../../engine/search';
import { BOARDERS, DROWNED, RESCUED, WORKERS } from '../types';
import { BOARD, DROWN, LAST, COLORS_IN, OVERBOARD, Piles, RESCUE, WORK } from './piles';
import { careful, steadiness, type Style } from './styles';

/** Where the real game stands. */
export interface StartingPoint {
  piles: Piles;
  step: number;
  /** Turns taken in the step. Drownings count on from the rescues. */
  turns: number;
  first: Seat;
  /** Candies in the water, with those that this round's survivors have taken so far. */
  afloat: number;
  drawn: number;
  blindWorkers: boolean;
  tieBreak: boolean;
  /** By seat and color: the loafers and last picks eaten so far. */
  meals: number[][];
}

function total(counts: number[]): number {
  let all = 0;
  for (let color = 0; color < counts.length; color++) all += counts[color];
  return all;
}

function isSecond(boat: number[], own: number): boolean {
  const mine = boat[own];
  let above = -1;
  let isAhead = false;
  for (let color = 0; color < boat.length; color++) {
    const count = boat[color];
    if (count < mine) isAhead = true;
    else if (count > mine) {
      if (above >= 0 && above !== count) return false;
      above = count;
    }
  }
  return above >= 0 || !isAhead;
}

/** `ownEaten` is by color, and all zeros without the tie-break. */
function shareOfWin(boat: number[], ownEaten: number[], own: number): number {
  if (!isSecond(boat, own)) return 0;
  let winners = 0;
  for (let color = 0; color < boat.length; color++) {
    if (boat[color] !== boat[own]) continue;
    if (ownEaten[color] > ownEaten[own]) return 0;
    if (ownEaten[color] === ownEaten[own]) winners += 1;
  }
  return 1 / winners;
}

/**
 * Plays the rest of a voyage on a mutable copy of the rules, since `apply` is too slow for thousands
 * of games. A change to the rules belongs here too: `tests/sharp-lifeboat.test.js` compares the two.
 */
export class Simulation {
  /** By seat. */
  owners: number[] = [];
  styles: Style[] = [];
  readonly piles: Piles;
  readonly #from: StartingPoint;
  readonly #seats: number;
  /** By color: how many its owner has eaten, where that breaks a tie. */
  readonly #ownEaten: number[];
  #first = 0;

  constructor(from: StartingPoint) {
    this.#from = from;
    this.#seats = from.piles.water.length;
    this.piles = new Piles(from.piles.water);
    this.#ownEaten = filled(this.#seats, 0);
  }

  /** The share of the win that `seat` gets after picking `color`. */
  play(seat: Seat, color: number, rng: FastRandom): number {
    const { piles } = this;
    const seats = this.#seats;
    let { step, turns, afloat } = this.#from;
    this.#first = this.#from.first;
    piles.copy(this.#from.piles);
    if (this.#from.tieBreak)
      for (let eater = 0; eater < seats; eater++)
        this.#ownEaten[this.owners[eater]] = this.#from.meals[eater][this.owners[eater]];
    this.#pick(step, this.owners[seat], color);
    turns += 1;

    if (step === BOARD) {
      this.#pickInTurns(BOARD, turns, BOARDERS * seats, rng);
      piles.beginRound();
      afloat = total(piles.water);
      turns = 0;
    }
    while (step !== LAST) {
      if (step <= WORK) this.#pickInTurns(WORK, turns, WORKERS * seats, rng);
      if (step <= OVERBOARD) this.#pickInTurns(OVERBOARD, step < OVERBOARD ? 0 : turns, seats, rng);
      const rescues = Math.min(afloat, RESCUED * seats);
      const picks = Math.min(afloat, (RESCUED + DROWNED) * seats);
      if (step < RESCUE) turns = 0;
      this.#pickInTurns(RESCUE, turns, rescues, rng);
      this.#pickInTurns(DROWN, Math.max(turns, rescues), picks, rng);
      for (let eaten = 0; eaten < seats; eaten++) piles.move(LAST, this.#blindly(LAST, rng));
      piles.beginRound();
      this.#first += 1;
      afloat -= picks;
      step = afloat > 0 ? WORK : LAST;
      turns = 0;
    }
    this.#pickInTurns(LAST, turns, seats, rng);
    return shareOfWin(piles.boat, this.#ownEaten, this.owners[seat]);
  }

  #pick(step: number, own: number, color: number): void {
    this.piles.move(step, color);
    if (color === own && this.#from.tieBreak && (step === OVERBOARD || step === LAST))
      this.#ownEaten[own] += 1;
  }

  #pickInTurns(step: number, from: number, to: number, rng: FastRandom): void {
    const { piles } = this;
    const waterShare = total(piles.water) / this.#from.drawn;
    for (let turn = from; turn < to; turn++) {
      if (step === WORK && this.#from.blindWorkers) {
        piles.move(step, this.#blindly(step, rng));
        continue;
      }
      const seat = (this.#first + turn) % this.#seats;
      const style = this.styles[seat];
      const own = this.owners[seat];
      const there = piles.available(step);
      let wanted = 0;
      if (rng.fraction() < steadiness(style, waterShare)) {
        const isDecisive = step === LAST && turn === to - 1 && style.plan === careful;
        wanted = isDecisive ? this.#winningPicks(own, there) : style.plan(piles, own, step, there);
      }
      const colors = COLORS_IN[wanted || there];
      this.#pick(step, own, colors[rng.below(colors.length)]);
    }
  }

  #winningPicks(own: number, there: number): number {
    const { boat } = this.piles;
    let best = 0;
    let picks = 0;
    for (const color of COLORS_IN[there]) {
      const credit = color === own && this.#from.tieBreak ? 1 : 0;
      boat[color] -= 1;
      this.#ownEaten[own] += credit;
      const share = shareOfWin(boat, this.#ownEaten, own);
      this.#ownEaten[own] -= credit;
      boat[color] += 1;
      if (share > best) picks = 0;
      if (share >= best) picks |= 1 << color;
      best = Math.max(best, share);
    }
    return picks;
  }

  #blindly(step: number, rng: FastRandom): number {
    const source = this.piles.source(step);
    let candy = rng.below(total(source));
    let color = 0;
    while ((candy -= source[color]) >= 0) color++;
    return color;
  }
}
