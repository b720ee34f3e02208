import type { Action } from '../engine/director';
import type { Seat, Tagged } from '../engine/game';
import type { Random } from '../engine/random';
import { isFault, MAX_MOVES } from '../engine/record';
import { replay } from '../engine/replay';
import { cueOf, isSolo, momentOf, toPeople, withNote, withProgress, type Match } from './match';

const UNDO_DEPTH = 200;
/** Computer players alone in a crowded Duel can go on for thousands of turns. */
const SKIP_TURNS = 500;

export class IllegalMove extends Error {}

/** Nothing before this point can be undone: something has been rolled or shown. */
export function sealed(match: Match): Match {
  return match.progress.undo.length === 0 ? match : withProgress(match, { undo: [] });
}

function marked(match: Match): Match {
  const { passed, draft, undo } = match.progress;
  const cue = cueOf(match);
  const point = {
    moveCount: match.moves.length,
    passed,
    draft,
    secretOf: cue.kind === 'secret' ? cue.seat : null,
  };
  return withProgress(match, { undo: [...undo.slice(1 - UNDO_DEPTH), point] });
}

function withMove(match: Match, move: Tagged): Match {
  const { game, director, explain } = match.module;
  // One more, and the reader would refuse to open the game again.
  if (match.moves.length >= MAX_MOVES)
    throw new IllegalMove('This game has reached its limit of 50,000 moves.');
  const applied = game.apply(match.state, move);
  if ('refusal' in applied) {
    throw new IllegalMove(
      explain(
        applied.refusal,
        match.players.map(({ name }) => name),
      ),
    );
  }
  const at = match.moves.length;
  const next: Match = {
    ...match,
    state: applied.state,
    moves: [...match.moves, move],
    events:
      applied.events.length > 0
        ? [...match.events, ...applied.events.map((event) => ({ ...event, at }))]
        : match.events,
    unseen: [...match.unseen, ...toPeople(match.players, applied.told ?? [])],
  };
  if (!applied.reveals) return next;
  const wasAllAloud =
    director.isAloud?.(momentOf(match, 'table')) &&
    !match.players.some((player) => player.computer);
  return wasAllAloud ? next : sealed(next);
}

function withAction(match: Match, { moves = [], draft }: Action): Match {
  const next = moves.reduce(withMove, match);
  return draft === undefined ? next : withProgress(next, { draft });
}

/** Lets chance move, again and again while the game says that one tap rolls on. */
export function roll(match: Match, random: Random): Match {
  const { game, director } = match.module;
  let next = match;
  while (game.chance && game.waiting(next.state).kind === 'chance') {
    const before = game.waiting(next.state);
    next = sealed(withMove(next, game.chance(next.state, random)));
    if (!director.rollsOn?.(before, game.waiting(next.state))) break;
  }
  return next;
}

export function act(match: Match, action: Action): Match {
  return withAction(marked(match), action);
}

/** A move made out of turn from "My secrets". What it tells is on the screen at once. */
export function actInPrivate(match: Match, action: Action): Match {
  return sealed({ ...withAction(match, action), unseen: match.unseen });
}

export function playComputer(match: Match, random: Random): Match {
  const cue = cueOf(match);
  const { computer } = match.module.director;
  return cue.kind === 'computer' && computer
    ? withAction(match, computer(momentOf(match, cue.seat), cue.seat, random))
    : match;
}

export function resume(match: Match, isTap: boolean): Match {
  const cue = cueOf(match);
  return cue.kind === 'pause'
    ? withProgress(isTap ? marked(match) : match, { passed: cue.key })
    : match;
}

export function markSeen(match: Match): Match {
  return sealed({ ...match, unseen: match.unseen.slice(1) });
}

export function undo(match: Match): Match {
  const point = match.progress.undo.at(-1);
  if (!point) return match;
  const { moveCount, passed, draft, secretOf } = point;
  const position = replay(match.module, match, match.moves.slice(0, moveCount));
  if (isFault(position)) throw new IllegalMove(position.error);
  const { moves, state, events } = position;
  const notes = match.notes.map((note) => ({ ...note, at: Math.min(note.at, moveCount) }));
  const back = withProgress(
    { ...match, moves, state, events, notes, unseen: [] },
    { passed, draft, undo: match.progress.undo.slice(0, -1), endingStage: 0 },
  );
  return secretOf === null ? back : withNote(back, 'took-back', secretOf);
}

function automaticStep(match: Match, random: Random): Match | null {
  const cue = cueOf(match);
  if (cue.kind === 'show' || cue.kind === 'pause' || cue.kind === 'over') return null;
  const moment = momentOf(match, 'table');
  let isDrawn = false;
  const action = match.module.director.automatic?.(moment, (bound) => {
    isDrawn = true;
    return random(bound);
  });
  if (action === 'chance') return roll(match, random);
  if (action) return withAction(isDrawn ? sealed(match) : match, action);
  // A computer player's pick that shows nothing yet needs no time to be followed.
  const isUnseen = moment.waiting.kind === 'secret' && moment.waiting.seats.length > 1;
  return cue.kind === 'computer' && isUnseen ? playComputer(match, random) : null;
}

/** Plays everything that needs neither a tap nor time to be seen. */
export function settle(match: Match, random: Random): Match {
  let settled = match;
  for (let next = automaticStep(match, random); next; next = automaticStep(next, random))
    settled = next;
  const { kind } = cueOf(settled);
  const isOnShow =
    kind === 'over' ? !match.module.director.canReopen : kind === 'show' && isSolo(match);
  return isOnShow ? sealed(settled) : settled;
}

export function skipComputers(match: Match, random: Random): Match {
  let next = match;
  for (let turn = 0; turn < SKIP_TURNS && cueOf(next).kind === 'computer'; turn++) {
    next = settle(playComputer(next, random), random);
  }
  return next;
}

export function setPin(match: Match, seat: Seat, pin: string): Match {
  return withProgress(match, { pins: { ...match.progress.pins, [seat]: pin } });
}

export function resetPin(match: Match, seat: Seat): Match {
  return withNote(setPin(match, seat, ''), 'pin-reset', seat);
}
