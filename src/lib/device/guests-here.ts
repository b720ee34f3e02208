import { readLocal } from './local';

/** Where the guest list is kept. */
export const GUESTS = 'last-players';

/** The people on the list. Home asks before it paints, so their lines are not checked. */
export function guestsHere(): { language?: unknown }[] {
  const lines = readLocal(GUESTS);
  return Array.isArray(lines) ? lines.filter((line) => line && !line.computer) : [];
}
