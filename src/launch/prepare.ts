// The scripts in this folder run at the top of a page, before the app has loaded. They are inlined, so keep them small.
import { readLocal } from '../lib/device/local';
import { matchLanguage } from '../lib/language/match';
import type { LaunchPlan } from './plan';

export const plan: LaunchPlan = JSON.parse(document.currentScript!.dataset.plan!);

export function preload(key: string): void {
  for (const file of plan.files[key] ?? []) {
    const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    const { href } = new URL(`${plan.root}_app/immutable/${file}`, location.href);
    document.head.append(
      Object.assign(document.createElement('link'), { ...kind, crossOrigin: '', href }),
    );
  }
}

/** Marks the page with the reader's language, asks for its messages, and returns it. */
export function prepareLanguage(): string {
  const chosen = (readLocal('settings') as { language?: unknown } | null)?.language;
  const lang = matchLanguage([String(chosen), ...navigator.languages], plan.languages) ?? 'en';
  const dir = plan.rightToLeft.includes(lang) ? 'rtl' : 'ltr';
  Object.assign(document.documentElement, { lang, dir });
  preload(lang);
  return lang;
}
