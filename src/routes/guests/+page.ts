import { listRoster } from '$lib/storage/roster';
import type { PageLoad } from './$types';

export const load: PageLoad = async () => ({ roster: await listRoster().catch(() => []) });
