import { on } from 'svelte/events';
import type { Session } from '../session.svelte';

const IDLE_COVER_MS = 30_000;

function onAll(events: [EventTarget, string][], handler: (event: Event) => void): () => void {
  const stops = events.map(([target, type]) => on(target, type, handler));
  return () => stops.forEach((stop) => stop());
}

/** Covers a secret whenever the page may be seen by someone else, or is left idle. */
export function guardSecrets(session: Session): void {
  $effect(() =>
    onAll(
      [
        [window, 'pagehide'],
        [window, 'blur'],
        [document, 'visibilitychange'],
        [window, 'beforeprint'],
      ],
      session.covers.close,
    ),
  );

  $effect(() => {
    if (!session.covers.handOff) session.covers.lastHolder = null;
  });

  $effect(() => {
    if (session.screen !== 'secret' || session.isSolo) return;
    let timeout = setTimeout(session.covers.close, IDLE_COVER_MS);
    const stop = onAll(
      [
        [window, 'pointerdown'],
        [window, 'keydown'],
        [window, 'focusin'],
      ],
      () => {
        clearTimeout(timeout);
        timeout = setTimeout(session.covers.close, IDLE_COVER_MS);
      },
    );
    return () => {
      clearTimeout(timeout);
      stop();
    };
  });
}
