import type { FormerHolder, Guest, Player, Seat } from '../engine/game';
import { traitsOf } from '../engine/notes';
import { seatOf } from '../engine/pairs';
import type { Note } from '../engine/record';
import { nameKey } from './names';

/** Who has held each seat. The record has only today's players, and its notes tell the rest. */
export interface SeatHistory {
  /** Oldest first. */
  formerHolders: FormerHolder[];
  /** By note, whoever it is about. For one of two guests, that is their couple. */
  subjects: (Player | undefined)[];
}

// A game asks at every step, and seats rarely change.
const known = new WeakMap<Note[], { players: Player[]; history: SeatHistory }>();

export function isSameGuest(one: Guest, other: Guest): boolean {
  return one.id && other.id ? one.id === other.id : nameKey(one.name) === nameKey(other.name);
}

/** Who had a seat before the note that gave it to `holder`. `today` gives an older name as it is now. */
function holderBefore(
  { kind, guest = 0, formerName, former }: Note,
  holder: Player,
  today: (name: string) => string,
): Omit<FormerHolder, 'seat' | 'until'> {
  const asToday = (one: Guest): Guest => ({ ...one, name: today(one.name) });
  const earlier = (): Player => {
    if (kind === 'partner-joined') return holder.guests?.[1 - guest] ?? holder;
    if (former?.guests) return seatOf([asToday(former.guests[0]), asToday(former.guests[1])]);
    return formerName ? asToday({ token: holder.token, ...former, name: formerName }) : holder;
  };
  const { name, id, token, guests } = earlier();
  return { name, id, token, ...(guests && { guests }) };
}

function traceBack(players: Player[], notes: Note[]): SeatHistory {
  const holders = [...players];
  /** By seat, today's name for each older one: a rename reaches every line about that person. */
  const renames = players.map(() => new Map<string, string>());
  const history: SeatHistory = { formerHolders: [], subjects: [] };

  for (let index = notes.length - 1; index >= 0; index--) {
    const note = notes[index];
    const { kind, seat, at, guest, formerName, former } = note;
    const holder = seat === undefined ? undefined : holders[seat];
    history.subjects[index] = holder;
    if (seat === undefined || !holder) continue;
    if (kind === 'renamed') {
      const [before, after] =
        guest === undefined
          ? [formerName, holder.name]
          : [former?.guests?.[guest].name, holder.guests?.[guest].name];
      if (before && after) renames[seat].set(before, after);
    }
    if (traitsOf(note).changes !== 'holder') continue;

    const earlier = holderBefore(note, holder, (name) => renames[seat].get(name) ?? name);
    const hasLeaver = notes.slice(0, index).some((one) => one.seat === seat && one.kind === 'left');
    holders[seat] =
      kind === 'took-seat' || kind === 'master-took'
        ? { ...earlier, computer: true, leavers: Number(hasLeaver) }
        : { ...earlier, master: former?.master };
    if (kind === 'partner-left') history.subjects[index] = holders[seat];
    history.formerHolders.unshift({ ...holders[seat], seat, until: at });
  }
  return history;
}

export function seatHistory({ players, notes }: { players: Player[]; notes: Note[] }): SeatHistory {
  if (known.get(notes)?.players !== players)
    known.set(notes, { players, history: traceBack(players, notes) });
  return known.get(notes)!.history;
}

/** Who made the move with index `at` for a seat, unless that is whoever has it now. */
export function formerHolderAt(
  formerHolders: FormerHolder[],
  seat: Seat,
  at: number,
): FormerHolder | undefined {
  return formerHolders.find((holder) => holder.seat === seat && at < holder.until);
}

/** True for the computer in a seat that still bears its leaver's name. */
export function isStandIn({ computer, leavers }: Pick<Player, 'computer' | 'leavers'>): boolean {
  return Boolean(computer && leavers);
}
