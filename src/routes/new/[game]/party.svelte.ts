import { GUESTS } from '$lib/device/guests-here';
import type { Noun } from '$lib/engine/catalog-entry';
import type { GameModule } from '$lib/engine/director';
import type { Player } from '$lib/engine/game';
import { couplesIn, marksOf } from '$lib/engine/pairs';
import type { SetupPlan } from '$lib/engine/setup';
import type { CatalogEntry } from '$lib/games/catalog';
import { asCoupleList, asGuestList, mark, type Marks } from '$lib/players/guest-list';
import { spareComputerNames } from '$lib/players/names';
import type { Regular } from '$lib/players/roster';
import { type SeatEntry, seatTable, tiedTo, withTokens } from '$lib/players/seating';
import { afterStart, byTurn, playingIn } from '$lib/players/turns';
import { COUPLES, readList } from '$lib/storage/guests';
import { seat } from '$lib/storage/seating';
import type { SetupForm } from '$lib/storage/setups';
import { StoredList } from '../../guests/stored-list.svelte';

interface Occasion {
  entry: CatalogEntry;
  module: GameModule;
  plan: SetupPlan;
  roster: Regular[];
  form: SetupForm;
}

/** A computer player that another kind of game named gets a name of this game's kind. */
function withComputersOf(noun: Noun, lines: SeatEntry[]): SeatEntry[] {
  const foreign = spareComputerNames(noun === 'couple' ? 'player' : 'couple', []);
  const spare = spareComputerNames(
    noun,
    lines.map(({ name }) => name),
  );
  return lines.map((line) =>
    line.computer && foreign.includes(line.name)
      ? { ...line, name: spare.shift() ?? line.name }
      : line,
  );
}

/** Who will play the game that is being set up. Make it while a component starts. */
export class Party {
  readonly occasion!: Occasion;
  readonly #guests!: StoredList;
  /** A game master's own list, in a game that can have one. */
  readonly #couples?: StoredList;
  /** What each list last took from the other. */
  readonly #carried = new WeakMap<StoredList, string>();
  /** Those whom the table has tapped in, the latest first. */
  #tapped: SeatEntry[] = [];

