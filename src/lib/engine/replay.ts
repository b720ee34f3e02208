import * as v from 'valibot';
import type { GameModule } from './director';
import type { Player, Tagged, Telling } from './game';
import type { Fault } from './record';
import { describeIssue } from './schema';

/** An event with the index of the move that caused it. */
export type Logged<Event extends Tagged = Tagged> = Event & { at: number };

export interface Position {
  moves: Tagged[];
  state: unknown;
  events: Logged[];
}

export interface Replayed extends Position {
  /** What the final move told. */
  told: Telling[];
}

/** Folds moves from any source into a position, stopping at the first bad one. */
export function replay(
  { game, explain }: GameModule,
  setup: { players: Player[]; rules: object },
  candidates: readonly unknown[],
  onMove?: (state: unknown, eventCount: number) => void,
): Replayed | Fault {
  const position: Replayed = {
    moves: [],
    state: game.start(setup.players, setup.rules),
    events: [],
    told: [],
  };
  for (const [at, candidate] of candidates.entries()) {
    if (game.outcome(position.state)) return { error: 'The game is already over.', move: at };
    const parsed = v.safeParse(game.moveSchema, candidate, { abortEarly: true });
    if (!parsed.success) {
      return { error: `The move is malformed: ${describeIssue(parsed.issues[0])}.`, move: at };
    }
    const applied = game.apply(position.state, parsed.output);
    if ('refusal' in applied) {
      const names = setup.players.map((player) => player.name);
      return { error: explain(applied.refusal, names), move: at };
    }
    position.moves.push(parsed.output);
    position.state = applied.state;
    position.told = applied.told ?? [];
    for (const event of applied.events) position.events.push({ ...event, at });
    onMove?.(position.state, position.events.length);
  }
  return position;
}
