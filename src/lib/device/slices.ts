const SLICE_MS = 4;

/** For long work on the page. Await the result at every step, and taps and frames get their turn. */
export function slices(): () => Promise<void> | void {
  let start = performance.now();
  return () => {
    if (performance.now() - start < SLICE_MS) return;
    // A chain of timeouts would idle 4 ms a slice.
    return new Promise((wake) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        start = performance.now();
        wake();
      };
      port2.postMessage(null);
    });
  };
}
