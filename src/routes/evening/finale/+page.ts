import { resultsOf } from '$lib/players/evenings';
import { loadEvening } from '$lib/storage/evenings';
import { problemOf } from '$lib/storage/problems';
import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';
import { loadDeeds } from './deeds';

export const load: PageLoad = async ({ url }) => {
  try {
    const [evening, roster] = await Promise.all([
      loadEvening(url.searchParams.get('id')),
      listRoster().catch(() => []),
    ]);
    const results = resultsOf(evening?.games ?? [], roster);
    const hasGuests = evening && results.some(({ people }) => people.length > 0);
    return {
      found: hasGuests ? { evening, results, deeds: await loadDeeds(results) } : null,
      isEmpty: Boolean(evening),
    };
  } catch (error) {
    return { problem: problemOf(error) };
  }
};
