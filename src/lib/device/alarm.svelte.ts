import { readLocal } from './local';

const stored = readLocal('kit-timer') as { timer?: { endsAt?: unknown } } | null;

/** All that every page knows of the kit's timer. The rest loads only while it runs. */
export const alarm: { isSet: boolean } = $state({ isSet: Boolean(stored?.timer?.endsAt) });
