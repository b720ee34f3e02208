import { createContext } from 'svelte';

/** The hint for the step in hand, or null once this device has been through that step. */
export const [getHint, setHint] = createContext<() => string | null>();
