import { turnKey } from '../../runner/match';
import type { Session } from '../session.svelte';

/** True from when the round's time runs out until the table has moved on from a public screen. */
export function watchTimeUp(session: Session): () => boolean {
  const endsAt = $derived(session.match.progress.clock?.timer.endsAt ?? null);
  const turn = $derived(turnKey(session.match));
  let isUp = $state(false);
  let shownOn: string | null = null;

  $effect(() => {
    [isUp, shownOn] = [false, null];
    if (endsAt === null || endsAt <= Date.now()) return;
    const timeout = setTimeout(() => (isUp = true), endsAt - Date.now());
    return () => clearTimeout(timeout);
  });

  $effect(() => {
    if (!isUp) return;
    if (shownOn === null && session.screen !== 'secret') shownOn = turn;
    else if (shownOn !== null && shownOn !== turn) isUp = false;
  });

  return () => isUp;
}
