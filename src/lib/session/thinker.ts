// The page's side of the sharp players' worker. One worker serves every game until the page closes.
import { afterPaint } from '../device/motion';
import type { Action } from '../engine/director';
import SharpWorker from '../games/sharp-worker?worker';
import type { Question } from '../runner/computers';

/** A worker that the system has ended says nothing, so a long silence counts as a failure. */
const PATIENCE_MS = 3000;

/** After so many in a row, no other worker is tried. */
const MOST_FAILURES = 2;

let current: Promise<Worker | null> | undefined;
let failures = 0;

export function startWorker(): Promise<Worker | null> {
  return (current ??= afterPaint()
    .then(() => {
      const worker = new SharpWorker();
      worker.onerror = () => dismiss(worker);
      return worker;
    })
    .catch(() => null));
}

function dismiss(worker: Worker): void {
  // Several questions may have been waiting for it.
  if (!worker.onerror) return;
  worker.onerror = null;
  worker.terminate();
  current = ++failures < MOST_FAILURES ? undefined : Promise.resolve(null);
}

/** Null if the worker fails to load, throws or falls silent. */
export async function askWorker(question: Question): Promise<Action | null> {
  const worker = await startWorker();
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const action = await new Promise<Action>((resolve, reject) => {
      timer = setTimeout(reject, PATIENCE_MS);
      worker.addEventListener('error', reject, { signal: waiting.signal });
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(question, [port2]);
    });
    failures = 0;
    return action;
  } catch {
    dismiss(worker);
    return null;
  } finally {
    clearTimeout(timer);
    waiting.abort();
    port1.close();
  }
}
