import { createContext } from 'svelte';
import type { LogLine } from './log';

/** The hint for the step in hand, or null once this device has been through that step. */
export const [getHint, setHint] = createContext<() => string | null>();

/** The last lines of the public log, newest first. */
export const [getRecent, setRecent] = createContext<() => LogLine[]>();
