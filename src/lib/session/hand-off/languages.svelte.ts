import { guestsHere } from '../../device/guests-here';
import type { Player, Seat } from '../../engine/game';
import { matchLanguage } from '../../language/match';
import { isLoaded, LANGUAGES, loadLanguage, tableLanguage } from '../../language/messages.svelte';
import { languageAt } from '../../engine/people';
import type { Session } from '../session.svelte';

const isFirst = (one: string, place: number, all: string[]): boolean => all.indexOf(one) === place;

/** The language of a seat's cover and secrets, and a second where its two guests differ. */
export function languagesAt(players: Player[], seat: Seat): string[] {
  const { guests, master } = players[seat];
  const wanted =
    guests && !master ? guests.map(({ language }) => language) : [languageAt(players, seat)];
  return wanted
    .map((one) => matchLanguage([one ?? ''], LANGUAGES) ?? tableLanguage())
    .filter(isFirst);
}

/** The table's own language, and then those of the people in these seats, or in every seat. */
export function tableLanguages(players: Player[], seats = [...players.keys()]): string[] {
  const people = seats.filter((seat) => !players[seat].computer);
  return [tableLanguage(), ...people.flatMap((seat) => languagesAt(players, seat))].filter(isFirst);
}

/** What those on tonight's guest list read, where no game has seated them. */
export function languagesOfGuests(): string[] {
  const people = guestsHere();
  return LANGUAGES.filter((one) => people.some(({ language }) => language === one));
}

/** Who must read a cover to pass the device on: the table, and whoever has just had it. */
export function passersLanguages(players: Player[], lastHolder: Seat | null): string[] {
  return tableLanguages(players, lastHolder === null ? [] : [lastHolder]).filter(isLoaded);
}

/**
 * Fetches the guests' languages ahead of their covers and captions. What it returns says whether
 * there are any, and is read again as each arrives.
 */
export function loadGuestLanguages(session: Session): () => boolean {
  const players = $derived(session.match.players);
  const wanted = $derived(tableLanguages(players).slice(1));
  let arrivals = $state(0);
  $effect(() => {
    // A cover tries again, and falls back on the table's language.
    for (const language of wanted.filter((one) => !isLoaded(one)))
      loadLanguage(language).then(
        () => (arrivals += 1),
        () => {},
      );
  });
  return () => {
    void arrivals;
    return wanted.length > 0;
  };
}
