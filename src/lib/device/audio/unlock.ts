import { unlockSound } from './sound';
import { unlockSpeech } from './speech';

/** Browsers stay silent until sound has begun inside a tap. */
export function unlockAudio(): void {
  unlockSound();
  unlockSpeech();
}
