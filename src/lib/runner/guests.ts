// What happens in play to one of two guests who share a seat.
import type { Guest, Seat } from '../engine/game';
import { asGuest, seatOf } from '../engine/pairs';
import { isSameGuest, seatHistory } from '../players/holders';
import { type Match, withNote } from './match';
import { withPlayer } from './seats';

/** `guest` is 0 or 1, their place in the couple. */
export function editGuest(match: Match, seat: Seat, guest: number, person: Guest): Match {
  const { name, guests } = match.players[seat];
  if (!guests) return match;
  const before = guests[guest];
  const after = { ...before, ...person };
  let next = withPlayer(match, seat, seatOf(guest === 0 ? [after, guests[1]] : [guests[0], after]));
  if (after.name !== before.name)
    next = withNote(next, 'renamed', seat, { guest, formerName: name, former: { guests } });
  if (after.language !== before.language) next = withNote(next, 'new-language', seat, { guest });
  return after.token === before.token ? next : withNote(next, 'new-token', seat, { guest });
}

/** The other leads on alone, with the seat's secrets and its PIN. */
export function leavePartner(match: Match, seat: Seat, guest: number): Match {
  const { name, token, guests, computer } = match.players[seat];
  if (!guests || computer) return match;
  const staying = guests[1 - guest];
  const alone = { ...asGuest(staying), token: staying.token ?? token, guests: undefined };
  return withNote(withPlayer(match, seat, alone), 'partner-left', seat, {
    guest,
    formerName: name,
    former: { guests },
  });
}

/** For a seat that two once shared and one person has now: who is missing, and from which place. */
export function absentPartner(match: Match, seat: Seat): { guest: number; person: Guest } | null {
  const { guests, computer, master } = match.players[seat];
  if (guests || computer || master) return null;
  const shared = seatHistory(match).formerHolders.findLast(
    (one) => one.seat === seat && one.guests,
  );
  const seated = match.players.flatMap((player) =>
    player.computer ? [] : (player.guests ?? player),
  );
  const guest = shared?.guests?.findIndex((one) => !seated.some((it) => isSameGuest(it, one)));
  return guest === undefined || guest < 0 ? null : { guest, person: shared!.guests![guest] };
}

/** The absent partner comes back, or someone takes their place. Its PIN still guards the seat's secrets. */
export function joinPartner(match: Match, seat: Seat, person: Guest): Match {
  const absent = absentPartner(match, seat);
  if (!absent) return match;
  const [leader, { guest }] = [match.players[seat], absent];
  const shared = seatOf(guest === 0 ? [person, leader] : [leader, person]);
  return withNote(withPlayer(match, seat, shared), 'partner-joined', seat, { guest });
}
