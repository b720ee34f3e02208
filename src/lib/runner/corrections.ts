import { isFault } from '../engine/faults';
import type { Logged, Seat, Tagged } from '../engine/game';
import { replay } from '../engine/replay';
import { type Match, withNote, withProgress } from './match';
import { IllegalMove } from './moves';
import { withMoves } from './undo';

/** A move whose value someone typed in, with its index. */
export interface Typed<Move extends Tagged = Tagged> {
  at: number;
  move: Move;
}

/** What a correction would cost: the later moves that it makes illegal, and all after those. */
export interface Loss {
  moveCount: number;
  /** What the table saw of those moves. */
  events: Logged[];
  /** The people whose unrevealed choices are among them. */
  secretsOf: Seat[];
  /** True if they include a secret that has been seen, which rules the correction out. */
  hasSeenSecret: boolean;
}

export function typedMoves({ moves, progress: { typed = [] } }: Match): Typed[] {
  return typed.flatMap((at) => (at < moves.length ? { at, move: moves[at] } : []));
}

function keptMoves(match: Match, { at, move }: Typed): Tagged[] {
  const moves = match.moves.map((old, index) => (index === at ? move : old));
  const position = replay(match.module, match, moves);
  if (!isFault(position)) return moves;
  if (position.move! <= at) throw new IllegalMove(position.error);
  return moves.slice(0, position.move);
}

export function lossOf(match: Match, correction: Typed): Loss {
  const kept = keptMoves(match, correction).length;
  const events = match.events.filter(({ at }) => at >= kept);
  const unrevealed = match.moves.slice(Math.max(kept, (match.events.at(-1)?.at ?? -1) + 1));
  const choosers = unrevealed.flatMap((move) => ('player' in move ? (move.player as Seat) : []));
  return {
    moveCount: match.moves.length - kept,
    events,
    secretsOf: [...new Set(choosers)].filter((seat) => !match.players[seat].computer),
    hasSeenSecret: kept < (match.progress.keepUpTo ?? 0),
  };
}

/** Undo starts afresh after it, since the old points belong to a game that went another way. */
export function correct(match: Match, correction: Typed): Match {
  if (!match.progress.typed?.includes(correction.at)) return match;
  const { moveCount, hasSeenSecret } = lossOf(match, correction);
  if (hasSeenSecret) throw new IllegalMove({ code: 'secret-was-seen' });

  const [before, after] = [match.moves[correction.at], correction.move].map((move) =>
    Object.values(move).flat(),
  );
  const changed = before.findIndex((value, index) => value !== after[index]);
  if (changed < 0) return match;
  const numbers = [Number(before[changed]), Number(after[changed])];

  let next = withProgress(withMoves(match, keptMoves(match, correction)), { undo: [] });
  if (moveCount > 0) {
    const unseen = match.unseen.filter(({ about }) => about === null);
    next = withProgress({ ...next, unseen }, { passed: null, draft: null, secretDraft: undefined });
  }
  return withNote(next, moveCount > 0 ? 'corrected-and-cut' : 'corrected', undefined, { numbers });
}
