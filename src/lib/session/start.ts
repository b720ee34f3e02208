import * as v from 'valibot';
import { goto } from '$app/navigation';
import { secureRandom } from '../device/entropy';
import { link, playLink } from '../device/links';
import { writeLocal } from '../device/local';
import { protectStorage } from '../device/app/storage-use';
import type { Player } from '../engine/game';
import { range } from '../engine/lists';
import { uncoupled } from '../engine/pairs';
import { preferencesSchema } from '../engine/record';
import type { SetupPlan } from '../engine/setup';
import type { CatalogEntry } from '../games/catalog';
import { loadUi } from '../games/load-ui';
import { t } from '../language/messages.svelte';
import { isListedAs } from '../players/arrivals';
import { isStandIn } from '../players/holders';
import { spareComputerNames } from '../players/names';
import { countNewcomers } from '../players/newcomers';
import { rematchTable } from '../players/rematch';
import { asTheyAreToday } from '../players/seating';
import { afterStart } from '../players/turns';
import { isStaying } from '../runner/absences';
import { syncClock } from '../runner/clock';
import { type Match, newMatch, withProgress } from '../runner/match';
import { playersAgain } from '../runner/seats';
import { settle } from '../runner/steps';
import { Autosave } from '../storage/autosave';
import { changeGuests, COUPLES, readGuests } from '../storage/guests';
import { seatsGuests } from '../storage/hosted-game';
import { earlierTables } from '../storage/listings';
import { listRoster } from '../storage/roster';
import { tieGuests } from '../storage/seating';
import { rememberChoices, rememberSetup } from '../storage/setups';

type NewGame = Omit<Parameters<typeof newMatch>[1], 'game'>;

function canPlay(players: Player[], { seats }: CatalogEntry): boolean {
  return players.length >= seats.min && players.some(({ computer }) => !computer);
}

function isAnyoneHere(): boolean {
  return readGuests().some(({ computer }) => !computer);
}

/** Who fills the empty seats, or whose turn it is, is the table's choice. So setup opens. */
function completeTable(
  entry: CatalogEntry,
  { pairing }: SetupPlan,
  { players, preferences }: NewGame,
): Promise<void> {
  const areGuests =
    entry.isHeldByGuests?.(preferences?.options ?? {}) ??
    pairing?.listsGuests({}, players) ??
    false;
  if (pairing) rememberChoices(entry, pairing.toListGuests(areGuests));
  if (pairing && !areGuests) writeLocal(COUPLES, players);
  else if (!isAnyoneHere()) changeGuests(() => uncoupled(players));
  rememberSetup(entry, { preferences: v.parse(preferencesSchema, preferences ?? {}) });
  return goto(link(`new/${entry.id}/`), { state: { isShortRematch: true } });
}

/** Everyone on the list has had a turn or sat one out. An empty list takes this table. */
function noteRematch(players: Player[]): void {
  const people = uncoupled(players);
  const lines = isAnyoneHere() ? readGuests() : people;
  const playing = lines.map((line) => people.some((one) => !one.computer && isListedAs(line, one)));
  changeGuests(() => afterStart(lines, playing, true));
}

/**
 * Creates a game and goes to it. Only a tap ever calls this, never a page that mounts. The players
 * are taken for an earlier game's, and follow the guest list, unless setup has just seated them.
 */
export async function startGame(
  entry: CatalogEntry,
  setup: NewGame | Match,
  { hasOpening = false, replaceState = true, isJustSeated = false } = {},
): Promise<void> {
  const isOfGuests = !isJustSeated && seatsGuests({ ...setup, game: entry.id });
  if (isOfGuests) await tieGuests();
  const [{ default: module }, ui, roster] = await Promise.all([
    entry.loadRules(),
    loadUi(entry.id),
    // The save below reports storage trouble.
    isJustSeated ? [] : listRoster().catch(() => []),
  ]);
  const followsList = isOfGuests && isAnyoneHere();
  const staying = setup.players.filter(
    (_, seat) => followsList || !('state' in setup) || isStaying(setup, seat),
  );
  const again = playersAgain(staying, entry.seats.noun);
  const same = asTheyAreToday(again, roster);
  const standIns = again.filter((_, seat) => isStandIn(staying[seat]));
  const players = followsList ? rematchTable(same, standIns, readGuests(), entry.seats) : same;
  if (!players || (players.length < setup.players.length && !canPlay(players, entry)))
    return completeTable(entry, ui.setup, { ...setup, players: players ?? same });
  const rules = {
    ...ui.setup.defaultRules?.(setup.rules, setup.players),
    ...setup.rules,
    ...('state' in setup && ui.setup.rematchRules?.(module.game.view(setup.state, 'table'))),
  };
  if (module.game.rulesFlaw?.(v.parse(module.game.rulesSchema, rules), players.length))
    return completeTable(entry, ui.setup, { ...setup, players });
  if (isOfGuests) noteRematch(players);
  const autosave = new Autosave();
  const match = settle(
    newMatch(module, { ...setup, players, rules, game: entry.id }),
    secureRandom,
  );
  await autosave.save(
    syncClock(hasOpening ? withProgress(match, { openingStep: 0 }) : match, Date.now()),
  );
  void protectStorage();
  await goto(playLink(autosave.id), { replaceState });
}

/** A short game for one person against computer players. With none, the opening, and then setup. */
export async function startTrial(entry: CatalogEntry): Promise<void> {
  const [{ trial, opening }, earlier, { default: module }] = await Promise.all([
    loadUi(entry.id),
    earlierTables(entry.id),
    entry.loadRules(),
  ]);
  if (!trial) return;
  if (!module.director.computers)
    return goto(link(`new/${entry.id}/`), { state: { isLesson: true } });
  const names = spareComputerNames(entry.seats.noun, []);
  const players = range(trial.seats).map((seat): Player =>
    seat === 0
      ? { name: t('trial.guest') }
      : { name: names[seat - 1], computer: true, level: 'gentle' },
  );
  await startGame(
    entry,
    { players, rules: trial.rules, preferences: { options: trial.options ?? {} } },
    { hasOpening: opening && countNewcomers(players, earlier, []) > 0, replaceState: false },
  );
}
