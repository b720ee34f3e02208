import type { Seat } from '../../../engine/game';
import { filled, mean, sum } from '../../../engine/lists';
import { normalized } from '../../../engine/search';
import { soloDcs } from '../bot';
import { maneuversOf, type Prospect, prospects } from '../maneuvers';
import { remaining } from '../round';
import type { Event, View } from '../types';
import { AIMLESS, StepModel, watchSteps } from './step-model';

/** What a tie for lowest is taken to be worth to a rival, beside seeing someone else go out. */
const USUAL_TIE = 0.6;

/** How a couple picks its maneuver in a battle. */
interface ManeuverStyle {
  /** The chance that it answers the score to beat, and does not just follow its habit. */
  answers: number;
  /** By maneuver. */
  habit: number[];
}

/** A maneuver that a couple was seen to pick, with the lowest score then and what each could bring. */
interface SeenPick {
  row: number;
  low: number | null;
  outcomes: Prospect[][];
  /** The host of a party may have made it, so it does not show that the couple takes care. */
  isRoutine: boolean;
}

/** The chances that the couples still to dance all score more than some score, and no less. */
interface LaterCouples {
  more: number;
  noLess: number;
}

/** What a score is worth, given the chance that it is safe. */
export type Stakes = (safe: number, points: number) => number;

const NOBODY: LaterCouples = { more: 1, noLess: 1 };

/** What scoring `points` is worth, with `low` the lowest so far: 1 for safe, and 0 for out. */
function safety(points: number, low: number, { more, noLess }: LaterCouples, tie: number): number {
  if (points > low) return 1;
  return 1 - noLess + tie * (points === low ? noLess : noLess - more);
}

function average(outcome: Prospect[], valueOf: (points: number) => number): number {
  return outcome.reduce((all, { points, chance }) => all + chance * valueOf(points), 0);
}

/** The chance of each maneuver after `counts` picks of each: a few favorites, or no liking at all. */
function habitOf(counts: number[], aimless: number): number[] {
  const favorites = normalized(counts.map((count) => count + 0.7 / counts.length));
  return favorites.map((share) => (1 - aimless) * share + aimless / counts.length);
}

function styleOf(rows: number, picks: SeenPick[], wandering: number): ManeuverStyle {
  const counts = filled(rows, 0);
  let [odds, aimless] = [1, 0.1 + 0.8 * wandering];
  for (const { row, low, outcomes, isRoutine } of picks) {
    const asHabit = habitOf(counts, aimless)[row];
    if (low !== null) {
      const worths = outcomes.map((outcome) =>
        average(outcome, (points) => safety(points, low, NOBODY, USUAL_TIE)),
      );
      const asAnswer = normalized(worths.map((worth) => Math.exp(25 * worth)))[row];
      odds *= (0.9 * asAnswer + 0.1 / rows) / asHabit;
    }
    if (!isRoutine) aimless /= rows * asHabit;
    counts[row] += 1;
  }
  // Whoever picks at random alone is unlikely to take care in a battle.
  odds *= 1 - 0.8 * aimless;
  return { answers: odds / (1 + odds), habit: habitOf(counts, aimless) };
}

/** The odds of any battle as one seat sees them, worked out and not sampled. */
export class BattleOdds {
  readonly #self: Seat;
  readonly #rivals: Seat[];
  /** Every score that a dance can get, rising. Here a score is its index, and one more is "none yet". */
  readonly #scores: number[];
  /** By seat and maneuver. */
  readonly #outcomes: Prospect[][][];
  readonly #styles: ManeuverStyle[];
  readonly #spreads = new Map<number, number[]>();
  readonly #risks = new Map<number, number[]>();
  readonly #usualLater: LaterCouples[] = [];

