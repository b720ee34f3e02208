import type { Player } from '../engine/game';
import { coupled, type Pairable, uncoupled } from '../engine/pairs';
import { withName } from './couples';
import { cleanName } from './names';
import { usualLevel } from '../engine/people';
import { isCorrection, isRespelling } from './respelling';
import { changed, present, type Regular, regularNamed, regularWithId, renamed } from './roster';
import { freeToken } from './tokens';

/** What the guest list knows of someone's evening so far. */
export interface Tonight {
  /**
   * Halved by each game, plus one if they sat it out. So it is 1 or more just after that. Arriving
   * counts as having sat out, so the lowest is whoever has played most games running.
   */
  satOut?: number;
  /** They chose to sit the last game out, and so its rematch too. */
  isWatching?: boolean;
  /** The game in hand put them on the list. */
  isWalkIn?: boolean;
  /** The table's answer for a game that is being set up. */
  pick?: { game: string; plays: boolean };
}

/** A line of the guest list. `id` is the regular who was seated there, whatever has been typed since. */
export interface SeatEntry extends Pairable {
  isEdited?: boolean;
  /** The table's own answer to whether an edit renames that regular. */
  isRename?: boolean;
  /** Picked here, and so ahead of the roster's. Empty for the table's language. */
  pickedLanguage?: string;
  pickedToken?: number;
  tonight?: Tonight;
}

export interface Renaming {
  regular: Regular;
  /** False when the new name is someone else, who takes the seat. */
  isOn: boolean;
}

/** Null unless a regular's name has been edited into one that could be theirs or a newcomer's. */
export function renamingAt(entries: SeatEntry[], seat: number, roster: Regular[]): Renaming | null {
  const entry = entries[seat];
  const regular = entry.isEdited && regularWithId(present(roster), entry);
  if (!regular || cleanName(entry.name) === '' || regularNamed(present(roster), entry.name))
    return null;
  if (entries.some(({ name }) => regularNamed([regular], name))) return null;
  return { regular, isOn: entry.isRename ?? isRespelling(regular.name, entry.name) };
}

/** A line with `name` typed over it. Unless that corrects its name, it may be another couple. */
export function retyped(entry: SeatEntry, name: string, roster: Regular[]): SeatEntry {
  const regular = regularWithId(roster, entry);
  const next = withName(entry, name);
  return {
    ...next,
    ...(next.partners === entry.partners &&
      !isCorrection(entry.name, name) && { partners: undefined }),
    isEdited: regular && name !== regular.name,
    isRename: name === regular?.name ? undefined : entry.isRename,
  };
}

/** Regulars choose first, and nobody loses a token that is free. */
export function withTokens<Seated extends Player>(players: Seated[], roster: Regular[]): Seated[] {
  const tokens: (number | undefined)[] = players.map(() => undefined);
  const ofRegulars = present(roster).map(({ token }) => token);
  const claim = (wish: (player: Player, seat: number) => number | undefined): void => {
    for (const [seat, player] of players.entries()) {
      const token = tokens[seat] ?? wish(player, seat);
      if (!tokens.includes(token)) tokens[seat] = token;
    }
  };
  claim((player) => regularWithId(roster, player)?.token);
  claim(({ token }) => token);
  return players.map((player, seat) => {
    tokens[seat] ??= freeToken(tokens, ofRegulars);
    return { ...player, token: tokens[seat] };
  });
}

/** A remembered table, without the removed and with the merged seated once. Edits are kept. */
export function reseated(entries: SeatEntry[], roster: Regular[]): SeatEntry[] {
  const seated = new Set<Regular>();
  return entries.flatMap((entry) => {
    const regular = regularWithId(roster, entry);
    if (!regular || (entry.isEdited && entry.name !== regular.name)) return [entry];
    if (regular.isRemoved || seated.has(regular)) return [];
    seated.add(regular);
    const { isEdited: _isEdited, isRename: _isRename, ...line } = entry;
    return [{ ...withName(line, regular.name), id: regular.id }];
  });
}

/** The people who still play, once each and in the same pairs, with today's names, tokens and languages. */
export function asTheyAreToday(players: Player[], roster: Regular[]): Player[] {
  const people = uncoupled(players);
  const today = reseated(people, roster).map((player) => {
    const regular = regularWithId(roster, player);
    return regular ? { ...player, language: regular.language } : player;
  });
  return people.some((player) => regularWithId(roster, player))
    ? coupled(withTokens(today, roster), false)
    : players;
}

/** Ties each person to a regular, and gives the roster with its newcomers and new names. */
export function seatTable(
  entries: SeatEntry[],
  before: Regular[],
  newId: () => string,
): { players: Player[]; roster: Regular[] } {
  let roster = before;
  const tied = entries.map((line, seat): Player => {
    const {
      isEdited,
      isRename: _isRename,
      level: _level,
      pair: _pair,
      tonight: _tonight,
      pickedLanguage,
      pickedToken,
      ...entry
    } = line;
    const name = cleanName(entry.name);
    const languageOr = (known?: string): string | undefined =>
      (pickedLanguage ?? known) || undefined;
    // Setup shows one level for the whole table, however a seat came to be the computer's.
    if (entry.computer)
      return { ...entry, name, token: pickedToken ?? entry.token, level: usualLevel(entries) };
    const renaming = renamingAt(entries, seat, before);
    const own = regularWithId(before, entry);
    // The line's own regular goes first, since an older roster may hold two that look alike.
    const regular = renaming?.isOn ? own : regularNamed(own ? [own, ...before] : before, name);
    if (!regular) {
      const hasReplacedSomeone = isEdited && entry.id !== undefined;
      const { token, language }: Partial<Player> = hasReplacedSomeone ? {} : entry;
      return {
        ...entry,
        name,
        id: newId(),
        token: pickedToken ?? token,
        language: languageOr(language),
      };
    }
    if (regular.isRemoved) roster = changed(roster, regular.id, { isRemoved: undefined });
    // "ada" in another's seat is still Ada, but a regular's own line may put their capitals right.
    const isRespelled = isEdited && regular.id === entry.id;
    if (isRespelled) roster = renamed(roster, regular.id, name);
    const language = languageOr(regular.language);
    if (language !== regular.language) roster = changed(roster, regular.id, { language });
    if (pickedToken !== undefined) roster = changed(roster, regular.id, { token: pickedToken });
    return { ...entry, id: regular.id, name: isRespelled ? name : regular.name, language };
  });
  const players = withTokens(tied, roster);
  const newcomers = players.flatMap(({ id, name, token = 0, language, computer }) =>
    computer || !id || regularWithId(roster, { id }) ? [] : [{ id, name, token, language }],
  );
  return { players, roster: [...roster, ...newcomers] };
}

/** The roster with one line's changes to its own regular. The same array if it is someone else's now. */
export function withEdit(entries: SeatEntry[], place: number, roster: Regular[]): Regular[] {
  const own = regularWithId(present(roster), entries[place]);
  const { id } = seatTable(entries, roster, () => '').players[place];
  if (!own || own.id !== id) return roster;
  return seatTable([{ ...entries[place], id }], roster, () => '').roster;
}

/** The list once `seatTable` has tied its lines to these players. */
export function tiedTo(lines: SeatEntry[], players: Player[]): SeatEntry[] {
  return players.map((player, place) => {
    const { pair, tonight } = lines[place];
    return { ...player, pair, tonight };
  });
}
