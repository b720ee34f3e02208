<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import { timeline } from '../../engine/timeline';
  import type { GameUi } from '../../game-kit/game-ui';
  import { namesInSentences, playersAt } from '../../game-kit/names';
  import SceneLayout from '../../game-kit/SceneLayout.svelte';
  import { t } from '../../language/messages.svelte';
  import { snapshotFor } from '../../runner/match';
  import type { Session } from '../session.svelte';
  import { framesOf } from './frames';

  interface Props {
    session: Session;
    ui: GameUi;
    onclose(): void;
    /** Goes on from the last move. */
    onend?(): void;
  }

  const { session, ui, onclose, onend }: Props = $props();
  const { match, names } = $derived(session);

  const { Scene } = $derived(ui.replay!);
  const frames = $derived(framesOf(match, ui, names));
  const stateAt = $derived.by(() => {
    const { module, players, rules, moves } = match;
    return timeline(module.game, module.game.start(players, rules), moves);
  });

  let index = $state(0);
  const isLast = $derived(index === frames.length - 1);
  const { heading, text, moveCount, eventCount } = $derived(frames[index]);
  const snapshot = $derived.by(() => {
    const then = snapshotFor({ ...match, state: stateAt(moveCount) }, 'all');
    const players = playersAt(then, moveCount - 1);
    return { ...then, players, events: match.events.slice(0, eventCount), draft: null };
  });
</script>

<SceneLayout caption={{ title: t('replay.title', { heading }) }}>
  {#snippet scene()}<Scene {snapshot} names={namesInSentences(snapshot.players)} />{/snippet}
  {#snippet aside()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <p class="muted" aria-live="polite" tabindex="0">{text}</p>
  {/snippet}
  <input
    type="range"
    aria-label={t('replay.position')}
    min="0"
    max={frames.length - 1}
    bind:value={index}
  />
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('replay.result')}</button>
    <button
      class="button"
      aria-label={t('replay.back')}
      disabled={index === 0}
      onclick={() => (index -= 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="button primary"
      aria-label={isLast && onend ? t('result.watch') : t('replay.forward')}
      disabled={isLast && !onend}
      onclick={() => (isLast ? onend?.() : (index += 1))}
    >
      <Icon name={isLast && onend ? 'crown' : 'next'} />
    </button>
  {/snippet}
</SceneLayout>

<style>
  p {
    /* Fixed, so that the scene holds still under a dragged slider. */
    height: max(5.6em, 12cqh);
    overflow: auto;
    padding: 0 var(--s1);
    white-space: pre-line;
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
