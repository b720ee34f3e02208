import type { Seat } from '../../../engine/game';
import { filled } from '../../../engine/lists';
import type { FastRandom } from '../../../engine/search';
import { DUEL_ROUND } from '../floor';
import type { Prospect } from '../maneuvers';
import type { Event, Heat, MoveOf, View } from '../types';
import { BattleOdds } from './battle-odds';
import { usualDance } from './standing';
import { StepModel, type StepStyle, STEP_STYLES, pushesFrom, watchSteps } from './step-model';

/** While the Duel is far off, a step tells on this many rounds, and the rest would only be noise. */
const HORIZON = 3;

/** The round after which a playout from `round` goes to the Duel. */
export function horizonOf(round: number): number {
  return round + HORIZON < DUEL_ROUND - 2 ? round + HORIZON : DUEL_ROUND - 1;
}

/** A battle is one draw from its odds, with no maneuvers or dice. Its loser is -1 after a tie. */
type ImaginedMove =
  MoveOf<'step'> | { type: 'push'; square: number } | (Heat & { type: 'battle'; loser: Seat });

/**
 * Plays the rest of a dance on a mutable copy of the rules, since `apply` is too slow for thousands
 * of games. The thinker never goes out: each battle instead multiplies its chance of still being
 * there, so that one playout is worth many.
 * A change to the rules belongs here too: `tests/sharp-dance-battle.test.js` compares the two.
 */
export class Simulation {
  /** Hears each move before it is made, so that a test can put it to the real rules. */
  onMove?: (move: ImaginedMove) => void;
  readonly stepModel: StepModel;
  /** By seat. They are kept up only with the leader last, where they set the order. */
  readonly totals: number[];
  readonly #view: View;
  readonly #self: Seat;
  readonly #odds: BattleOdds;
  readonly #styleOdds: number[][];
  readonly #styles: StepStyle[];
  readonly #dances: Prospect[][];
  readonly #entered: number[];
  readonly #picks: number[];
  readonly #shares = filled(8, 0.5);
  /** By square: how many rivals are expected there. */
  readonly #crowd = filled(17, 0.5);
  #entries = 0;
  #survival = 1;

  constructor(view: View, events: Event[], self: Seat) {
    this.#view = view;
    this.#self = self;
    this.#odds = new BattleOdds(view, events, self);
    this.stepModel = new StepModel(view);
    this.#styleOdds = watchSteps(this.stepModel, events);
    this.#styles = filled(view.couples.length, STEP_STYLES[0]);
    this.totals = filled(view.couples.length, 0);
    this.#dances = view.rules.leaderLast
      ? view.couples.map((_, seat) => usualDance(view, seat))
      : [];
    this.#entered = filled(view.couples.length, 0);
    this.#picks = filled(view.couples.length, 0);
  }

  imagine(rng: FastRandom): void {
    for (let seat = 0; seat < this.#styles.length; seat++)
      this.#styles[seat] = STEP_STYLES[rng.among(this.#styleOdds[seat])];
  }

  /** The chance of winning after stepping to `square`. */
  afterStep(square: number, rng: FastRandom): number {
    this.#restart();
    return this.#playOn(square, rng);
  }

  afterPush(loser: Seat, square: number, rng: FastRandom): number {
    const { heats, round } = this.#view;
    this.#restart();
    this.#push(loser, square);
    for (const { seats, square: where } of heats.slice(1)) this.#battle(seats, where, round, rng);
    for (const { seats } of heats.slice(1)) for (const seat of seats) this.#score(seat, rng);
    return this.#playOn(0, rng);
  }

  #restart(): void {
    const { squares, pushedFrom } = this.stepModel;
    const { couples } = this.#view;
    for (let seat = 0; seat < couples.length; seat++) {
      const couple = couples[seat];
      squares[seat] = couple.outInRound === null ? couple.square : 0;
      pushedFrom[seat] = couple.pushedFrom ?? 0;
      this.#entered[seat] = couple.entered;
      this.totals[seat] = this.#view.rules.leaderLast ? couple.total : 0;
    }
    this.#entries = 1000;
    this.#survival = 1;
  }

