import type { Noun } from '../engine/catalog-entry';
import type { Level, Player, Seat, Tagged } from '../engine/game';
import { replaced } from '../engine/lists';
import { withName } from '../players/couples';
import { nameKey, spareComputerNames } from '../players/names';
import { levelOf } from '../engine/people';
import { closeHandOff } from './hand-offs';
import { asShown, type Match, seatedCount, withNote, withoutUndo, withProgress } from './match';
import { accepts, IllegalMove } from './moves';
import { hasSecrets, type NewPin, seatPinStep, withoutWrongPins, withPin } from './pins';
import { withMoves, withUndoPoint } from './undo';

/** Who someone is, or two who share a seat, whatever seat they have. */
export type Person = Pick<Player, 'name' | 'id' | 'token' | 'language' | 'guests'>;

export function withPlayer(match: Match, seat: Seat, change: Partial<Player>): Match {
  return {
    ...match,
    players: replaced(match.players, seat, { ...match.players[seat], ...change }),
  };
}

export function editPlayer(match: Match, seat: Seat, person: Person): Match {
  const { name, token = seat, language } = match.players[seat];
  let next = withPlayer(match, seat, { ...withName(match.players[seat], person.name), ...person });
  if (person.name !== name) next = withNote(next, 'renamed', seat, { formerName: name });
  if (next.players[seat].language !== language) next = withNote(next, 'new-language', seat);
  return (person.token ?? token) === token ? next : withNote(next, 'new-token', seat);
}

/** The computer takes the seat as it stands. Undo stops here, since its points are another player's. */
export function leave(match: Match, seat: Seat, level?: Level): Match {
  const { computer, master, leavers = 0 } = match.players[seat];
  if (computer || !match.module.director.computers) return match;
  const { secretDraft } = match.progress;
  const next = withProgress(
    {
      ...withPlayer(closeHandOff(withoutUndo(match), seat), seat, {
        computer: true,
        level,
        master: undefined,
        leavers: leavers + 1,
      }),
      unseen: match.unseen.filter((disclosure) => disclosure.seat !== seat),
    },
    { secretDraft: secretDraft?.seat === seat ? undefined : secretDraft },
  );
  return withNote(next, 'left', seat, master ? { former: { master } } : {});
}

export function setLevel(match: Match, seat: Seat, level: Level): Match {
  const player = match.players[seat];
  if (!player.computer || level === levelOf(player)) return match;
  return withNote(withPlayer(match, seat, { level }), `now-${level}`, seat);
}

function seatPerson(match: Match, seat: Seat, person: Person): Match {
  const { name, id, token = seat, partners, guests, leavers = 0 } = match.players[seat];
  const names = [name, ...(guests ?? []).map((guest) => guest.name)].map(nameKey);
  const isReturning = leavers > 0 && names.includes(nameKey(person.name));
  const seated = withPlayer(match, seat, {
    id: undefined,
    language: undefined,
    guests: undefined,
    ...person,
    computer: undefined,
    level: undefined,
    master: undefined,
    leavers: leavers - Number(isReturning) || undefined,
    partners: isReturning ? partners : undefined,
  });
  const isSame = person.name === name && !person.guests === !guests;
  const before = isSame
    ? {}
    : { formerName: name, former: { id, token, ...(guests && { guests }) } };
  return withNote(seated, 'took-seat', seat, before);
}

/** A person takes over from the computer, with the seat's PIN or a new one that resets it. */
export function takeSeat(
  match: Match,
  seat: Seat,
  person: Person | 'master',
  pin?: string | NewPin,
): Match {
  const { name, computer } = match.players[seat];
  if (!computer) return match;
  const isReset = typeof pin === 'object';
  if (
    seatPinStep(match, seat) !== 'none' &&
    !isReset &&
    (!pin || pin !== match.progress.pins[seat])
  )
    throw new IllegalMove({ code: 'seat-needs-pin', values: { name } });

  // The reset comes first, so that it is of the seat's PIN and never the game master's.
  const admitted = withoutWrongPins(withoutUndo(match), seat);
  const open = isReset ? withPin(admitted, seat, { ...pin, isReset }) : admitted;
  const next =
    person === 'master'
      ? withNote(
          withPlayer(open, seat, {
            computer: undefined,
            level: undefined,
            language: undefined,
            master: true,
          }),
          'master-took',
          seat,
        )
      : seatPerson(open, seat, person);
  return hasSecrets(next, seat)
    ? { ...next, unseen: [...next.unseen, { seat, about: null }] }
    : next;
}

function withPlayers(match: Match, players: Player[]): Match {
  return withMoves({ ...match, players }, match.moves);
}

/** Why no late guest can be added: `never` in a game that takes none. */
export function lateGuestRefusal(
  match: Match,
  mostSeats: number,
): 'never' | 'full' | 'too-late' | null {
  const { game, director } = match.module;
  if (!director.lateGuests) return 'never';
  if (match.players.length >= mostSeats) return 'full';
  const round = director.lateGuests.nextRound(game.view(asShown(match).state, 'table'));
  return round !== null && round <= (match.progress.lastRound ?? round) ? null : 'too-late';
}

/** The guest waits, and `dueJoin` seats them between rounds. */
export function addLateGuest(match: Match, person: Person): Match {
  const next = withPlayers(match, [...match.players, { ...person, late: true }]);
  if (match.module.director.lateGuests?.joinAtOnce)
    return withUndoPoint(next, { addedPlayer: true });
  return withNote(next, 'late-guest', match.players.length);
}

/** Only a guest who is still waiting can go. The notes about them keep their place, without the seat. */
export function removeLateGuest(match: Match, seat: Seat): Match {
  if (seat < seatedCount(match)) return match;
  const notes = match.notes.map((note) =>
    note.seat === undefined || note.seat < seat
      ? note
      : note.seat === seat
        ? { ...note, seat: undefined, formerName: match.players[seat].name }
        : { ...note, seat: note.seat - 1 },
  );
  const players = match.players.filter((_, other) => other !== seat);
  return withNote(withPlayers({ ...match, notes }, players), 'guest-gone', undefined, {
    formerName: match.players[seat].name,
  });
}

export function dueJoin(match: Match): Tagged | null {
  const seat = seatedCount(match);
  const move = seat < match.players.length && match.module.director.lateGuests?.join(seat);
  return move && accepts(match, move) ? move : null;
}

/** The same table for a new game. Late guests start with the rest, and a computer keeps no leaver's name. */
export function playersAgain(players: Player[], noun: Noun = 'player'): Player[] {
  const spareNames = spareComputerNames(
    noun,
    players.map(({ name }) => name),
  );
  return players.map(({ late: _late, leavers, ...player }) =>
    player.computer && leavers
      ? {
          ...player,
          id: undefined,
          language: undefined,
          partners: undefined,
          guests: undefined,
          name: spareNames.shift() ?? player.name,
        }
      : player,
  );
}
