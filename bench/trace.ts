import type { Page } from 'playwright';

export interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  /** Microseconds, by the wall clock and then by the thread's own. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { type?: string; message?: string } };
}

const KINDS: Record<string, RegExp> = {
  compile: /compile|CodeCache|Deserializ/i,
  script: /^(Evaluate|FunctionCall|RunMicrotasks|v8\.|V8\.|EventDispatch|M..orGC|Fire|TimerFire)/,
  style: /^(UpdateLayoutTree|ParseAuthorStyleSheet)$/,
  layout: /^Layout$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

export async function trace(
  page: Page,
  work: () => Promise<unknown>,
  includedCategories = [
    'devtools.timeline',
    'disabled-by-default-devtools.timeline',
    'v8',
    'v8.execute',
  ],
): Promise<TraceEvent[]> {
  const devtools = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) =>
    events.push(...(value as unknown as TraceEvent[])),
  );
  await devtools.send('Tracing.start', { traceConfig: { includedCategories } });
  await work();
  const ended = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await ended;
  return events;
}

/** What the page’s own thread did, outer events before those inside them. */
export function pageThread(events: TraceEvent[]): TraceEvent[] {
  const { pid, tid } = events.findLast(({ name }) => name === 'Layout')!;
  return events
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === 'X')
    .sort((a, b) => a.ts - b.ts || b.dur! - a.dur!);
}

/** Milliseconds of CPU by kind of work. An event's time leaves out the events inside it. */
export function cpuByKind(thread: TraceEvent[], times = 1): Record<string, number> {
  const spent = Object.fromEntries([...Object.keys(KINDS), 'other', 'all'].map((key) => [key, 0]));
  const open: { end: number; kind: string }[] = [];
  for (const { name, ts, dur = 0, tdur = 0 } of thread) {
    while (open.length > 0 && open.at(-1)!.end <= ts) open.pop();
    const outer = open.at(-1)?.kind;
    const kind = Object.keys(KINDS).find((key) => KINDS[key].test(name)) ?? outer ?? 'other';
    spent[kind] += tdur;
    if (outer) spent[outer] -= tdur;
    else spent.all += tdur;
    open.push({ end: ts + dur, kind });
  }
  return Object.fromEntries(
    Object.entries(spent).map(([kind, time]) => [kind, Number((time / 1000 / times).toFixed(1))]),
  );
}

export async function profile(page: Page, work: () => Promise<unknown>): Promise<object> {
  return cpuByKind(pageThread(await trace(page, work)));
}
