import { goto } from '$app/navigation';
import { secureRandom } from '../device/entropy';
import { protectStorage } from '../device/storage-use';
import { range } from '../engine/lists';
import type { CatalogEntry } from '../games/catalog';
import { playLink } from '../site/links';
import { COMPUTER_NAMES } from '../table/names';
import { syncClock } from './clock';
import { Keeper } from './keeper';
import { loadUi } from './load-ui';
import { newMatch } from './match';
import { settle } from './steps';

type NewGame = Omit<Parameters<typeof newMatch>[1], 'game'>;

/** Creates a game and goes to it. Only a tap ever calls this, never a page that mounts. */
export async function startGame(
  entry: CatalogEntry,
  setup: NewGame,
  replaceState = true,
): Promise<void> {
  const { default: module } = await entry.loadRules();
  const keeper = new Keeper();
  await keeper.save(
    syncClock(settle(newMatch(module, { ...setup, game: entry.id }), secureRandom), Date.now()),
  );
  void protectStorage();
  await goto(playLink(keeper.id), { replaceState });
}

/** A short game for one person against computer players. */
export async function startTrial(entry: CatalogEntry): Promise<void> {
  const { trial } = await loadUi(entry.id);
  if (!trial) return;
  const players = range(trial.seats).map((seat) =>
    seat === 0 ? { name: 'Guest' } : { name: COMPUTER_NAMES[seat - 1], computer: true },
  );
  await startGame(
    entry,
    { players, rules: trial.rules, table: { options: trial.options ?? {} } },
    false,
  );
}
