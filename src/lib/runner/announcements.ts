import type { Note } from '../engine/record';
import { type Match, withProgress } from './match';

/** What matters most comes first, so that no run of small changes can push it out of view. */
const ANNOUNCED: Note['kind'][] = [
  'took-seat',
  'master-took',
  'left',
  'renamed',
  'late-guest',
  'guest-gone',
  'new-token',
  'new-language',
  'now-gentle',
  'now-sharp',
  'last-round',
  'playing-on',
];

/** A takeover is never overruled: whoever sat down has seen the seat's secrets. */
const OVERRULED_BY: Partial<Record<Note['kind'], Note['kind'][]>> = {
  left: ['took-seat', 'master-took'],
  'late-guest': ['guest-gone'],
  'now-gentle': ['now-sharp'],
  'now-sharp': ['now-gentle'],
  'last-round': ['playing-on'],
  'playing-on': ['last-round'],
};

/** Changes to the table that it has yet to be told of. They wait for a public screen. */
export function announcements({ notes, progress }: Match): Note[] {
  const fresh = notes.slice(progress.notesAnnounced ?? 0);
  const isOverruled = (note: Note, index: number): boolean =>
    fresh
      .slice(index + 1)
      .some((later) => later.seat === note.seat && OVERRULED_BY[note.kind]?.includes(later.kind));
  const standing = fresh.filter((note, index) => !isOverruled(note, index));
  return ANNOUNCED.flatMap((kind) => standing.filter((note) => note.kind === kind));
}

export function markAnnounced(match: Match): Match {
  return announcements(match).length > 0
    ? withProgress(match, { notesAnnounced: match.notes.length })
    : match;
}
