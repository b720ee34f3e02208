import { tick, untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Session } from './session.svelte';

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
      main
        .querySelector<HTMLElement>('[data-focus]:not([inert] *)')
        ?.focus({ preventScroll: true });
    const recover = (): void => {
      const focused = document.activeElement;
      if (!focused || focused === document.body || focused.matches(':disabled, [inert] *'))
        focusHeading();
    };
    void session.screen;
    // Focus calls for a layout, so it waits until every effect has had its say.
    void tick().then(() => document.querySelector('dialog[open]') || focusHeading());
    const observer = new MutationObserver(recover);
    observer.observe(main.parentElement ?? main, {
      childList: true,
      subtree: true,
      attributeFilter: ['disabled', 'inert'],
    });
    return () => observer.disconnect();
  });
}
