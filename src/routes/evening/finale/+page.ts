import { matchLanguage } from '$lib/language/match';
import { isLoaded, LANGUAGES, loadLanguage } from '$lib/language/messages.svelte';
import { type GameResult, resultsOf } from '$lib/players/evenings';
import type { Regular } from '$lib/players/roster';
import { loadEvening } from '$lib/storage/evenings';
import { problemOf } from '$lib/storage/problems';
import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';
import { loadDeeds } from './deeds';

/** By key, each guest's own language, where it can be had. */
async function loadLanguages(
  results: GameResult[],
  roster: Regular[],
): Promise<Map<string, string>> {
  const keys = new Set(results.flatMap(({ people }) => people.map(({ key }) => key)));
  const wanted = roster.flatMap(({ id, language = '' }): [string, string][] => {
    const own = keys.has(id) && matchLanguage([language], LANGUAGES);
    return own ? [[id, own]] : [];
  });
  await Promise.allSettled(wanted.map(([, language]) => loadLanguage(language)));
  return new Map(wanted.filter(([, language]) => isLoaded(language)));
}

export const load: PageLoad = async ({ url }) => {
  try {
    const [evening, roster] = await Promise.all([
      loadEvening(url.searchParams.get('id')),
      listRoster().catch(() => []),
    ]);
    const results = resultsOf(evening?.games ?? [], roster);
    const hasGuests = evening && results.some(({ people }) => people.length > 0);
    if (!hasGuests) return { isEmpty: Boolean(evening) };
    const deeds = await loadDeeds(results);
    return { found: { evening, results, deeds, languages: await loadLanguages(results, roster) } };
  } catch (error) {
    return { problem: problemOf(error) };
  }
};
