import type { Seat } from '../../../engine/game';
import { filled, range } from '../../../engine/lists';
import { normalized } from '../../../engine/search';
import { DUEL_ROUND, firstRoundOf, isShielded, neighbors, stepsFrom } from '../floor';
import type { Event, View } from '../types';

/** How strongly each thing about a square draws a couple, and how common that is taken to be. */
export interface StepStyle {
  shield: number;
  /** The chance of having it to oneself. */
  room: number;
  /** A shield next to it, for the round after. */
  shieldNear: number;
  /** It is the square that the couple has stepped to most. */
  home: number;
  prior: number;
}

export const STEP_STYLES: StepStyle[] = [
  { shield: 0, room: 0, shieldNear: 0, home: 0, prior: 0.15 },
  { shield: 4, room: 0, shieldNear: 0, home: 0, prior: 0.2 },
  { shield: 1.5, room: 0, shieldNear: 0, home: 4, prior: 0.2 },
  { shield: 2, room: 6, shieldNear: 1, home: 0, prior: 0.25 },
  { shield: 4, room: 20, shieldNear: 5, home: 0, prior: 0.2 },
];

/** The style that nothing draws. */
export const AIMLESS = 0;

const SQUARES = 17;
// Made at full length, since an array with wide gaps is slow to read.
const knownSteps = filled<number[] | null>((DUEL_ROUND + 1) * SQUARES * SQUARES, null);

/** Where the couples stand, and where each is likely to step. It changes in place. */
export class StepModel {
  /** By seat. A square is 0 for a couple that is out, or one that was not pushed. */
  readonly squares: number[];
  readonly pushedFrom: number[];
  readonly homes: number[];
  /** By round and square. */
  readonly shielded: boolean[][];
  readonly firstRound: number;
  readonly #shieldNear: boolean[][];
  /** By square: the chance that nobody comes, and how many have no choice but to. */
  readonly #empty = new Float64Array(SQUARES);
  readonly #forced = new Int32Array(SQUARES);

  constructor({ couples, rules }: View) {
    const { shields } = rules;
    const byRoundAndSquare = (test: (square: number, round: number) => boolean): boolean[][] =>
      range(DUEL_ROUND).map((round) => range(SQUARES).map((square) => test(square, round)));
    this.firstRound = firstRoundOf(rules);
    this.squares = filled(couples.length, 0);
    this.pushedFrom = filled(couples.length, 0);
    this.homes = filled(couples.length, 0);
    this.shielded = byRoundAndSquare((square, round) => isShielded(shields, square, round));
    this.#shieldNear = byRoundAndSquare((square, round) =>
      this.#stepsFrom(square, 0, round).some((next) => isShielded(shields, next, round + 1)),
    );
  }

  steps(seat: Seat, round: number): number[] {
    return this.#stepsFrom(this.squares[seat], this.pushedFrom[seat], round);
  }

  /** Must come before `shares`, whenever anyone has moved. */
  survey(round: number): void {
    for (let square = 0; square < SQUARES; square++) {
      this.#empty[square] = 1;
      this.#forced[square] = 0;
    }
    for (let seat = 0; seat < this.squares.length; seat++) {
      if (this.squares[seat] === 0) continue;
      const steps = this.steps(seat, round);
      if (steps.length === 1) this.#forced[steps[0]] += 1;
      else {
        const elsewhere = 1 - 1 / steps.length;
        for (let index = 0; index < steps.length; index++) this.#empty[steps[index]] *= elsewhere;
      }
    }
  }

  /** Fills in the chance of each of a couple's steps after a round. */
  shares(seat: Seat, round: number, style: StepStyle, into: number[]): void {
    const steps = this.steps(seat, round);
    const shielded = this.shielded[round + 1];
    const shieldNear = this.#shieldNear[round + 1];
    const elsewhere = 1 - 1 / steps.length;
    let total = 0;
    for (let index = 0; index < steps.length; index++) {
      const square = steps[index];
      const room = this.#forced[square] > 0 ? 0 : this.#empty[square] / elsewhere;
      const draw =
        (shielded[square] ? style.shield + style.room : style.room * room) +
        (shieldNear[square] ? style.shieldNear : 0) +
        (square === this.homes[seat] ? style.home : 0);
      total += into[index] = draw === 0 ? 1 : Math.exp(draw);
    }
    for (let index = 0; index < steps.length; index++) into[index] /= total;
  }

  #stepsFrom(square: number, pushedFrom: number, round: number): number[] {
    return (knownSteps[(round * SQUARES + square) * SQUARES + pushedFrom] ??= stepsFrom(
      square,
      pushedFrom,
      round,
    ));
  }
}

const knownPushes: number[][] = [];

export function pushesFrom(square: number, round: number): number[] {
  return (knownPushes[round * SQUARES + square] ??= neighbors(square, round));
}

/** By seat, the chance of each style, going by the steps taken so far. It also finds their homes. */
export function watchSteps(stepModel: StepModel, events: Event[]): number[][] {
  const { squares, pushedFrom, homes } = stepModel;
  const weights = squares.map(() => STEP_STYLES.map(({ prior }) => prior));
  const visits = squares.map(() => filled(SQUARES, 0));
  const shares: number[] = [];

  function watch(seat: Seat, round: number, square: number): void {
    const steps = stepModel.steps(seat, round);
    for (const [index, style] of STEP_STYLES.entries()) {
      stepModel.shares(seat, round, style, shares);
      weights[seat][index] *= 0.95 * shares[steps.indexOf(square)] + 0.05 / steps.length;
    }
    if (++visits[seat][square] > visits[seat][homes[seat]]) homes[seat] = square;
  }

  for (const event of events) {
    if (event.type === 'eliminated') for (const seat of event.seats) squares[seat] = 0;
    else if (event.type === 'pushed') {
      pushedFrom[event.loser] = squares[event.loser];
      squares[event.loser] = event.square;
    } else if (event.type === 'round' && event.round < DUEL_ROUND) {
      if (event.round > stepModel.firstRound) {
        stepModel.survey(event.round - 1);
        event.squares.forEach((square, seat) => square && watch(seat, event.round - 1, square));
      }
      event.squares.forEach((square, seat) => (squares[seat] = square ?? 0));
      pushedFrom.fill(0);
    }
  }
  return weights.map(normalized);
}
