import type { Note } from '../engine/record';
import type { GameUi } from './game-ui';
import type { Match } from './match';

export interface LogLine {
  text: string;
  kind: 'event' | 'round' | 'note';
}

export function describeNote({ kind, seat }: Note, names: string[]): string {
  const name = names[seat];
  if (kind === 'looked') return `${name}’s secrets were looked at.`;
  return kind === 'pin-reset'
    ? `The table reset ${name}’s PIN.`
    : `${name}’s secret choice was taken back.`;
}

/** The public log, oldest first, with each note where it happened among the moves. */
export function logOf({ events, notes }: Match, ui: GameUi, names: string[]): LogLine[] {
  const played = events.flatMap((event) => {
    const text = ui.describe(event, names);
    return text
      ? [
          {
            text,
            kind: event.type === 'round' ? ('round' as const) : ('event' as const),
            order: event.at,
          },
        ]
      : [];
  });
  const noted = notes.map((note) => ({
    text: describeNote(note, names),
    kind: 'note' as const,
    order: note.at - 0.5,
  }));
  return [...played, ...noted].sort((a, b) => a.order - b.order);
}
