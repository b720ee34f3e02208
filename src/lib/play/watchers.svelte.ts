import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { changeSettings, settings } from '../device/settings.svelte';
import { unlockSound } from '../device/sound';
import type { GameUi } from './game-ui';
import type { Session } from './session.svelte';

const IDLE_COVER_MS = 30_000;
/** A roll takes longer to read than a candy takes to see. */
const COMPUTER_PACE_MS = { withDice: 1600, without: 900 };
/** The ending is tapped through fast, and "Rematch" appears where its last button was. */
const SETTLE_MS: Record<string, number> = {
  'secret table': 300,
  'table ending': 300,
  'ending result': 700,
};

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
      session.cover,
    ),
  );
  $effect(() => on(window, 'click', unlockSound));
  // A held Enter key would otherwise press whatever gets the focus next.
  $effect(() =>
    on(
      window,
      'keydown',
      (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
    ),
  );
  $effect(() => {
    if (session.screen !== 'secret' || session.isSolo) return;
    let timeout = setTimeout(session.cover, IDLE_COVER_MS);
    const stop = onAll(
      [
        [window, 'pointerdown'],
        [window, 'keydown'],
        [window, 'focusin'],
      ],
      () => {
        clearTimeout(timeout);
        timeout = setTimeout(session.cover, IDLE_COVER_MS);
      },
    );
    return () => {
      clearTimeout(timeout);
      stop();
    };
  });
}

export function paceComputers(session: Session, { hasDice }: GameUi, isHeld: () => boolean): void {
  $effect(() => {
    if (session.cue.kind !== 'computer' || session.handOff || isHeld()) return;
    const timeout = setTimeout(
      session.playComputer,
      COMPUTER_PACE_MS[hasDice ? 'withDice' : 'without'],
    );
    return () => clearTimeout(timeout);
  });
}

/** True for a moment after some screens change, so that a double tap cannot act on the next one. */
export function settleTaps(session: Session): () => boolean {
  const place = $derived(
    session.screen === 'result' && session.match.progress.endingStage !== 'done'
      ? 'ending'
      : session.screen,
  );
  let previous = untrack(() => place);
  let isSettling = $state(false);
  $effect.pre(() => {
    const wait = SETTLE_MS[`${previous} ${place}`];
    previous = place;
    isSettling = wait !== undefined;
    if (wait === undefined) return;
    const timeout = setTimeout(() => (isSettling = false), wait);
    return () => clearTimeout(timeout);
  });
  return () => isSettling;
}

/** Moves the focus to the screen's heading whenever a step takes away what had it. */
export function keepFocus(
  session: Session,
  getMain: () => HTMLElement | undefined,
  isHeld: () => boolean,
): void {
  // Removing whatever has the focus makes the browser lay out a half-built screen. So a finger
  // leaves the focus where it is, as in Safari, and the heading lets go before its screen does.
  $effect(() => {
    const main = getMain();
    if (!main) return;
    return on(main, 'mousedown', (event) => {
      if ((event.target as Element).closest('button')) event.preventDefault();
    });
  });
  $effect.pre(() => {
    void session.screen;
    untrack(getMain)?.querySelector<HTMLElement>('[data-focus]:focus')?.blur();
  });
  $effect(() => {
    const main = getMain();
    if (!main || isHeld()) return;
    const focusHeading = (): void =>
      main.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
    const recover = (): void => {
      const focused = document.activeElement;
      if (!focused || focused === document.body || focused.matches(':disabled')) focusHeading();
    };
    void session.screen;
    if (!document.querySelector('dialog[open]')) focusHeading();
    const observer = new MutationObserver(recover);
    observer.observe(main.parentElement ?? main, {
      childList: true,
      subtree: true,
      attributeFilter: ['disabled'],
    });
    return () => observer.disconnect();
  });
}

/** The hint for the step in hand. It counts as seen once the game has moved past that step. */
export function trackHints(session: Session, ui: GameUi): () => string | null {
  const step = $derived.by(() => {
    const { cue, moment } = session;
    if (cue.kind === 'pause') return cue.key.split(' ')[0] + '-pause';
    return cue.kind === 'show' ? 'show' : moment.waiting.step;
  });
  const key = $derived(`${session.match.game} ${step}`);
  const isForPeople = $derived(session.cue.kind !== 'computer' && session.handOff?.kind !== 'peek');
  const hint = $derived(
    settings.hints && isForPeople && !settings.seenHints.includes(key)
      ? (ui.hints[step] ?? null)
      : null,
  );

  let shown: string | null = null;
  $effect(() => {
    if (shown && shown !== key) {
      const seenHints = [...untrack(() => settings.seenHints), shown];
      shown = null;
      untrack(() => changeSettings({ seenHints }));
    }
    if (hint) shown = key;
  });
  return () => hint;
}
