import { settings } from './settings.svelte';

/** Start and length in seconds, pitch in hertz. */
type Tone = [start: number, pitch: number, length: number];

const SOUNDS = {
  dice: {
    wave: 'square',
    volume: 0.05,
    tones: [
      [0, 190, 0.03],
      [0.09, 260, 0.03],
      [0.2, 170, 0.03],
      [0.34, 230, 0.03],
      [0.52, 140, 0.06],
    ],
  },
  count: { wave: 'triangle', volume: 0.25, tones: [[0, 440, 0.15]] },
  show: { wave: 'triangle', volume: 0.25, tones: [[0, 880, 0.35]] },
  reveal: {
    wave: 'sine',
    volume: 0.2,
    tones: [
      [0, 523, 0.2],
      [0.09, 659, 0.2],
      [0.18, 784, 0.4],
    ],
  },
  timer: {
    wave: 'triangle',
    volume: 0.4,
    tones: [
      [0, 988, 0.25],
      [0.3, 784, 0.25],
      [0.6, 988, 0.25],
      [0.9, 784, 0.6],
    ],
  },
} satisfies Record<string, { wave: OscillatorType; volume: number; tones: Tone[] }>;

const LINGER_MS = 2500;

let context: AudioContext | undefined;
let sleeper: ReturnType<typeof setTimeout> | undefined;

/** A running audio context keeps the hardware awake, so it sleeps between sounds. */
function wake(audio: AudioContext): void {
  audio.resume().catch(() => {});
  clearTimeout(sleeper);
  sleeper = setTimeout(() => audio.suspend().catch(() => {}), LINGER_MS);
}

/** Browsers allow audio only once a tap has started it. */
export function unlockSound(): void {
  if (context || !settings.sound || typeof AudioContext === 'undefined') return;
  context = new AudioContext();
  wake(context);
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.sound || !context) return;
  wake(context);
  const { wave, volume, tones } = SOUNDS[name];
  for (const [start, pitch, length] of tones) {
    const at = context.currentTime + start;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(at);
    oscillator.stop(at + length);
  }
}

export function vibrate(pattern: number[]): void {
  if (settings.vibration && 'vibrate' in navigator) navigator.vibrate(pattern);
}
