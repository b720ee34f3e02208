<script lang="ts">
  import { replay } from '../../engine/replay';
  import Icon from '../../table/Icon.svelte';
  import Stage from '../../table/Stage.svelte';
  import type { GameUi } from '../game-ui';
  import { momentOf } from '../match';
  import type { Session } from '../session.svelte';

  const { session, ui, onclose }: { session: Session; ui: GameUi; onclose(): void } = $props();
  const { match, names } = $derived(session);

  /** One frame for each move that did something in public. */
  const frames = $derived.by(() => {
    const found: { state: unknown; from: number; to: number }[] = [];
    replay(match.module, match, match.moves, (state, to) => {
      const from = found.at(-1)?.to ?? 0;
      if (to > from) found.push({ state, from, to });
    });
    return found;
  });

  let index = $state(0);
  const { state: position, from, to } = $derived(frames[index]);
  const moment = $derived({
    ...momentOf({ ...match, state: position, events: match.events.slice(0, to) }, 'all'),
    draft: null,
  });
  const text = $derived(
    match.events
      .slice(from, to)
      .flatMap((event) => ui.describe(event, names) ?? [])
      .join(' '),
  );
</script>

<Stage title="Replay: {match.module.progress(moment.view)}">
  {#snippet scene()}<ui.Scene {moment} {names} />{/snippet}
  {#snippet aside()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <p class="muted" aria-live="polite" tabindex="0">{text}</p>
  {/snippet}
  <input
    type="range"
    aria-label="Point in the game"
    min="0"
    max={frames.length - 1}
    bind:value={index}
  />
  {#snippet actions()}
    <button class="button" onclick={onclose}>Result</button>
    <button
      class="button"
      aria-label="Step back"
      disabled={index === 0}
      onclick={() => (index -= 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="button primary"
      aria-label="Step forward"
      disabled={index === frames.length - 1}
      onclick={() => (index += 1)}
    >
      <Icon name="next" />
    </button>
  {/snippet}
</Stage>

<style>
  p {
    /* Fixed, so that the scene holds still under a dragged slider. */
    height: max(3lh, 12cqh);
    overflow: auto;
    padding: 0 var(--s1);
  }

  input {
    width: 100%;
    height: var(--target);
    accent-color: var(--accent);
  }

  @container (min-aspect-ratio: 5/4) and (min-width: 34rem) {
    p {
      height: 35cqh;
      font-size: max(var(--text-s), 2.4cqh);
    }
  }
</style>
