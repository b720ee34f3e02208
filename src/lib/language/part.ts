import { getContext, onDestroy, setContext } from 'svelte';

const KEY = Symbol('language');
let openParts = 0;
let borrowed: string | undefined;

/** Svelte runs each effect and derived value in its component's context, so `t` can tell where it is. */
export function languageOfPart(): string | undefined {
  if (borrowed || openParts === 0) return borrowed;
  try {
    return getContext<(() => string) | undefined>(KEY)?.();
  } catch {
    // Called from no component, as in a timer.
    return undefined;
  }
}

/** Words everything that this component renders in another language. */
export function openPart(getLanguage: () => string): void {
  setContext(KEY, getLanguage);
  openParts += 1;
  onDestroy(() => (openParts -= 1));
}

/** Runs `word` in a language that is loaded. It must read no derived value, which would keep that wording. */
export function inLanguage<Words>(language: string, word: () => Words): Words {
  const before = borrowed;
  borrowed = language;
  try {
    return word();
  } finally {
    borrowed = before;
  }
}
