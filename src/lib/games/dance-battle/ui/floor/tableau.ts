import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import { ofType } from '../../../../engine/lists';
import { type Dance, isSettlement, roundOf } from '../../battles';
import { DUEL_ROUND, firstRoundOf, stageIndex } from '../../floor';
import { backingOf, sentOffBy } from '../../gallery';
import { totalsOf } from '../../maneuvers';
import type { DanceBattle, Event, View } from '../../types';
import { judgesIn, type Moment } from '../moment';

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
  /** The star's dice, or null while they wait to be thrown. */
  roll?: (Dance & { at: number }) | null;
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

/** The square whose couples have the stage. With none, the map shows. */
function squareOnStage(view: View, { kind, seen, dances }: Moment): number | undefined {
  if (kind === 'maneuver' || kind === 'dice') return view.heats[0].square;
  if (kind === 'dance' || kind === 'rolling') return dances[0].square;
  const verdict = kind === 'battle' ? seen.findLast(isSettlement) : undefined;
  if (verdict?.type === 'pushed') return undefined;
  if (kind === 'battle') return dances.at(0)?.square ?? verdict?.square;
  return roundOf(seen).round >= DUEL_ROUND ? 1 : undefined;
}

function stageOf(view: View, moment: Moment, dancers: Dancer[]): Stage | undefined {
  const { kind, seen, unseen, dances } = moment;
  if (kind === 'end' && view.phase === 'over') return { seats: dancers.map(({ seat }) => seat) };
  const square = squareOnStage(view, moment);
  if (square === undefined) return undefined;
  const { round, squares } = roundOf(seen);
  const danced = ofType([...seen, ...unseen], 'danced').map(({ player }) => player);
  const toDance = view.round === round ? (view.heats.at(0)?.seats ?? []) : [];
  const seats = [...new Set([...danced, ...toDance])].filter(
    (seat) => squares[seat] === square && dancers.some((dancer) => dancer.seat === seat),
  );
  const roll = dances.find(({ player }) => seats.includes(player));
  const star = kind === 'maneuver' || kind === 'dice' ? view.pending[0] : roll?.player;
  if (star === undefined) return { seats };
  const rivals = kind === 'battle' ? [] : seats.filter((seat) => seat !== star);
  const mark = markAmong(rivals, seen)?.player;
  return { seats, star, mark, roll: roll ?? null, isRolling: kind === 'rolling' };
}

/** `last` is what has just been seen to happen. */
function actOf(
  view: View,
  { kind }: Moment,
  last: Event,
  { seat, square }: Dancer,
): Act | undefined {
  if (kind === 'end') return view.winners.includes(seat) ? 'cheer' : undefined;
  if (kind === 'judges') return 'cheer';
  if (last.type === 'maneuver' && (kind === 'dice' || kind === 'rolling'))
    return last.player === seat ? 'dance' : undefined;
  if (kind !== 'battle') return undefined;
  if (last.type === 'eliminated') return last.square === square ? 'cheer' : undefined;
  if (last.type !== 'pushed') return undefined;
  return last.loser === seat ? 'shoved' : last.player === seat ? 'shove' : undefined;
}

export function tableauOf(snapshot: Snapshot<DanceBattle>, moment: Moment): Tableau {
  const { view, draft, events } = snapshot;
  const { kind, seen, unseen, dances } = moment;
  const firstRound = firstRoundOf(view.rules);
  if (kind === 'place') return { round: firstRound, dancers: standingOn(draft?.placed ?? []) };

  const { round, squares: began } = roundOf(seen);
  const squares = [...began];
  for (const { loser, square } of ofType(seen, 'pushed')) squares[loser] = square;
  const out = events.filter((event) => !unseen.includes(event)).flatMap(sentOffBy);
  const last = seen.findLast(({ type }) => type !== 'won' && type !== 'bonus')!;
  const leaving = kind === 'battle' || kind === 'judges' ? sentOffBy(last) : [];
  const performed = kind === 'rolling' ? [] : dances;
  const scored = kind === 'gallery' || kind === 'end' ? [] : ofType(seen, 'danced');

  const dancers = standingOn(squares)
    .filter(({ seat }) => !out.includes(seat))
    .map((dancer): Dancer => {
      const isOwn = ({ player }: Dance): boolean => player === dancer.seat;
      const dance = performed.find(isOwn);
      const toCome = ofType(unseen, 'danced').find(isOwn)?.points ?? 0;
      return {
        ...dancer,
        act: actOf(view, moment, last, dancer),
        successes: dance && successesIn(dance),
        points: scored.find(isOwn)?.points,
        total: view.couples[dancer.seat].total - toCome,
      };
    });
  return {
    round,
    dancers,
    gallery: out.map((seat) => ({
      seat,
      backs: backingOf(snapshot, seat)?.target,
      act: leaving.includes(seat) ? 'leave' : undefined,
    })),
    stage: stageOf(view, moment, dancers),
    isShrinking:
      kind === 'round' && round > firstRound && stageIndex(round) > stageIndex(round - 1),
    judgesIn: judgesIn(view, moment),
  };
}
