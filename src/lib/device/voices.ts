import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { settings } from './settings.svelte';

/** Apple lists its joke voices and its robotic ones first, and marks every voice as the default. */
const NOVELTY = /speech\.synthesis\.voice|eloquence/i;

const watchVoices = createSubscriber((update) => on(speechSynthesis, 'voiceschanged', update));

/** Android writes `en_US`. */
export function tagOf(voice: SpeechSynthesisVoice): string {
  return voice.lang.replaceAll('_', '-');
}

/** The voices of a language that work offline and send nothing away, likeliest first. They load late. */
export function voicesFor(language: string): SpeechSynthesisVoice[] {
  if (typeof speechSynthesis === 'undefined') return [];
  watchVoices();
  const baseOf = (tag: string): string => tag.split('-')[0].toLowerCase();
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(!NOVELTY.test(voice.voiceURI)) +
    2 * Number([language, ...navigator.languages].includes(tagOf(voice))) +
    Number(voice.default);
  return speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && baseOf(tagOf(voice)) === baseOf(language))
    .sort((a, b) => merit(b) - merit(a));
}

export function chosenVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = voicesFor(language);
  return voices.find(({ name }) => name === settings.voiceName) ?? voices.at(0);
}
