import type { Timer } from '../engine/saved';

export const TIMER_PRESETS = [30, 60, 90, 120, 180, 300, 600];

export function startTimer(seconds: number, now: number): Timer {
  return { endsAt: now + seconds * 1000, leftMs: 0 };
}

export function readyTimer(seconds: number): Timer {
  return { endsAt: null, leftMs: seconds * 1000 };
}

export function timeLeft({ endsAt, leftMs }: Timer, now: number): number {
  return endsAt === null ? leftMs : Math.max(0, endsAt - now);
}

export function toggleTimer(timer: Timer, now: number): Timer {
  const seconds = timeLeft(timer, now) / 1000;
  return timer.endsAt === null ? startTimer(seconds, now) : readyTimer(seconds);
}

export function extendTimer(timer: Timer, seconds: number, now: number): Timer {
  const total = timeLeft(timer, now) / 1000 + seconds;
  return timer.endsAt === null ? readyTimer(total) : startTimer(total, now);
}

export function formatTime(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatLength(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
