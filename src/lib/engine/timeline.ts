import type { Game, Tagged } from './game';

/** A state can be as large as its game is long, so only this many are kept. */
const CHECKPOINTS = 100;

/** Gives the state after any number of `moves`, which must be legal, from the nearest one kept. */
export function timeline(
  game: Game,
  start: unknown,
  moves: readonly Tagged[],
): (moveCount: number) => unknown {
  const stride = Math.ceil(moves.length / CHECKPOINTS) || 1;
  const kept = [start];
  return (moveCount) => {
    const nearest = Math.min(kept.length - 1, Math.floor(moveCount / stride));
    let state = kept[nearest];
    for (let at = nearest * stride; at < moveCount; at++) {
      const applied = game.apply(state, moves[at]);
      if ('refusal' in applied) throw new Error(applied.refusal.code);
      state = applied.state;
      if (at + 1 === kept.length * stride) kept.push(state);
    }
    return state;
  };
}
