import { readLocal } from './local';

/** Where the guest list is kept. */
export const GUESTS_KEY = 'last-players';

/** How many people are here. Home asks before it paints, so this needs no schema. */
export function guestCount(): number {
  const lines = readLocal(GUESTS_KEY);
  return Array.isArray(lines) ? lines.filter((line) => line && !line.computer).length : 0;
}
