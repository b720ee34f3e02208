import { browser } from '$app/environment';
import { readLocal, writeLocal } from './local';

export interface Settings {
  sound: boolean;
  vibration: boolean;
  theme: 'auto' | 'dark' | 'light';
  hints: boolean;
  seenHints: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  vibration: true,
  theme: 'auto',
  hints: true,
  seenHints: [],
};

function stored(): Settings {
  const saved = {
    ...DEFAULT_SETTINGS,
    ...(browser ? (readLocal('settings') as Partial<Settings>) : null),
  };
  return Array.isArray(saved.seenHints) ? saved : { ...saved, seenHints: [] };
}

export const settings: Settings = $state(stored());

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  writeLocal('settings', settings);
  document.documentElement.dataset.theme = settings.theme;
}

/** Turning hints on brings back the ones already seen. */
export function setHints(hints: boolean): void {
  changeSettings({ hints, seenHints: [] });
}
