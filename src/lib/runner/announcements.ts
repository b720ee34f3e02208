import { NOTE_KINDS, traitsOf } from '../engine/notes';
import type { Note } from '../engine/record';
import { isSolo } from '../engine/people';
import { type Match, withProgress } from './match';

function isNews(match: Match, note: Note): boolean {
  const { isQuiet, isOwnDoing } = traitsOf(note);
  // With PINs, only its owner can look at a secret.
  if (note.kind === 'looked' && match.preferences.pins) return false;
  return !isQuiet && !(isOwnDoing && isSolo(match));
}

/** What the table has yet to be told of. It stays up until a public screen is tapped. */
export function announcements(match: Match): Note[] {
  const fresh = match.notes.slice(match.progress.notesAnnounced ?? 0);
  const isOverruled = (note: Note, index: number): boolean =>
    fresh
      .slice(index + 1)
      .some(
        ({ kind, seat = note.seat }) =>
          seat === note.seat && traitsOf(note).overruledBy?.includes(kind),
      );
  const standing = fresh.filter((note, index) => isNews(match, note) && !isOverruled(note, index));
  return NOTE_KINDS.flatMap((kind) => standing.filter((note) => note.kind === kind));
}

export function markAnnounced(match: Match): Match {
  return announcements(match).length > 0
    ? withProgress(match, { notesAnnounced: match.notes.length })
    : match;
}
