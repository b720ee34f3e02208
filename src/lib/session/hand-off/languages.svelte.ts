import { matchLanguage } from '../../language/match';
import { LANGUAGES, loadLanguage } from '../../language/messages.svelte';
import type { Session } from '../session.svelte';

/** Fetches each player's language ahead of their cover, which then need not wait for it. */
export function loadPlayersLanguages(session: Session): void {
  const players = $derived(session.match.players);
  $effect(() => {
    for (const { language, computer } of players) {
      const offered = language && !computer && matchLanguage([language], LANGUAGES);
      // The cover tries again, and falls back on the table's language.
      if (offered) loadLanguage(offered).catch(() => {});
    }
  });
}
