import type { Note } from '../engine/record';
import type { GameUi } from './game-ui';
import type { Match } from './match';

export interface LogLine {
  key: string;
  text: string;
  kind: 'event' | 'minor' | 'round' | 'note';
  /** A note falls between two moves. */
  order: number;
}

function describeNote({ kind, seat }: Note, names: string[]): string {
  const name = names[seat];
  if (kind === 'looked') return `${name}’s secrets were looked at.`;
  return kind === 'pin-reset'
    ? `The table reset ${name}’s PIN.`
    : `${name}’s secret choice was taken back.`;
}

/** The public log, newest first, with each note where it happened among the moves. */
export function logOf(
  { events, notes }: Match,
  ui: GameUi,
  names: string[],
  most = Infinity,
): LogLine[] {
  const played = events.slice(-most).flatMap((event, index, { length }): LogLine[] => {
    const text = ui.describe(event, names);
    const kind = event.type === 'round' ? 'round' : ui.isMinor?.(event) ? 'minor' : 'event';
    return text
      ? [{ key: `event ${events.length - length + index}`, text, kind, order: event.at }]
      : [];
  });
  const noted = notes.map((note, index): LogLine => ({
    key: `note ${index}`,
    text: describeNote(note, names),
    kind: 'note',
    order: note.at - 0.5,
  }));
  return [...played, ...noted]
    .sort((a, b) => a.order - b.order)
    .slice(-most)
    .reverse();
}
