import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { type Declaration, type Move, type MoveOf, type Refusal, SCRAPS, type View } from './types';

export function others(view: View, seat: Seat): Seat[] {
  return range(view.sweethearts.length).filter((other) => other !== seat);
}

export function scrapsLeft(view: View, seat: Seat): number {
  return SCRAPS - view.rumors.filter((rumor) => rumor.author === seat).length;
}

export function isDancing(view: View, seat: Seat): boolean {
  return view.floor.partners[seat] !== null;
}

export function isWaiting(view: View, seat: Seat): boolean {
  return !view.floor.acted[seat] && !isDancing(view, seat);
}

/** The rumor or gossip that a player still has to carry out. */
export function debtOf(view: View, seat: Seat): Declaration | undefined {
  return view.phase === 'owed'
    ? view.declarations.find(({ player }) => player === seat)
    : undefined;
}

export function declarationRefusal(view: View, move: Declaration): Refusal | null {
  const seat = move.player;
  switch (move.type) {
    case 'dance':
      if (move.partner === seat) return { code: 'asks-self', seat };
      return isDancing(view, move.partner) ? { code: 'already-dancing', seat: move.partner } : null;
    case 'rumor':
      return scrapsLeft(view, seat) > 0 ? null : { code: 'no-scrap', seat };
    case 'gossip':
      if (move.rumor >= view.rumors.length) return { code: 'no-such-rumor', seat };
      return view.rumors[move.rumor].author === seat ? { code: 'own-rumor', seat } : null;
    case 'sit-out':
      return others(view, seat).every((other) => isDancing(view, other))
        ? null
        : { code: 'must-act', seat };
  }
}

export function writeRefusal({
  player: seat,
  lover,
  beloved,
  holder,
}: MoveOf<'write'>): Refusal | null {
  if (lover === seat) return { code: 'about-author', seat };
  if (beloved === lover) return { code: 'loves-self', seat };
  return holder === seat ? { code: 'keeps-rumor', seat } : null;
}

export function legalDeclarations(view: View, player: Seat): Declaration[] {
  const candidates: Declaration[] = [
    ...others(view, player).map((partner) => ({ type: 'dance', player, partner }) as const),
    { type: 'rumor', player },
    ...view.rumors.map((_, rumor) => ({ type: 'gossip', player, rumor }) as const),
    { type: 'sit-out', player },
  ];
  return candidates.filter((move) => !declarationRefusal(view, move));
}

function legalWrites(view: View, player: Seat): Move[] {
  return others(view, player).flatMap((lover) =>
    others(view, lover).flatMap((beloved) =>
      others(view, player).map(
        (holder) => ({ type: 'write', player, lover, beloved, holder }) as const,
      ),
    ),
  );
}

/** The moves that answer the step in hand. Free readings are legal besides these. */
export function answers(view: View, player: Seat): Move[] {
  switch (view.phase) {
    case 'sweetheart':
      return others(view, player).map((target) => ({ type: 'sweetheart', player, target }));
    case 'number':
      return range(10, 1).map((number) => ({ type: 'number', player, number }));
    case 'declare':
      return legalDeclarations(view, player);
    case 'owed': {
      const debt = debtOf(view, player);
      return debt?.type === 'gossip'
        ? [{ type: 'read', player, rumor: debt.rumor }]
        : legalWrites(view, player);
    }
    case 'reveal':
      return [{ type: 'reveal' }];
    default:
      return [];
  }
}

export function isBetweenRounds(view: View): boolean {
  return view.phase === 'number' && view.pending.length === view.sweethearts.length;
}

export function mayEnd({ phase }: View): boolean {
  return phase !== 'sweetheart' && phase !== 'reveal' && phase !== 'over';
}

export function legalMoves(view: View, player: Seat): Move[] {
  if (view.phase === 'over') return [];
  const debt = debtOf(view, player);
  const freeReadings = view.rumors.flatMap(({ holder }, rumor): Move[] =>
    holder === player && !(debt?.type === 'gossip' && debt.rumor === rumor)
      ? [{ type: 'read', player, rumor }]
      : [],
  );
  const tableMoves: Move[] = mayEnd(view) ? [{ type: 'end' }] : [];
  if (view.lateGuests > 0 && isBetweenRounds(view))
    tableMoves.push({ type: 'join', player: view.sweethearts.length });
  const isAsked = view.phase === 'reveal' || view.pending.includes(player);
  return [...(isAsked ? answers(view, player) : []), ...freeReadings, ...tableMoves];
}
