/** Keeps the screen on until the returned function is called. A refusal is no error. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The browser drops the lock whenever the page is hidden.
  const take = (): void => {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    release();
  };
}
