import { expect, test } from 'vitest';
import {
  extendTimer,
  formatTime,
  parseLength,
  startTimer,
  timeLeft,
  toggleTimer,
} from '../src/lib/runner/timer';

test('the timer keeps to the wall clock through pause, resume and 30 more seconds', () => {
  const paused = toggleTimer(startTimer(60, 0), 10_000);
  expect(timeLeft(paused, 500_000)).toBe(50_000);
  const running = extendTimer(toggleTimer(paused, 500_000), 30, 510_000);
  expect([520_000, 900_000].map((now) => formatTime(timeLeft(running, now)))).toEqual([
    '1:00',
    '0:00',
  ]);
  expect(timeLeft(extendTimer(running, 30, 900_000), 900_000)).toBe(30_000);
});

test('hours show once there are any', () => {
  expect([3599, 3599.5, 3661, 86_400].map((seconds) => formatTime(seconds * 1000))).toEqual([
    '59:59',
    '1:00:00',
    '1:01:01',
    '24:00:00',
  ]);
});

test.each([
  [['', '90', ''], { seconds: 5400 }],
  [['24', '0', '00'], { seconds: 86_400 }],
  [[' １ ', '٣٠', '۰۵'], { seconds: 5405 }],
  [['24', '0', '1'], { problem: 'too-long' }],
  [['0', ' ', ''], { problem: 'zero' }],
  [['1.5', '', ''], { problem: 'not-whole' }],
  [['', '-5', ''], { problem: 'not-whole' }],
])('the length %j is read as %j', (typed, read) => expect(parseLength(typed)).toEqual(read));
