import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import { ofType, seatsWhere, sum } from '../../../../engine/lists';
import type { Dance } from '../../battles';
import { DUEL_ROUND, firstRoundOf, stageIndex } from '../../floor';
import { backingOf, sentOffBy } from '../../gallery';
import { totalsOf } from '../../maneuvers';
import { MOST_STALLS } from '../../round';
import type { DanceBattle, Event } from '../../types';
import type { Moment } from '../moment';

export type Act = 'dance' | 'shove' | 'shoved' | 'leave' | 'cheer';

/** A couple as the ballroom shows it. */
export interface Dancer {
  seat: Seat;
  square: number;
  act?: Act;
  /** By partner, for a maneuver that has just been rolled. */
  successes?: boolean[];
  /** This round's points, and those of the whole dance. */
  points?: number;
  total?: number;
}

/** A couple that is out. */
export interface Onlooker {
  seat: Seat;
  backs?: Seat;
  /** `leave` while it is still on its way up. */
  act?: Act;
}

/** Some couples, large and lit, in place of the map. */
export interface Stage {
  /** In dance order. */
  seats: Seat[];
  /** The couple in the spotlight. With none, they share it. */
  star?: Seat;
  /** The couple whose score the star must beat. */
  mark?: Seat;
  /** The star's dice. */
  roll?: Dance & { at: number };
  isRolling?: boolean;
}

export interface Tableau {
  round: number;
  dancers: Dancer[];
  gallery?: Onlooker[];
  stage?: Stage;
  /** True while the last round's edge falls away. */
  isShrinking?: boolean;
  /** How many more rounds with nobody out would bring the judges, once that is near. */
  judgesIn?: number;
}

export function successesIn({ values, dmb, dc }: Dance): boolean[] {
  return totalsOf(values, dmb).map((total) => total >= dc);
}

export function standingOn(squares: (number | null)[]): Dancer[] {
  return squares.flatMap((square, seat) => (square ? { seat, square } : []));
}

/** The couple with the lowest score so far, of those that have danced. */
export function markAmong(seats: Seat[], seen: Event[]): Dance | undefined {
  return ofType(seen, 'danced')
    .filter(({ player }) => seats.includes(player))
    .reduce<Dance | undefined>(
      (low, one) => (low && low.points <= one.points ? low : one),
      undefined,
    );
}

function partIn(event: Event, seat: Seat): Act | undefined {
  if (event.type === 'pushed')
    return event.loser === seat ? 'shoved' : event.player === seat ? 'shove' : undefined;
  if (event.type === 'maneuver' && event.player === seat) return 'dance';
}

function stageOf({ view }: Snapshot<DanceBattle>, moment: Moment): Stage | undefined {
  const { kind, seen, dances } = moment;
  const [{ round, squares }] = ofType(seen, 'round');
  if (kind === 'end') return { seats: view.winners };
  if (kind === 'maneuver' || kind === 'dice') {
    const { seats } = view.heats[0];
    return { seats, star: view.pending[0], mark: markAmong(seats, seen)?.player };
  }
  const [roll] = kind === 'alone' ? [] : dances;
  if (!roll && round < DUEL_ROUND) return undefined;
  // Those who have danced come first, so that nobody changes places as the battle goes on.
  const onSquare = seatsWhere(squares, (square) => square === (roll?.square ?? 1));
  const order = ofType([...seen, ...moment.unseen], 'danced').map(({ player }) => player);
  const waiting = view.round === round ? (view.heats.at(0)?.seats ?? []) : [];
  const seats = [...new Set([...order, ...waiting, ...onSquare])].filter((seat) =>
    onSquare.includes(seat),
  );
  if (!roll) return { seats };
  const rivals = seats.filter((seat) => seat !== roll.player);
  const mark = kind === 'battle' ? undefined : markAmong(rivals, seen)?.player;
  return { seats, star: roll.player, mark, roll, isRolling: kind === 'rolling' };
}

function judgesIn({ view }: Snapshot<DanceBattle>, { kind, seen }: Moment): number | undefined {
  const [{ round }] = ofType(seen, 'round');
  if (!view.rules.judges || !['round', 'maneuver', 'dice'].includes(kind)) return undefined;
  return round === view.round && view.stalls > 0 ? MOST_STALLS - view.stalls : undefined;
}

export function tableauOf(snapshot: Snapshot<DanceBattle>, moment: Moment): Tableau {
  const { view, draft } = snapshot;
  const { kind, seen, unseen, dances } = moment;
  const firstRound = firstRoundOf(view.rules);
  if (kind === 'place') return { round: firstRound, dancers: standingOn(draft?.placed ?? []) };

  const [{ round, squares: began }] = ofType(seen, 'round');
  const squares = [...began];
  for (const { loser, square } of ofType(seen, 'pushed')) squares[loser] = square;
  const gone = seen.flatMap(sentOffBy);
  const last = seen.findLast(({ type }) => type !== 'won' && type !== 'bonus')!;
  const leaving = kind === 'battle' || kind === 'judges' ? sentOffBy(last) : [];

  const dancerAt = ({ seat, square }: Dancer): Dancer => {
    const isOwn = ({ player }: Dance): boolean => player === seat;
    const dance = dances.find(isOwn);
    const toCome = sum(
      ofType(unseen, 'danced')
        .filter(isOwn)
        .map(({ points }) => points),
    );
    const isOnShow =
      kind === 'dance' || kind === 'alone' || (kind === 'battle' && leaving.length === 0);
    const isCheering = kind === 'end' || leaving.length > 0;
    return {
      seat,
      square,
      act: isCheering
        ? 'cheer'
        : kind === 'battle' || kind === 'dice' || kind === 'rolling'
          ? partIn(last, seat)
          : undefined,
      successes: dance && isOnShow ? successesIn(dance) : undefined,
      points: ofType(seen, 'danced').find(isOwn)?.points,
      total: view.couples[seat].total - toCome,
    };
  };
  const out = seatsWhere(squares, (square, seat) => square === null || gone.includes(seat));
  return {
    round,
    dancers: standingOn(squares)
      .filter(({ seat }) => !gone.includes(seat))
      .map(dancerAt),
    gallery: out.map((seat) => ({
      seat,
      backs: backingOf(snapshot, seat)?.target,
      act: leaving.includes(seat) ? 'leave' : undefined,
    })),
    stage: stageOf(snapshot, moment),
    isShrinking:
      kind === 'round' && round > firstRound && stageIndex(round) > stageIndex(round - 1),
    judgesIn: judgesIn(snapshot, moment),
  };
}
