const VOICES = [
  { name: 'Cloud', lang: 'en-US', localService: false, default: true },
  { name: 'Française', lang: 'fr_FR', localService: true },
  { name: 'Pocket', lang: 'en_US', localService: true },
  { name: 'Spare', lang: 'en-AU', localService: true },
].map((voice) => ({ default: false, voiceURI: voice.name, ...voice }));

/**
 * A speech engine with the faults of real ones: its voices load late, and it drops everything
 * until it has been called inside a tap. `window.heard` has each line, and what was on screen,
 * and a `line` event says when one starts. A `stuck` one starts each line and never ends it.
 */
export function mockSpeech(page, { voices = VOICES, isStuck = false } = {}) {
  return page.addInitScript(
    ([installed, neverEnds]) => {
      const engine = new EventTarget();
      let [listed, isUnlocked, timeout] = [[], false];
      setTimeout(() => {
        listed = installed;
        engine.dispatchEvent(new Event('voiceschanged'));
      }, 150);
      Object.assign(window, { heard: [], overheard: [] });
      Object.assign(engine, {
        speaking: null,
        getVoices: () => listed,
        cancel() {
          clearTimeout(timeout);
          engine.speaking = null;
        },
        speak(utterance) {
          isUnlocked ||= ['click', 'change'].includes(window.event?.type);
          if (!isUnlocked || utterance.volume === 0) return;
          const shown = document.querySelector('[data-screen]');
          const [{ text, voice }, screen] = [utterance, shown?.dataset.screen];
          window.heard.push({ text, voice: voice.name, screen, shown: shown?.innerText });
          engine.speaking = text;
          utterance.onstart();
          queueMicrotask(() => dispatchEvent(new CustomEvent('line', { detail: text })));
          if (!neverEnds) timeout = setTimeout(() => (engine.cancel(), utterance.onend()), 40);
        },
      });
      requestAnimationFrame(function listen() {
        if (engine.speaking && document.querySelector('[data-screen=secret]'))
          window.overheard.push(engine.speaking);
        requestAnimationFrame(listen);
      });
      Object.defineProperty(window, 'speechSynthesis', { value: engine });
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
    },
    [voices, isStuck],
  );
}

export const heard = (page) => page.evaluate(() => window.heard);
export const heardText = async (page) => (await heard(page)).map(({ text }) => text).join('\n');

/** Makes the page's waits this many times shorter. */
export function hurry(page, factor) {
  return page.addInitScript((times) => {
    const wait = setTimeout;
    window.setTimeout = (run, ms = 0, ...rest) => wait(run, ms < 20_000 ? ms / times : ms, ...rest);
  }, factor);
}