  /** The `sharp` seats are known to answer the score to beat. */
  constructor(view: View, events: Event[], self: Seat, sharp: Seat[] = [self]) {
    const rows = maneuversOf(view.rules);
    const scores = new Set([0, ...rows.flatMap(({ points }) => [points, 2 * points])]);
    this.#self = self;
    this.#rivals = remaining(view).filter((seat) => seat !== self);
    this.#scores = [...scores].sort((a, b) => a - b);
    // A couple's bonus may have been another when it picked.
    const byDmb: Record<number, Prospect[][]> = {};
    const outcomesAt = (dmb: number): Prospect[][] =>
      (byDmb[dmb] ??= rows.map(({ dc }) =>
        prospects(dmb, dc, view.rules).map(({ points, chance }) => ({
          points: this.#scores.indexOf(points),
          chance,
        })),
      ));
    this.#outcomes = view.couples.map(({ dmb }) => outcomesAt(dmb));

    const picks = view.couples.map((): SeenPick[] => []);
    const lows = new Map<number, number>();
    const routine: Record<number, number[]> = {};
    let isByHost = false;
    for (const event of events) {
      if (event.type === 'maneuver') isByHost = event.byHost === true;
      if (event.type === 'round') lows.clear();
      if (event.type !== 'danced') continue;
      const low = lows.get(event.square) ?? null;
      // What the host picked to finish a round is nobody's habit.
      if (!isByHost)
        picks[event.player].push({
          row: rows.findIndex(({ dc }) => dc === event.dc),
          low,
          outcomes: outcomesAt(event.dmb),
          isRoutine:
            !event.inBattle &&
            (routine[event.dmb] ??= soloDcs(event.dmb, view.rules)).includes(event.dc),
        });
      lows.set(event.square, Math.min(low ?? Infinity, this.#scores.indexOf(event.points)));
    }
    // Whoever steps at random is likely to pick at random.
    const styleOdds = watchSteps(new StepModel(view), events);
    // The latest picks say enough, and an old Duel can run to thousands.
    this.#styles = picks.map((own, seat) =>
      styleOf(rows.length, own.slice(-20), styleOdds[seat][AIMLESS]),
    );
    for (const seat of sharp) this.#styles[seat].answers = 1;
  }

  /** By maneuver: its worth to the seat, with `earlier` points scored and `later` still to dance. */
  worths(
    earlier: number[],
    later: Seat[],
    tie: number,
    valueOf: Stakes = (safe) => safe,
  ): number[] {
    const low = Math.min(this.#scores.length, ...earlier.map((one) => this.#scores.indexOf(one)));
    // Above a tie that already stands, nobody is out either.
    const isTied = tie > 0 && earlier.filter((one) => one === this.#scores[low]).length > 1;
    const byScore = this.#scores.map((_, own) => {
      const score = isTied ? Math.min(own, low) : own;
      const couples = later.map((seat, turn) =>
        this.#laterCouple(seat, score, later.length - 1 - turn),
      );
      const rest = couples.reduce(
        (all, one) => ({ more: all.more * one.more, noLess: all.noLess * one.noLess }),
        NOBODY,
      );
      return valueOf(safety(score, low, rest, tie), this.#scores[own]);
    });
    return this.#outcomes[this.#self].map((outcome) => average(outcome, (score) => byScore[score]));
  }

  /** For couples in dance order: the chance that each is lowest, and alone in that. */
  risks(seats: Seat[]): number[] {
    // Past twelve couples the keys round off, so crowds that differ only at the end share odds.
    let key = 0;
    for (const seat of seats) key = key * 17 + seat + 1;
    const known = this.#risks.get(key);
    if (known?.length === seats.length) return known;

    const none = this.#scores.length;
    const risks = filled(seats.length, 0);
    const lows = filled(none + 1, 0);
    lows[none] = 1;
    // By couple and score: the chance that it alone holds that lowest score so far.
    const holders: number[][] = [];
    for (let turn = 0; turn < seats.length; turn++) {
      const seat = seats[turn];
      const held = filled(none, 0);
      for (let low = 0; low <= none; low++) {
        const chance = lows[low];
        if (chance === 0) continue;
        const spread = this.#spread(seat, low, seats.length - 1 - turn);
        let under = 0;
        for (let score = 0; score < low; score++) {
          held[score] += chance * spread[score];
          lows[score] += chance * spread[score];
          under += spread[score];
        }
        lows[low] -= chance * under;
        if (low === none) continue;
        const above = 1 - under - spread[low];
        for (let earlier = 0; earlier < turn; earlier++) holders[earlier][low] *= above;
      }
      holders.push(held);
    }
    holders.forEach((held, turn) => (risks[turn] = Math.max(0, sum(held))));
    this.#risks.set(key, risks);
    return risks;
  }

  #laterCouple(seat: Seat, score: number, later: number): LaterCouples {
    const spread = this.#spread(seat, score, later);
    const more = sum(spread.slice(score + 1));
    return { more, noLess: more + spread[score] };
  }

  /** One rival like the table's average, dancing last. */
  #usualCouple(score: number): LaterCouples {
    if (this.#usualLater[score]) return this.#usualLater[score];
    const couples = this.#rivals.map((seat) => this.#laterCouple(seat, score, 0));
    return (this.#usualLater[score] = {
      more: mean(couples.map(({ more }) => more)),
      noLess: mean(couples.map(({ noLess }) => noLess)),
    });
  }

  /** By score: the chance that a couple gets it, facing `low` with `later` couples still to dance. */
  #spread(seat: Seat, low: number, later: number): number[] {
    const key = (low * 16 + later) * 16 + seat;
    return this.#spreads.get(key) ?? this.#newSpread(key, seat, low, later);
  }

  #newSpread(key: number, seat: Seat, low: number, later: number): number[] {
    const outcomes = this.#outcomes[seat];
    const { answers, habit } = this.#styles[seat];
    const byScore = this.#scores.map((_, score) => {
      if (later === 0 || score > low) return safety(score, low, NOBODY, USUAL_TIE);
      const { more, noLess } = this.#usualCouple(score);
      return safety(score, low, { more: more ** later, noLess: noLess ** later }, USUAL_TIE);
    });
    const worths = outcomes.map((outcome) => average(outcome, (score) => byScore[score]));
    const answer = worths.indexOf(Math.max(...worths));
    const spread = filled(this.#scores.length, 0);
    for (const [row, outcome] of outcomes.entries()) {
      const share = (1 - answers) * habit[row] + (row === answer ? answers : 0);
      for (const { points, chance } of outcome) spread[points] += share * chance;
    }
    this.#spreads.set(key, spread);
    return spread;
  }
}
