import { fromWords, type Random } from '../engine/random';

const POOL_SIZE = 256;
let pool = new Uint32Array(0);
let used = 0;

export const secureRandom: Random = fromWords(() => {
  if (used === pool.length) [pool, used] = [crypto.getRandomValues(new Uint32Array(POOL_SIZE)), 0];
  return pool[used++];
});

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
