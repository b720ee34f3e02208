import type { Accepted, Game, GameTypes, Seat, Tagged, Waiting } from '../engine/game';
import { reasonOfRefusal } from '../engine/refusals';
import { timeline } from '../engine/timeline';
import { asShown, cueOf, type Match, publicEvents, withNote, withProgress } from './match';
import { IllegalMove } from './moves';
import { withMoves } from './undo';

/** A move whose value someone typed in, with its index. */
export interface Typed<Move extends Tagged = Tagged> {
  at: number;
  move: Move;
}

/** What else a correction would change. None of it depends on a secret. */
export interface Consequences {
  /** The later moves that no longer fit, and all after those. */
  droppedCount: number;
  /** What the table saw happen, and what would happen instead. */
  undone: Tagged[];
  instead: Tagged[];
  /** The people whose unrevealed choices would be dropped. */
  secretsOf: Seat[];
  /** True if a secret that has been seen would be dropped, which rules the correction out. */
  hasSeenSecret: boolean;
}

/** A move as it came out, and as it would after the correction. */
interface Retold {
  was: Accepted<GameTypes>;
  now: Accepted<GameTypes>;
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The latest typed moves. Once the game is over, only one that typed in its result. Entries all stay. */
export function typedMoves(match: Match): Typed[] {
  const {
    module,
    moves,
    progress: { typed = [] },
  } = match;
  const { isEntry } = module.director;
  if (isEntry) return moves.flatMap((move, at) => (isEntry(move) ? { at, move } : []));
  const last = moves.at(-1);
  if (last && module.director.typedValues?.isResult(last))
    return [{ at: moves.length - 1, move: last }];
  if (module.game.outcome(match.state) && cueOf(match).kind === 'over') return [];
  return typed.flatMap((at) => (at < moves.length ? { at, move: moves[at] } : []));
}

function chooserOf(move: Tagged): Seat[] {
  return 'player' in move ? [move.player as Seat] : [];
}

/** All that a secret choice was made on. Whether it stands must not turn on what was chosen. */
function questionOf(game: Game, state: unknown, move: Tagged): unknown[] {
  const options = chooserOf(move).map((seat) => [...game.legalMoves(game.view(state, seat), seat)]);
  return [game.waiting(state), options];
}

/** The corrected move, and each later one for as long as it still means what it did. */
function retell(match: Match, { at, move: corrected }: Typed): Retold[] {
  const { module, players, rules, moves } = match;
  const { game } = module;
  const retold: Retold[] = [];
  let before = timeline(game, game.start(players, rules), moves)(at);
  let after = before;
  for (const [index, move] of moves.slice(at).entries()) {
    const was = game.apply(before, move) as Accepted<GameTypes>;
    const now = game.apply(after, index === 0 ? corrected : move);
    if ('refusal' in now) {
      if (index === 0) throw new IllegalMove(reasonOfRefusal(now.refusal, match));
      break;
    }
    const { kind } = game.waiting(before);
    // A push that would now move another couple was nobody's decision.
    if (index > 0 && kind === 'open' && !isSame(was.events[0], now.events[0])) break;
    if (kind === 'secret' && !isSame(questionOf(game, before, move), questionOf(game, after, move)))
      break;
    retold.push({ was, now });
    [before, after] = [was.state, now.state];
  }
  return retold;
}

function missingFrom(others: Tagged[], events: Tagged[]): Tagged[] {
  return events.filter((event) => !others.some((other) => isSame(event, other)));
}

/** The latest moves, from `first` on, of which the table has been shown nothing. */
function unrevealedFrom(match: Match, first: number): Tagged[] {
  const { module, players, rules, moves } = match;
  const stateAt = timeline(module.game, module.game.start(players, rules), moves);
  const waitingAt = (at: number): Waiting => module.game.waiting(stateAt(at));
  // A move out of turn, made while others choose in secret, reveals none of their choices.
  const isAside = (at: number): boolean =>
    at < moves.length &&
    waitingAt(at).kind === 'secret' &&
    isSame(waitingAt(at), waitingAt(at + 1));
  const shown = [...new Set(publicEvents(match).map(({ at }) => at))];
  const from = Math.max(first, (shown.findLast((at) => !isAside(at)) ?? -1) + 1);
  return moves.filter((_, at) => at >= from && !shown.includes(at));
}

export function consequencesOf(match: Match, correction: Typed): Consequences {
  const retold = retell(match, correction);
  const kept = correction.at + retold.length;
  const shown = retold.slice(0, asShown(match).moves.length - correction.at);
  // The first event to differ is the one that shows the number itself.
  const undone = shown.flatMap(({ was, now }) => missingFrom(now.events, was.events)).slice(1);
  const instead = shown.flatMap(({ was, now }) => missingFrom(was.events, now.events)).slice(1);
  const events = publicEvents(match);
  return {
    droppedCount: match.moves.length - kept,
    undone: [...undone, ...events.filter(({ at }) => at >= kept)],
    instead,
    secretsOf: [...new Set(unrevealedFrom(match, kept).flatMap(chooserOf))].filter(
      (seat) => !match.players[seat].computer,
    ),
    hasSeenSecret: kept < (match.progress.sealedMoves ?? 0),
  };
}

function numbersIn(value: unknown): unknown[] {
  return typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [value];
}

/** Stands for a whole entry in a note, which holds only numbers. */
export function digestOf(move: unknown): number {
  const text = JSON.stringify(Object.entries(move as object).sort());
  return [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
}

/** Undo starts afresh after it, since the old points belong to a game that went another way. */
export function correct(match: Match, correction: Typed): Match {
  const { at, move } = correction;
  if (!typedMoves(match).some((typed) => typed.at === at)) return match;
  const { droppedCount, hasSeenSecret } = consequencesOf(match, correction);
  if (hasSeenSecret) throw new IllegalMove({ code: 'secret-was-seen' });

  const isEntry = match.module.director.isEntry?.(move);
  const [before, after] = [match.moves[at], move].map((one) =>
    isEntry ? [digestOf(one)] : numbersIn(one),
  );
  const changed = before.findIndex((value, index) => value !== after[index]);
  if (changed < 0) return match;
  // The move's index lets an import tell this correction from a move that was played another way.
  const numbers = [Number(before[changed]), Number(after[changed]), at];

  const moves = match.moves
    .slice(0, match.moves.length - droppedCount)
    .map((old, index) => (index === at ? move : old));
  let next = withProgress(withMoves(match, moves), { undo: [] });
  if (droppedCount > 0) {
    const unseen = match.unseen.filter(({ about }) => about === null);
    next = withProgress(
      { ...next, unseen },
      { lastPause: null, draft: null, secretDraft: undefined },
    );
  }
  const kind = isEntry ? 'corrected-entry' : droppedCount > 0 ? 'corrected-and-cut' : 'corrected';
  return withNote(next, kind, undefined, { numbers });
}
