import type { Player, Seat } from '../../engine/game';
import { playersIn } from '../../engine/pairs';
import { matchLanguage } from '../../language/match';
import { LANGUAGES, loadLanguage, tableLanguage } from '../../language/messages.svelte';
import { languageAt } from '../../engine/people';
import type { Session } from '../session.svelte';

/** The language of a seat's cover and secrets, and a second where its two guests differ. */
export function languagesAt(players: Player[], seat: Seat): string[] {
  const { guests, master } = players[seat];
  const wanted =
    guests && !master ? guests.map(({ language }) => language) : [languageAt(players, seat)];
  return wanted
    .map((one) => matchLanguage([one ?? ''], LANGUAGES) ?? tableLanguage())
    .filter((one, place, all) => all.indexOf(one) === place);
}

/** Fetches each player's language ahead of their cover, which then need not wait for it. */
export function loadPlayersLanguages(session: Session): void {
  const players = $derived(session.match.players);
  $effect(() => {
    for (const { language, computer } of players.flatMap(playersIn)) {
      const offered = language && !computer && matchLanguage([language], LANGUAGES);
      // The cover tries again, and falls back on the table's language.
      if (offered) loadLanguage(offered).catch(() => {});
    }
  });
}
