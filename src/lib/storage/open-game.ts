import { newId } from '../device/entropy';
import { isFault, type Reason, reasonOf } from '../engine/faults';
import { type CatalogEntry, findGame } from '../games/catalog';
import type { Match } from '../runner/match';
import type { Autosave } from './autosave';
import { loadGame } from './games';
import { HostedGame } from './hosted-game';
import { problemOf, type StorageProblem } from './problems';
import { restoreMatch } from './restore';
import { unsaved } from './unsaved';

export interface OpenGame {
  match: Match;
  store: Autosave;
}

export type NotOpened =
  | { problem: 'missing' }
  | { problem: 'unloaded' }
  | { problem: 'damaged'; cause: Reason }
  | { problem: 'storage'; storageProblem: StorageProblem };

/** Opens a game from disk, or from memory if its latest moves could not be saved. `onfound` hears early which game it is. */
export async function openGame(
  id: string,
  onfound?: (entry: CatalogEntry) => void,
): Promise<OpenGame | NotOpened> {
  try {
    const inMemory = unsaved.get(id);
    const stored = inMemory ? null : await loadGame(id);
    const source = inMemory?.saved ?? stored;
    if (!source) return { problem: 'missing' };

    const entry = findGame(source.record.game);
    if (entry) onfound?.(entry);
    const restored = await restoreMatch(source);
    if (isFault(restored)) return { problem: 'damaged', cause: reasonOf(restored) };

    const { match, ...dates } = restored;
    const origin = stored
      ? { claim: { writer: newId(), base: stored.revision }, storedMoves: match.moves }
      : { claim: inMemory?.claim, problem: inMemory?.problem };
    return { match, store: new HostedGame(match, { id, ...dates, ...origin }) };
  } catch (error) {
    // A game's rules load on demand, and a failed import is a TypeError.
    return error instanceof TypeError
      ? { problem: 'unloaded' }
      : { problem: 'storage', storageProblem: problemOf(error) };
  }
}
