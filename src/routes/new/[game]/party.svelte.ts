import type { GameModule } from '$lib/engine/director';
import type { Player } from '$lib/engine/game';
import { couplesIn, marksOf } from '$lib/engine/pairs';
import type { SetupPlan } from '$lib/engine/setup';
import type { CatalogEntry } from '$lib/games/catalog';
import { asCoupleList, asGuestList } from '$lib/players/guest-list';
import type { Regular } from '$lib/players/roster';
import { type SeatEntry, seatTable } from '$lib/players/seating';
import { seat } from '$lib/storage/seating';
import { rememberSetup, type SetupForm } from '$lib/storage/setups';

interface Occasion {
  entry: CatalogEntry;
  module: GameModule;
  plan: SetupPlan;
  roster: Regular[];
  form: SetupForm;
}

/** Who will play the game that is being set up. */
export class Party {
  readonly occasion!: Occasion;
  /** What each list last took from the other. */
  #carried = { guests: '', entries: '' };

  constructor(occasion: Occasion) {
    this.occasion = occasion;
  }

  readonly isPaired = $derived.by(() => {
    const { plan, form } = this.occasion;
    return plan.pairing?.listsGuests(form.choices, form.entries) ?? false;
  });
  readonly listed = $derived(this.isPaired ? 'guests' : 'entries');
  /** The lines of those who play, for a game's own options to show. */
  readonly lines = $derived(this.occasion.form[this.listed]);
  // Plain data, because IndexedDB cannot store Svelte's proxies.
  readonly #entries = $derived($state.snapshot(this.lines));
  readonly seated = $derived(seatTable(this.#entries, this.occasion.roster, () => '').players);
  readonly pairsAll = $derived.by(() => {
    const { plan, form } = this.occasion;
    return this.isPaired && Boolean(plan.pairing?.pairsAll(form.choices, this.#entries));
  });
  readonly couples = $derived(this.isPaired ? couplesIn(this.#entries, this.pairsAll) : undefined);
  /** What the game's `arrange` would be given now. */
  readonly table = $derived(this.#withPairs(this.seated));

  #withPairs(players: Player[]): SeatEntry[] {
    if (!this.couples) return players;
    const marks = marksOf(this.#entries, this.couples);
    return players.map((player, place) => ({ ...player, pair: marks[place] }));
  }

  /** Every change of the game's choices goes through here, since some change who is listed. */
  choose = (change: object): void => {
    const { form } = this.occasion;
    const [before, lines] = [this.listed, this.#entries];
    Object.assign(form.choices, change);
    const { listed } = this;
    if (listed === before) return;
    if (this.#entries.length > 0 && JSON.stringify(this.#entries) !== this.#carried[listed]) return;
    form[listed] = this.isPaired ? asGuestList(lines) : asCoupleList(lines);
    this.#carried[listed] = JSON.stringify(form[listed]);
  };

  change = (place: number, change: object): void => {
    Object.assign(this.lines[place], change);
  };

  /** Ties everyone to the roster, and gives the table to start with. */
  async seat(): Promise<Player[]> {
    const { entry, roster } = this.occasion;
    const players = await seat(this.#entries, roster);
    const table = this.#withPairs(players);
    const kept = this.couples
      ? table
      : players.map((player, place) => ({ ...player, pair: this.#entries[place].pair }));
    rememberSetup(entry, { [this.listed]: kept });
    return table;
  }
}