  constructor(occasion: Occasion) {
    this.occasion = occasion;
    const { entry, module, plan, roster } = occasion;
    const readCouples = (): SeatEntry[] => (plan.pairing && readList(COUPLES, module.game)) || [];
    if (plan.pairing) this.#couples = new StoredList(COUPLES, roster, readCouples);
    this.#guests = new StoredList(GUESTS, roster, () =>
      withComputersOf(entry.seats.noun, readList(GUESTS) ?? asGuestList(readCouples())).filter(
        ({ computer }) => !computer || module.director.computers,
      ),
    );
    // Computer players do not wait for a turn. One whose seat a guest needs is gone.
    $effect.pre(() => {
      const kept = this.list.lines.filter((line) => !line.computer || this.lines.includes(line));
      if (kept.length < this.list.lines.length) this.list.lines = kept;
    });
  }

  /** True where two guests may share a seat. */
  readonly isPaired = $derived.by(() => {
    const { plan, form } = this.occasion;
    return plan.pairing?.listsGuests(form.choices, this.#couples?.lines ?? []) ?? false;
  });
  readonly list = $derived((!this.isPaired && this.#couples) || this.#guests);
  readonly listsCouples = $derived(this.list === this.#couples);
  /** The lines of those who play. */
  readonly lines = $derived(
    playingIn(this.occasion.entry.id, this.list.lines, (table) => this.fits(table)),
  );
  readonly isCrowded = $derived(!this.fits(this.list.lines.filter(({ computer }) => !computer)));
  readonly pairsAll = $derived(this.#pairsAll(this.lines));
  /** Each couple's places in `lines`. */
  readonly couples = $derived(this.isPaired ? couplesIn(this.lines, this.pairsAll) : undefined);
  /** What the game's `arrange` would be given now. */
  readonly table = $derived.by(() => {
    const { players } = seatTable($state.snapshot(this.list.lines), this.list.roster, () => '');
    return this.#tableOf(players);
  });

  #pairsAll(lines: SeatEntry[]): boolean {
    const { plan, form } = this.occasion;
    return this.isPaired && Boolean(plan.pairing?.pairsAll(form.choices, lines));
  }

  #tableOf(everyone: Player[]): SeatEntry[] {
    const playing = everyone.filter((_, place) => this.lines.includes(this.list.lines[place]));
    // A long list has more guests than there are tokens.
    const players = withTokens(playing, []);
    const marks = this.couples && marksOf(this.lines, this.couples);
    return marks ? players.map((player, place) => ({ ...player, pair: marks[place] })) : players;
  }

  fits(lines: SeatEntry[]): boolean {
    const seats = this.isPaired ? couplesIn(lines, this.#pairsAll(lines)) : lines;
    return seats.length <= this.occasion.entry.seats.max;
  }

  /** Pairs those who play. The couples among the rest stay as they are. */
  mark = (marks: Marks): void => {
    const { lines } = this;
    const rest = this.list.lines.filter((line) => !lines.includes(line));
    const theirs = marksOf(rest, couplesIn(rest, false));
    const first = lines.length + 2;
    mark(
      rest,
      theirs.map((pair) => pair && { ...pair, number: first + pair.number }),
    );
    mark(lines, marks);
  };

  /** Neighbors are partners until the list changes, and must stay so after it. */
  keepCouples = (): void => {
    if (this.couples) this.mark(marksOf(this.lines, this.couples));
  };

  /** Sits a guest out, or in: if need be in place of whoever is least owed a turn. */
  toggle = (guest: SeatEntry): void => {
    const people = this.list.lines.filter(({ computer }) => !computer);
    const playing = byTurn(this.lines.filter(({ computer }) => !computer));
    const others = playing.filter((line) => line !== guest);
    const isJoining = others.length === playing.length;
    if (isJoining) this.#tapped = [guest, ...this.#tapped];
    const wanted = [...this.#tapped, ...others].filter(
      (line, at, all) =>
        all.indexOf(line) === at && (line === guest ? isJoining : others.includes(line)),
    );
    while (!this.fits(people.filter((line) => wanted.includes(line)))) wanted.pop();
    const game = this.occasion.entry.id;
    for (const line of people)
      line.tonight = { ...line.tonight, pick: { game, plays: wanted.includes(line) } };
  };

  /** Every change of the game's choices goes through here, since some change who is listed. */
  choose = (change: object): void => {
    const before = this.list;
    Object.assign(this.occasion.form.choices, change);
    const { list } = this;
    // Names follow a switch between guests and whole couples, unless that list has its own.
    const hasOwn = list.lines.length > 0 && JSON.stringify(list.lines) !== this.#carried.get(list);
    list.follow(before.roster);
    if (list === before || hasOwn) return;
    const lines = $state.snapshot(before.lines);
    // A look at the party must not make guests of a game master's couples.
    if (this.isPaired) list.show(asGuestList(lines));
    else list.lines = asCoupleList(lines);
    this.#carried.set(list, JSON.stringify(list.lines));
  };

  change = (place: number, change: object): void => {
    Object.assign(this.lines[place], change);
  };

  /** Ties everyone to the roster, notes who sits out, and gives the table to start with. */
  async seat(): Promise<Player[]> {
    this.keepCouples();
    const { list } = this;
    // Plain data, because IndexedDB cannot store Svelte's proxies.
    const lines = $state.snapshot(list.lines);
    const playing = list.lines.map((line) => this.lines.includes(line));
    const everyone = await seat(lines, list.roster);
    list.leave(afterStart(tiedTo(lines, everyone), playing, !this.isCrowded));
    return this.#tableOf(everyone);
  }
}
