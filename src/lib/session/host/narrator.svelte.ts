import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { prefersStillness } from '../../device/motion';
import { settings } from '../../device/settings.svelte';
import { playSound } from '../../device/audio/sound';
import { hush, say } from '../../device/audio/speech';
import { unlockAudio } from '../../device/audio/unlock';
import { chosenVoice } from '../../device/audio/voices';
import type { Caption } from '../../game-kit/game-ui';
import { currentLanguage } from '../../language/messages.svelte';
import type { Session } from '../session.svelte';
import { spokenPart } from './script';

export function delayOf(line: Caption | null): number {
  return prefersStillness() ? 0 : (line?.afterMs ?? 0);
}

/**
 * Speaks each new line and plays its sound. An aside, such as "Time's up", is said once, at the
 * first moment when no secret is on the screen.
 */
export function narrate(
  session: Session,
  getLine: () => Caption | null,
  getAsides: () => string[],
): void {
  const words = $derived(JSON.stringify(spokenPart(getLine())));
  const asides = $derived(JSON.stringify(getAsides()));
  const isSilenced = $derived(session.screen === 'secret');
  const hasVoice = $derived(settings.voice && Boolean(chosenVoice(currentLanguage())));

  // Opening a finished game from the list is no occasion for a fanfare.
  let said = untrack(() => (session.screen === 'result' ? words : ''));
  let saidAsides: string[] = [];
  let sounded = untrack(() => ({
    news: getLine()?.news,
    words,
    moves: session.match.moves.length,
  }));
  let timeout: ReturnType<typeof setTimeout> | undefined;

  function cutShort(): void {
    clearTimeout(timeout);
    hush();
  }

  $effect(() => {
    if (isSilenced) {
      said = '';
      return cutShort();
    }
    if (!hasVoice) return;
    const standing: string[] = JSON.parse(asides);
    const fresh = standing.filter((aside) => !saidAsides.includes(aside));
    const isNew = words !== said;
    [said, saidAsides] = [words, standing];
    if (!isNew && fresh.length === 0) return;
    const lines = [...fresh, ...(isNew ? JSON.parse(words) : [])];
    cutShort();
    timeout = setTimeout(
      () => say(lines, session.names),
      isNew ? untrack(() => delayOf(getLine())) : 0,
    );
  });

  $effect(() => {
    if (session.covers.handOff) return;
    const latest = words;
    return untrack(() => {
      const [line, before, moves] = [getLine(), sounded, session.match.moves.length];
      sounded = { news: line?.news, words: latest, moves };
      const isNew = line?.news ? line.news !== before.news : latest !== before.words;
      const sound = isNew && moves >= before.moves && line?.sound;
      if (!sound) return;
      const pending = setTimeout(() => playSound(sound), delayOf(line));
      return () => clearTimeout(pending);
    });
  });

  $effect(() => {
    const stops = [
      on(window, 'pointerdown', cutShort, { capture: true }),
      on(window, 'keydown', cutShort, { capture: true }),
      on(window, 'click', unlockAudio),
      on(document, 'visibilitychange', cutShort),
    ];
    return () => [cutShort, ...stops].forEach((stop) => stop());
  });
}
