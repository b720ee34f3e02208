// A launch into a stored game is nearly always into the kind that was last open, so its files are asked for early.
import { readLocal, writeLocal } from './local';

const KEY = 'last-game';

export function lastGame(): string {
  const id = readLocal(KEY);
  return typeof id === 'string' ? id : '';
}

export function noteLastGame(id: string): void {
  if (id !== lastGame()) writeLocal(KEY, id);
}
