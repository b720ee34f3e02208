import type { Seat } from '../engine/game';
import type { Note } from '../engine/record';
import { seatsHeldWith, seatsOfPeople } from '../engine/people';
import { type HandOff, type Match, withNote, withoutUndo, withProgress } from './match';

/** What the log has noted of a player since they last finished a hand-off of their own. */
export function notesSinceLastTurn(
  { notes, progress, players }: Match,
  seat: Seat,
): Note['kind'][] {
  return seatsHeldWith(players, seat).flatMap((held) =>
    notes
      .slice(progress.notesSeen?.[held] ?? 0)
      .flatMap((note) => (note.seat === held ? note.kind : [])),
  );
}

/** True when the hand-off shows a seat's secrets to someone who has just taken it. */
export function showsNewSeat(match: Match, handOff: HandOff): boolean {
  return (
    handOff.kind === 'show' &&
    handOff.about === null &&
    notesSinceLastTurn(match, handOff.seat).some(
      (kind) => kind === 'took-seat' || kind === 'master-took',
    )
  );
}

/** The seats that one secret choice answers for, in the order of asking. */
export function seatsToChooseFor({ module, state, players }: Match, seat: Seat): Seat[] {
  const held = seatsHeldWith(players, seat);
  return module.game.waiting(state).seats.filter((one) => held.includes(one));
}

/** How many people have yet to make the secret choice in hand. */
export function peopleToAsk(match: Match): number {
  return seatsOfPeople(match.players).filter((seat) => seatsToChooseFor(match, seat).length > 0)
    .length;
}

export function secretDraftOf({ progress: { secretDraft } }: Match, seat: Seat): unknown {
  return secretDraft?.seat === seat ? secretDraft.value : null;
}

export function withSecretDraft(match: Match, seat: Seat, value: unknown): Match {
  return withProgress(match, { secretDraft: { seat, value } });
}

export function wasOpened({ progress }: Match, { kind, seat }: HandOff): boolean {
  return kind !== 'peek' && Boolean(progress.opened?.includes(seat));
}

/** Must be saved before a cover lifts. */
export function openHandOff(match: Match, handOff: HandOff): Match {
  const { kind, seat } = handOff;
  // By whatever door they come in, the player now sees all that moves have disclosed to them.
  const held = seatsHeldWith(match.players, seat);
  const next = match.unseen.some((disclosure) => held.includes(disclosure.seat))
    ? withoutUndo(match)
    : match;
  if (kind === 'peek') return withNote(next, 'looked', seat);
  return wasOpened(match, handOff)
    ? withNote(next, 'reopened', seat)
    : withProgress(next, { opened: [...(match.progress.opened ?? []), seat] });
}

/** The player has done with the device, so their next cover is a fresh one. */
export function closeHandOff(match: Match, seat: Seat): Match {
  const held = seatsHeldWith(match.players, seat);
  return withProgress(match, {
    opened: match.progress.opened?.filter((one) => !held.includes(one)),
  });
}

export function finishHandOff(match: Match, seat: Seat): Match {
  const { notesSeen, secretDraft } = match.progress;
  const seen = seatsHeldWith(match.players, seat).map((held) => [held, match.notes.length]);
  return withProgress(closeHandOff(match, seat), {
    notesSeen: { ...notesSeen, ...Object.fromEntries(seen) },
    secretDraft: secretDraft?.seat === seat ? undefined : secretDraft,
  });
}
