import { isFault } from '../engine/faults';
import type { Tagged } from '../engine/game';
import type { Note } from '../engine/record';
import { replay } from '../engine/replay';
import { type Match, withNote, withProgress } from './match';
import type { Progress } from './progress';

const UNDO_DEPTH = 200;

type UndoPoint = Progress['undo'][number];

/** Marks where a tap was made. */
export function withUndoPoint(match: Match, more?: Partial<UndoPoint>): Match {
  const { moves, unseen } = match;
  const { lastPause, draft, undo } = match.progress;
  const point = {
    moveCount: moves.length,
    lastPause,
    draft,
    secretOf: null,
    ...(unseen.length > 0 && { unseen }),
    ...more,
  };
  return withProgress(match, { undo: [...undo.slice(1 - UNDO_DEPTH), point] });
}

/** After a roll or a computer player's move, an undo could fish for a better one. */
export function needingConsent(match: Match): Match {
  const { undo } = match.progress;
  const point = undo.at(-1);
  return !point || point.needsConsent
    ? match
    : withProgress(match, { undo: [...undo.slice(0, -1), { ...point, needsConsent: true }] });
}

export function needsConsent({ progress }: Match): boolean {
  return progress.undo.at(-1)?.needsConsent ?? false;
}

/** The match with other moves, which must be legal. Notes stay, since they tell what people did. */
export function withMoves(match: Match, moves: Tagged[]): Match {
  const position = replay(match.module, match, moves);
  if (isFault(position)) throw new Error(position.error.code);
  const notes = match.notes.map((note) => ({ ...note, at: Math.min(note.at, moves.length) }));
  const typed = match.progress.typed?.filter((at) => at < moves.length);
  return withProgress(
    { ...match, moves, state: position.state, events: position.events, notes },
    { typed },
  );
}

function withoutLastPlayer(match: Match): Match {
  const players = match.players.slice(0, -1);
  const isKept = ({ seat }: Note): boolean => seat !== players.length;
  const notesAnnounced = match.notes
    .slice(0, match.progress.notesAnnounced ?? 0)
    .filter(isKept).length;
  return withProgress({ ...match, players, notes: match.notes.filter(isKept) }, { notesAnnounced });
}

export function undo(match: Match, hasConsent = false): Match {
  const point = match.progress.undo.at(-1);
  if (!point || (point.needsConsent && !hasConsent)) return match;

  const { moveCount, lastPause, draft, secretOf, unseen = [] } = point;
  const table = point.addedPlayer ? withoutLastPlayer(match) : match;
  let back = withProgress(
    { ...withMoves(table, match.moves.slice(0, moveCount)), unseen },
    {
      lastPause,
      draft,
      undo: match.progress.undo.slice(0, -1),
      endingStage: 0,
      secretDraft: undefined,
    },
  );
  if (point.madeLastRound && back.progress.lastRound !== undefined)
    back = withNote(withProgress(back, { lastRound: undefined }), 'playing-on');
  if (point.finishedNow && back.progress.lastRound === undefined)
    back = withNote(back, 'playing-on');
  const isNumber = !match.module.director.isEntry;
  if (isNumber && match.progress.typed?.some((at) => at >= moveCount))
    back = withNote(back, 'took-back-typed');
  if (point.backer !== undefined) back = withNote(back, 'took-back-backing', point.backer);
  if (point.needsConsent) back = withNote(back, 'went-back');
  return secretOf === null ? back : withNote(back, 'took-back', secretOf);
}
