import * as v from 'valibot';
import { newId } from '../device/entropy';
import type { Tagged } from '../engine/game';
import { describeFault, isFault, type Fault } from '../engine/record';
import { progressSchema, type SavedGame } from '../engine/saved';
import { readRecord } from '../games/reader';
import { loadGame, saveGame } from '../storage/games';
import { troubleOf, type Trouble } from '../storage/trouble';
import { resumeMatch, toSaved, type Match } from './match';
import { unsaved } from './unsaved';

export interface Kept {
  match: Match;
  keeper: Keeper;
}

export type NotOpened =
  | { problem: 'missing' }
  | { problem: 'unloaded' }
  | { problem: 'damaged'; cause: string }
  | { problem: 'storage'; trouble: Trouble };

function sharedLength(one: Tagged[], other: Tagged[]): number {
  // Moves are only ever added or cut at the end, and keep their identity until an undo.
  const length = Math.min(one.length, other.length);
  return one[length - 1] === other[length - 1] ? length : 0;
}

/** Keeps one game on disk for one tab. */
export class Keeper {
  trouble: Trouble | null = null;
  readonly #writer = newId();
  #writes = 0;
  #storedMoves: Tagged[] = [];
  /** The revision that this tab read, or null for a game that it may create. */
  #base: string | null = null;

  constructor(
    readonly id: string = newId(),
    readonly createdAt: string = new Date().toISOString(),
  ) {}

  static async open(id: string): Promise<Kept | NotOpened> {
    const inMemory = unsaved.get(id);
    if (inMemory) return inMemory;
    try {
      const stored = await readStored(id);
      if (!stored) return { problem: 'missing' };
      if (isFault(stored)) return { problem: 'damaged', cause: describeFault(stored) };
      const keeper = new Keeper(id, stored.createdAt);
      return { match: keeper.#adopt(stored), keeper };
    } catch (error) {
      // A game's rules load on demand, and a failed import is a TypeError.
      return error instanceof TypeError
        ? { problem: 'unloaded' }
        : { problem: 'storage', trouble: troubleOf(error) };
    }
  }

  #adopt({ match, revision }: Stored): Match {
    this.#base = revision;
    this.#storedMoves = match.moves;
    return match;
  }

  saved(match: Match): SavedGame {
    return toSaved(match, {
      id: this.id,
      createdAt: this.createdAt,
      updatedAt: new Date().toISOString(),
    });
  }

  /** Allows the next save to bring back a game that another tab deleted. */
  restore(): void {
    if (this.trouble === 'deleted') this.#base = null;
  }

  /** Never throws. Returns the newer game if another tab has written one, else null. */
  async save(match: Match): Promise<Match | null> {
    const firstChanged = sharedLength(this.#storedMoves, match.moves);
    let newer: Match | null = null;
    try {
      const revision = `${this.#writer}.${++this.#writes}`;
      // Until this write is known to have landed, no move on disk is trusted.
      this.#storedMoves = [];
      const result = await saveGame(this.saved(match), {
        revision,
        firstChanged,
        // A write that seemed to fail may have landed, so any of this tab's own revisions will do.
        mayReplace: (stored) =>
          stored === undefined
            ? this.#base === null
            : stored === this.#base || stored.startsWith(this.#writer),
      });
      if (result === 'saved') this.#adopt({ match, revision });
      else if (result === 'changed') {
        const stored = await readStored(this.id);
        if (stored && !isFault(stored)) newer = this.#adopt(stored);
      }
      this.trouble = result === 'saved' || newer ? null : 'deleted';
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    if (this.trouble) unsaved.set(this.id, { match, keeper: this });
    else unsaved.delete(this.id);
    return newer;
  }
}

interface Stored {
  match: Match;
  revision: string;
  createdAt?: string;
}

async function readStored(id: string): Promise<Stored | Fault | null> {
  const stored = await loadGame(id);
  if (!stored) return null;
  const read = stored.damage ? { error: stored.damage } : await readRecord(stored.record);
  if (isFault(read)) return read;
  const progress = v.safeParse(progressSchema, stored.progress);
  return {
    match: resumeMatch(read, progress.success ? progress.output : undefined),
    revision: stored.revision,
    createdAt: read.record.createdAt,
  };
}
