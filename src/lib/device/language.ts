import { chooseLanguage } from '../language/messages.svelte';
import { readLocal } from './local';

/** The language chosen in Settings, or else the browser's. It reads storage itself, to spare home the schema. */
export function preferredLanguage(
  chosen = (readLocal('settings') as { language?: unknown } | null)?.language,
): string {
  return chooseLanguage([typeof chosen === 'string' ? chosen : '', ...navigator.languages]);
}
