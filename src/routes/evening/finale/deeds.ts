import { namesInSentences } from '$lib/game-kit/names';
import { nounOf } from '$lib/games/listing';
import { loadUi } from '$lib/games/load-ui';
import { type Deed, deedsOf } from '$lib/players/evening-awards';
import type { GameResult } from '$lib/players/evenings';
import { snapshotFor } from '$lib/runner/match';
import type { Listing } from '$lib/runner/saved';
import { openGame } from '$lib/storage/open-game';

/** Words them when called, in the language of that moment. */
type Deeds = () => Deed[];

async function deedsIn(result: GameResult<Listing>, game: number): Promise<Deeds> {
  const { id, game: gameId } = result.game;
  // A couple's award is not one guest's.
  if (nounOf(gameId) === 'couple') return () => [];
  const [opened, ui] = await Promise.all([openGame(id), loadUi(gameId).catch(() => null)]);
  if ('problem' in opened || !ui) return () => [];
  const { match } = opened;
  const snapshot = snapshotFor(match, 'all');
  const outcome = match.module.game.outcome(match.state);
  if (!outcome) return () => [];
  return () =>
    deedsOf(result, game, ui.report(snapshot, namesInSentences(snapshot.players), outcome).awards);
}

/** The games' own awards. A game that will not open has none. */
export async function loadDeeds(results: GameResult<Listing>[]): Promise<Deeds> {
  const byGame = await Promise.all(results.map(deedsIn));
  return () => byGame.flatMap((deeds) => deeds());
}
