import { untrack } from 'svelte';
import { changeSettings, settings } from '../device/settings.svelte';
import type { GameUi } from '../game-kit/game-ui';
import type { Session } from './session.svelte';

/** The hint for the step in hand. It counts as seen once the game has moved past that step. */
export function trackHints(session: Session, ui: GameUi): () => string | null {
  const step = $derived.by(() => {
    const { cue, snapshot } = session;
    if (cue.kind === 'pause') return `${cue.pause.type}-pause`;
    return cue.kind === 'show' ? 'show' : snapshot.waiting.step;
  });
  // The whole table reads a public hint, but one on a secret screen reaches only that player.
  const key = $derived.by(() => {
    const { match, covers } = session;
    const reader = covers.handOff && match.players[covers.handOff.seat];
    return [match.game, step, ...(reader ? [reader.id ?? reader.name] : [])].join(' ');
  });
  const isForPeople = $derived(
    session.cue.kind !== 'computer' &&
      session.cue.kind !== 'opening' &&
      session.screen !== 'privacy' &&
      session.covers.handOff?.kind !== 'peek' &&
      !(session.cue.kind === 'show' && session.cue.about === null),
  );
  const isDue = $derived(settings.hints && isForPeople && !settings.seenHints.includes(key));
  const rules = $derived(session.match.rules);
  // Worded by whoever asks, since a secret screen may have a language of its own.
  const getHint = (): string | null => (isDue && ui.hints(rules)[step]) || null;
  const hasHint = $derived(getHint() !== null);

  let shown: string | null = null;
  $effect(() => {
    if (shown && shown !== key && session.covers.handOff?.kind !== 'peek') {
      const seenHints = [...untrack(() => settings.seenHints), shown];
      shown = null;
      untrack(() => changeSettings({ seenHints }));
    }
    if (hasHint) shown = key;
  });
  return getHint;
}
