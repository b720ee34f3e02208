import { watchLocal, writeLocal } from '$lib/device/local';
import { catalog } from '$lib/games/catalog';
import { type Regular, regularWithId } from '$lib/players/roster';
import { reseated, type SeatEntry } from '$lib/players/seating';
import { listRoster } from '$lib/storage/roster';
import { storeEdit } from '$lib/storage/seating';

/** As many as the largest table seats. */
export const MOST_GUESTS = Math.max(...catalog.map(({ seats }) => seats.max));

/** A list that a page edits: stored as it changes, and read again when another tab changes it. */
export class StoredList {
  lines: SeatEntry[];
  roster: Regular[];
  readonly #key: string;
  /** Undefined until the page has shown the list, so that a look alone stores nothing. */
  #stored?: string;

  /** Call while a component starts. */
  constructor(key: string, roster: Regular[], read: () => SeatEntry[]) {
    this.#key = key;
    this.roster = $state.raw(roster);
    this.lines = $state(reseated(read(), roster));
    $effect(() => {
      const latest = JSON.stringify(this.lines);
      if (latest !== (this.#stored ?? latest)) writeLocal(key, this.lines);
      this.#stored = latest;
    });
    $effect(() =>
      watchLocal(key, async () => {
        this.roster = await listRoster().catch(() => this.roster);
        this.show(reseated(read(), this.roster));
      }),
    );
  }

  /** These are stored only once they are changed or played with. */
  show(lines: SeatEntry[]): void {
    this.#stored = undefined;
    this.lines = lines;
  }

  /** A regular's new name, character or language is theirs everywhere from now on. */
  async keepEdit(line: SeatEntry): Promise<void> {
    if (!line.isEdited && (line.pickedLanguage ?? line.pickedToken) === undefined) return;
    const before = JSON.stringify(line);
    const roster = await storeEdit($state.snapshot(this.lines), this.lines.indexOf(line));
    if (!roster) return;
    this.roster = roster;
    if (JSON.stringify(line) !== before) return;
    const { name, token, language } = regularWithId(roster, line)!;
    Object.assign(line, { name, token, language });
    for (const key of ['isEdited', 'isRename', 'pickedLanguage', 'pickedToken'] as const)
      delete line[key];
  }

  /** Catches up with what another list on this page did to the regulars. */
  follow(roster: Regular[]): void {
    if (roster === this.roster) return;
    this.roster = roster;
    this.show(reseated($state.snapshot(this.lines), roster));
  }

  /** Stores what the next page is to find, and leaves this one as it looks. */
  leave(lines: SeatEntry[]): void {
    this.#stored = JSON.stringify(this.lines);
    writeLocal(this.#key, lines);
  }
}
