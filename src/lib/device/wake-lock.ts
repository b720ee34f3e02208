/** Keeps the screen on until the returned function is called. A refusal is no error. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let isWanted = true;
  const isHeld = (): boolean => lock?.released === false;

  async function take(): Promise<void> {
    if (document.hidden || isHeld()) return;
    const taken = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (isWanted && !isHeld()) lock = taken;
    else await taken?.release();
  }

  void take();
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', take);
  // Safari refuses it until the page has been tapped, as after a reload into a game.
  window.addEventListener('click', take, { capture: true });
  return () => {
    isWanted = false;
    document.removeEventListener('visibilitychange', take);
    window.removeEventListener('click', take, { capture: true });
    void lock?.release();
  };
}
