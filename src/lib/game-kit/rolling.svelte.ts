import { untrack } from 'svelte';
import { TUMBLE_MS } from '../components/dice/die-drawing';
import { prefersStillness } from '../device/motion';

/** True for `ms` each time the roll grows. A reload or an undo comes back to dice that lie still. */
export function whileRolling(getRoll: () => number, ms = TUMBLE_MS): () => boolean {
  const roll = $derived(getRoll());
  let landed = $state(untrack(() => roll));
  const isRolling = $derived(roll > landed && !prefersStillness());

  $effect(() => {
    const latest = roll;
    if (!isRolling) return void (landed = latest);
    const timeout = setTimeout(() => (landed = latest), ms);
    return () => clearTimeout(timeout);
  });
  return () => isRolling;
}
