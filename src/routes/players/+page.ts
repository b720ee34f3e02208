import { finishedSince } from '$lib/storage/listings';
import { orProblem } from '$lib/storage/or-problem';
import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ depends }) => {
  depends('parlour:roster');
  const { value: [roster, games] = [[], []], problem } = await orProblem(
    Promise.all([listRoster(), finishedSince()]),
  );
  return { roster, games, problem };
};
