import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import { seatsWhere } from '../../../../engine/lists';
import { backingOf } from '../../gallery';
import type { DanceBattle } from '../../types';
import { type Act, successesIn, type Tableau } from '../floor/tableau';
import type { Highlight } from './highlights';

/** How far a step of the ending has got. */
export type Beat = 'ready' | 'rolling' | 'landed';

function actIn(highlight: Highlight, seat: Seat): Act | undefined {
  if (highlight.kind === 'escape') return highlight.seats.includes(seat) ? 'cheer' : undefined;
  if (highlight.kind === 'knockout') return highlight.losers.includes(seat) ? 'leave' : undefined;
  if (highlight.kind !== 'shove') return undefined;
  if (seat === highlight.loser) return 'shoved';
  return seat === highlight.dance.player ? 'shove' : undefined;
}

/** A moment, danced again. */
export function highlightTableau(highlight: Highlight, beat: Beat): Tableau {
  const { kind, round, dance, heat } = highlight;
  const seats = heat.map(({ player }) => player);
  const isSettled = ['shove', 'knockout', 'fall', 'escape'].includes(kind);
  const hasLanded = beat === 'landed';
  const dancers = heat.map((one) => {
    const { player: seat, square, points, at } = one;
    const isStar = one === dance;
    if (isStar && !hasLanded) return { seat, square, act: 'dance' as const };
    const act = hasLanded ? actIn(highlight, seat) : undefined;
    return {
      seat,
      square,
      act,
      successes: isStar && !act ? successesIn(dance) : undefined,
      points: at <= dance.at || isSettled ? points : undefined,
    };
  });
  const mark = highlight.kind === 'comeback' ? highlight.rival.player : undefined;
  const roll = beat === 'ready' ? undefined : dance;
  const isRolling = beat === 'rolling';
  return { round, dancers, stage: { seats, star: dance.player, mark, roll, isRolling } };
}

/** The winners have the floor to themselves, with the lights up and everyone else applauding. */
export function winnersTableau(snapshot: Snapshot<DanceBattle>, beat: Beat): Tableau {
  const { winners, couples } = snapshot.view;
  return {
    round: 1,
    dancers: winners.map((seat) => ({
      seat,
      square: 1,
      act: beat === 'landed' ? 'cheer' : 'dance',
    })),
    gallery: seatsWhere(couples, (_, seat) => !winners.includes(seat)).map((seat) => ({
      seat,
      backs: backingOf(snapshot, seat)?.target,
      act: 'cheer',
    })),
    stage: { seats: winners },
  };
}
