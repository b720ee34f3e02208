import type { GameUi } from '../game-kit/game-ui';
import { namesOverTime } from '../game-kit/names';
import { type Match, publicSnapshot } from '../runner/match';
import { describeNote } from './notes';

export interface LogLine {
  key: string;
  text: string;
  kind: 'event' | 'minor' | 'round' | 'note';
  /** A note falls between two moves. */
  order: number;
}

/** The public log, newest first, with each note where it happened among the moves. */
export function logOf(match: Match, ui: GameUi, names: string[], most = Infinity): LogLine[] {
  const snapshot = publicSnapshot(match);
  const { events } = snapshot;
  const namesAt = namesOverTime(snapshot, names);
  const played = events.slice(-most).flatMap((event, index, { length }): LogLine[] => {
    const text = ui.describe(event, namesAt(event.at), snapshot.options);
    const kind = event.type === 'round' ? 'round' : ui.isMinor?.(event) ? 'minor' : 'event';
    return text
      ? [{ key: `event ${events.length - length + index}`, text, kind, order: event.at }]
      : [];
  });
  const noted = match.notes.map((note, index): LogLine => ({
    key: `note ${index}`,
    text: describeNote(note, match, index),
    kind: 'note',
    order: note.at - 0.5,
  }));
  return [...played, ...noted]
    .sort((a, b) => a.order - b.order)
    .slice(-most)
    .reverse();
}
