import { newId } from '../device/entropy';
import { isFault } from '../engine/faults';
import type { Tagged } from '../engine/game';
import { type Finish, finishAt, finishOf } from '../runner/finish';
import { cueOf, type Match, toSaved } from '../runner/match';
import type { SavedGame } from '../runner/saved';
import { loadGame, saveGame, wasDeleted } from './games';
import { problemOf, type StorageProblem } from './problems';
import { restoreMatch } from './restore';
import { type Claim, unsaved } from './unsaved';

/** After this many saves in a row with no connection, it is not coming back without a restart. */
const MOST_LOSSES = 3;
/** A connection that stays lost may hang on every try, and the table must not wait for it. */
const STUCK_PATIENCE_MS = 300;

/** `behind`: another tab had moved on. `forked`: so had this one, whose game now has a new id. */
export type SaveResult = { type: 'saved' | 'failed' | 'forked' } | { type: 'behind'; match: Match };

/** Where a session keeps its game. */
export interface GameStore {
  readonly id: string;
  /** Why the game is not saved, while it is not. */
  readonly problem: StorageProblem | null;
  saved(match: Match): SavedGame;
  /** Never throws. `isAsked` also brings back a game that has gone from storage. */
  save(match: Match, isAsked?: boolean): Promise<SaveResult>;
}

/** A game as this tab last read it. */
export interface Origin {
  id: string;
  createdAt?: string;
  finish?: Finish;
  claim: Claim;
  /** The moves that are known to be on disk. */
  storedMoves?: Tagged[];
  problem?: StorageProblem;
}

function sharedLength(one: Tagged[], other: Tagged[]): number {
  const index = one.findIndex(
    (move, at) => move !== other[at] && JSON.stringify(move) !== JSON.stringify(other[at]),
  );
  return index < 0 ? one.length : index;
}

/** Keeps one game on disk for one tab. */
export class Autosave implements GameStore {
  id: string;
  problem: StorageProblem | null;
  readonly #createdAt: string;
  #finish?: Finish;
  #claim: Claim;
  #storedMoves: Tagged[];
  #losses = 0;

  constructor({
    id = newId(),
    createdAt,
    finish,
    claim,
    storedMoves = [],
    problem,
  }: Partial<Origin> = {}) {
    this.id = id;
    this.problem = problem ?? null;
    this.#createdAt = createdAt ?? new Date().toISOString();
    this.#finish = finish;
    this.#claim = claim ?? { writer: newId(), base: null };
    this.#storedMoves = storedMoves;
  }

  /** A finished game keeps the time at which it finished, however often it is looked at or corrected. */
  saved(match: Match): SavedGame {
    const [now, isOver] = [new Date(), cueOf(match).kind === 'over'];
    const saved = toSaved(match, {
      id: this.id,
      createdAt: this.#createdAt,
      updatedAt: isOver ? finishOf(match, this.#finish, now).at : now.toISOString(),
    });
    if (this.#finish && !isOver) saved.progress = { ...saved.progress, finish: this.#finish };
    return saved;
  }

  async save(match: Match, isAsked = false): Promise<SaveResult> {
    const { record, summary } = this.saved(match);
    if (summary.outcome) this.#finish = finishAt(record.updatedAt, match);
    try {
      const result = await this.#saveBesideOtherTabs(match, isAsked);
      this.#losses = 0;
      if (!result) return this.#fail(match, wasDeleted(this.id) ? 'deleted' : 'cleared');
      this.problem = null;
      unsaved.delete(this.id);
      return result;
    } catch (error) {
      const problem = problemOf(error);
      this.#losses = problem === 'lost' ? this.#losses + 1 : 0;
      return this.#fail(match, this.#losses >= MOST_LOSSES ? 'stuck' : problem);
    }
  }

  #fail(match: Match, problem: StorageProblem): SaveResult {
    this.problem = problem;
    unsaved.set(this.id, { saved: this.saved(match), problem, claim: this.#claim });
    return { type: 'failed' };
  }

  /** Null if the game has gone from storage. */
  async #saveBesideOtherTabs(match: Match, isAsked: boolean): Promise<SaveResult | null> {
    const result = await this.#write(match, isAsked);
    if (result !== 'changed') return result === 'saved' ? { type: 'saved' } : null;

    // Giving way to the other tab would cost this one its unsaved moves, if it has any.
    const stored = this.problem ? null : await loadGame(this.id);
    const newer = stored && (await restoreMatch(stored));
    if (stored && newer && !isFault(newer)) {
      this.#claim = { ...this.#claim, base: stored.revision };
      this.#storedMoves = newer.match.moves;
      this.#finish = newer.finish;
      return { type: 'behind', match: newer.match };
    }

    unsaved.delete(this.id);
    this.id = newId();
    this.#claim = { ...this.#claim, base: null };
    await this.#write(match, isAsked);
    return { type: 'forked' };
  }

  async #write(match: Match, isAsked: boolean): ReturnType<typeof saveGame> {
    const { writer, base } = this.#claim;
    const revision = `${writer}.${newId()}`;
    const firstChanged = isAsked ? 0 : sharedLength(this.#storedMoves, match.moves);
    // Until this write is known to have landed, no move on disk is trusted.
    this.#storedMoves = [];
    const result = await saveGame(this.saved(match), {
      revision,
      firstChanged,
      patienceMs: this.problem === 'stuck' && !isAsked ? STUCK_PATIENCE_MS : undefined,
      // A write that seemed to fail may have landed, so any of this tab's own revisions will do.
      mayReplace: (stored) =>
        stored === undefined
          ? base === null || isAsked
          : stored === base || stored.startsWith(writer),
    });
    if (result === 'saved')
      [this.#claim, this.#storedMoves] = [{ writer, base: revision }, match.moves];
    return result;
  }
}
