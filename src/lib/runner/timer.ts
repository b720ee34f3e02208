import * as v from 'valibot';
import { parseCount } from '../engine/digits';

export const timerSchema = v.object({
  /** A wall-clock deadline, which sleep and reloads cannot shift. Null while paused. */
  endsAt: v.nullable(v.number()),
  /** What was left when it was last paused or started. Older running timers hold 0. */
  leftMs: v.number(),
});

export type Timer = v.InferOutput<typeof timerSchema>;

export const TIMER_PRESETS = [30, 60, 90, 120, 180, 300, 600];
const LONGEST_SECONDS = 24 * 3600;

export function startTimer(seconds: number, now: number): Timer {
  return { endsAt: now + seconds * 1000, leftMs: seconds * 1000 };
}

export function readyTimer(seconds: number): Timer {
  return { endsAt: null, leftMs: seconds * 1000 };
}

export function timeLeft({ endsAt, leftMs }: Timer, now: number): number {
  if (endsAt === null) return leftMs;
  return Math.max(0, Math.min(endsAt - now, leftMs || Infinity));
}

/** True when the device's clock has been set back to before the timer was started. */
export function isAheadOfClock({ endsAt, leftMs }: Timer, now: number): boolean {
  return endsAt !== null && leftMs > 0 && endsAt - now > leftMs + 1000;
}

export function toggleTimer(timer: Timer, now: number): Timer {
  const seconds = timeLeft(timer, now) / 1000;
  return timer.endsAt === null ? startTimer(seconds, now) : readyTimer(seconds);
}

export function extendTimer(timer: Timer, seconds: number, now: number): Timer {
  const total = timeLeft(timer, now) / 1000 + seconds;
  return timer.endsAt === null ? readyTimer(total) : startTimer(total, now);
}

/** Hours, minutes and seconds. */
export function splitSeconds(seconds: number): number[] {
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

export function formatTime(ms: number): string {
  const parts = splitSeconds(Math.ceil(ms / 1000));
  const [first, ...rest] = parts[0] > 0 ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}

/** Reads typed hours, minutes and seconds. A blank is 0, and 90 minutes are as good as 1:30. */
export function parseLength(
  typed: string[],
): { seconds: number } | { problem: 'not-whole' | 'zero' | 'too-long' } {
  let seconds = 0;
  for (const text of typed) {
    const count = parseCount(text.trim() || '0');
    if (count === null) return { problem: 'not-whole' };
    seconds = seconds * 60 + count;
  }
  if (seconds === 0) return { problem: 'zero' };
  return seconds > LONGEST_SECONDS ? { problem: 'too-long' } : { seconds };
}
