/**
 * Runs in the page, in any engine. Counts the questions put to workers, and the workers given up
 * on. With none given up on, every question that the game has gone on from was answered.
 */
export function watchWorkers() {
  if (window.workerUse) return window.workerUse;
  window.workerUse = { postMessage: 0, terminate: 0 };
  for (const method of Object.keys(window.workerUse)) {
    const real = Worker.prototype[method];
    Worker.prototype[method] = function (...args) {
      window.workerUse[method] += 1;
      return real.apply(this, args);
    };
  }
  return window.workerUse;
}