  #playOn(firstStep: number, rng: FastRandom): number {
    const { squares } = this.stepModel;
    const horizon = horizonOf(this.#view.round);
    const isCutShort = horizon < DUEL_ROUND - 1;
    for (let round = this.#view.round; round < horizon; round++) {
      rng.jumpTo(2 * round);
      this.#step(round, round === this.#view.round ? firstStep : 0, rng);
      rng.jumpTo(2 * round + 1);
      this.#danceRound(round + 1, rng);
      rng.jumpTo(-2 - round);
      for (let seat = 0; seat < this.#dances.length; seat++) this.#score(seat, rng);
    }
    for (let seat = 0; seat < squares.length; seat++) {
      if (isCutShort || squares[seat] > 1) this.#entered[seat] = ++this.#entries;
      this.#picks[seat] = Math.min(1, squares[seat]);
    }
    rng.jumpTo(2 * DUEL_ROUND);
    return this.#duel(this.#heatOn(1), rng);
  }

  #step(round: number, ownStep: number, rng: FastRandom): void {
    const stepModel = this.stepModel;
    const { squares, pushedFrom } = stepModel;
    const picks = this.#picks;
    const shares = this.#shares;
    const crowd = this.#crowd;
    stepModel.survey(round);
    for (let square = 0; square < crowd.length; square++) crowd[square] = 0;
    for (let seat = 0; seat < squares.length; seat++) {
      let left = rng.fraction();
      picks[seat] = 0;
      if (squares[seat] === 0 || seat === this.#self) continue;
      const steps = stepModel.steps(seat, round);
      stepModel.shares(seat, round, this.#styles[seat], shares);
      for (let index = 0; index < steps.length; index++) {
        crowd[steps[index]] += shares[index];
        if (left >= 0) picks[seat] = steps[index];
        left -= shares[index];
      }
    }
    picks[this.#self] = ownStep || this.#quietestStep(round, rng);
    for (let turn = 0; turn < squares.length; turn++) {
      const seat = (round - stepModel.firstRound + turn) % squares.length;
      if (picks[seat]) this.onMove?.({ type: 'step', player: seat, square: picks[seat] });
      squares[seat] = picks[seat];
      pushedFrom[seat] = 0;
      this.#entered[seat] = ++this.#entries;
    }
  }

  #score(seat: Seat, rng: FastRandom): void {
    if (!this.#view.rules.leaderLast) return;
    const dance = this.#dances[seat];
    const roll = rng.fraction();
    const successes = Number(roll >= dance[0].chance) + Number(roll >= 1 - dance[2].chance);
    this.totals[seat] += dance[successes].points;
  }

  #quietestStep(round: number, rng: FastRandom): number {
    const shielded = this.stepModel.shielded[round + 1];
    let best = 0;
    let least = Infinity;
    for (const square of this.stepModel.steps(this.#self, round)) {
      // Whoever is on square 1 before the Duel must dance first in it.
      const isEarly = square === 1 && round === DUEL_ROUND - 2 && !this.#view.rules.leaderLast;
      const crowd = shielded[square] ? 0 : this.#crowd[square] + (isEarly ? 0.4 : 0.05);
      const danger = crowd + 0.1 * rng.fraction();
      if (danger >= least) continue;
      best = square;
      least = danger;
    }
    return best;
  }

  #danceRound(round: number, rng: FastRandom): void {
    let taken = 0;
    let shared = 0;
    for (let seat = 0; seat < this.#picks.length; seat++) {
      const square = this.#picks[seat];
      shared |= taken & (1 << square);
      taken |= 1 << square;
    }
    for (let square = 1; shared >> square; square++)
      if (shared & (1 << square)) this.#battle(this.#heatOn(square), square, round, rng);
  }

  /** Those who picked a square, in dance order. */
  #heatOn(square: number): Seat[] {
    const { couples } = this.#view;
    const seats: Seat[] = [];
    for (let seat = 0; seat < couples.length; seat++) {
      if (this.#picks[seat] !== square) continue;
      let place = seats.length;
      for (; place > 0; place--) {
        const other = seats[place - 1];
        const lead =
          couples[other].dmb - couples[seat].dmb || this.totals[seat] - this.totals[other];
        if ((lead || this.#entered[seat] - this.#entered[other]) > 0) break;
        seats[place] = other;
      }
      seats[place] = seat;
    }
    return seats;
  }

  #battle(seats: Seat[], square: number, round: number, rng: FastRandom): void {
    if (seats.length < 2) return;
    const risks = this.#odds.risks(seats);
    if (this.stepModel.shielded[round][square]) {
      const loser = this.#drawLoser(seats, risks, rng.fraction(), -1);
      this.onMove?.({ type: 'battle', square, seats, loser });
      const pushes = pushesFrom(square, round);
      if (loser >= 0) this.#push(loser, pushes[rng.below(pushes.length)]);
      return;
    }
    const safe = seats.includes(this.#self) ? 1 - risks[seats.indexOf(this.#self)] : 1;
    const loser = this.#drawLoser(seats, risks, rng.fraction() * safe, this.#self);
    this.onMove?.({ type: 'battle', square, seats, loser });
    this.#survival *= safe;
    if (loser >= 0) this.stepModel.squares[loser] = 0;
  }

  /** The order is taken to last, and a tie to be danced again. The judges and sudden death only cut that short. */
  #duel(seats: Seat[], rng: FastRandom): number {
    while (seats.length > 1) {
      const risks = this.#odds.risks(seats);
      let decisive = 0;
      for (const risk of risks) decisive += risk;
      const rivals = decisive - risks[seats.indexOf(this.#self)];
      if (decisive < 1e-9) return this.#survival / seats.length;
      const loser = this.#drawLoser(seats, risks, rng.fraction() * rivals, this.#self);
      if (loser < 0) return 0;
      this.onMove?.({ type: 'battle', square: 1, seats, loser });
      this.#survival *= rivals / decisive;
      seats.splice(seats.indexOf(loser), 1);
    }
    return this.#survival;
  }

  /** -1 for a tie. */
  #drawLoser(seats: Seat[], risks: number[], roll: number, spared: Seat): Seat {
    let left = roll;
    for (let turn = 0; turn < seats.length; turn++)
      if (seats[turn] !== spared && (left -= risks[turn]) < 0) return seats[turn];
    return -1;
  }

  #push(loser: Seat, square: number): void {
    const { squares, pushedFrom } = this.stepModel;
    this.onMove?.({ type: 'push', square });
    pushedFrom[loser] = squares[loser];
    squares[loser] = square;
    this.#entered[loser] = ++this.#entries;
  }
}
