<script lang="ts">
  import { t } from '../../language/messages.svelte';
  import Rich from '../../language/Rich.svelte';
  import { extendTimer, formatTime, type Timer, toggleTimer } from '../../runner/timer';
  import Icon from '../controls/Icon.svelte';
  import { countdown, ring } from './countdown.svelte';

  interface Props {
    timer: Timer;
    isLarge?: boolean;
    onchange(timer: Timer): void;
    /** For a timer that something else rings and announces. A tap stops it once it is up. */
    onstop?(): void;
    /** For a timer beside a pause button that stops it too. */
    isPausedElsewhere?: boolean;
  }

  const EXTENSION_SECONDS = 30;

  const { timer, isLarge = false, onchange, onstop, isPausedElsewhere }: Props = $props();
  const time = countdown(
    () => timer,
    (moved) => onchange(moved),
    () => onstop || ring(),
  );
  const { endsAt } = $derived(timer);
  const isUp = $derived(time.left === 0);
  const shown = $derived(formatTime(time.left));
  const action = $derived.by(() => {
    if (isUp) return onstop ? t('timer.stop') : '';
    return endsAt === null ? t('timer.run') : t('timer.pause');
  });
</script>

{#snippet figures()}<span role="timer" style:--figures={shown.length}>{shown}</span>{/snippet}

<div class={['timer', { large: isLarge, up: isUp }]} role="group" aria-label={t('timer.name')}>
  {#if isPausedElsewhere}
    <span class="button face still">
      <Icon name={isUp ? 'bell' : 'clock'} />{@render figures()}
    </span>
  {:else}
    <button
      class="button face"
      data-meaning={endsAt === null}
      disabled={isUp && !onstop}
      onclick={() => (isUp ? onstop?.() : onchange(toggleTimer(timer, Date.now())))}
    >
      <Icon name={isUp ? 'bell' : endsAt === null ? 'play' : 'pause'} />
      <span class="sr-only">{action}</span>
      {@render figures()}
    </button>
  {/if}
  <button
    class="button quiet more"
    onclick={() => onchange(extendTimer(timer, EXTENSION_SECONDS, Date.now()))}
  >
    <Rich id="timer.extend" values={{ seconds: EXTENSION_SECONDS }} />
  </button>
  {#if !onstop}<span class="sr-only" role="alert">{isUp ? t('timer.up') : ''}</span>{/if}
</div>

<style>
  .timer {
    --icon: 16px;
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
  }

  .face {
    gap: var(--s1);
    padding: 0 var(--s2);
    font-variant-numeric: tabular-nums;
  }

  .still {
    cursor: default;
  }

  .timer:not(.up) .still {
    background: none;
  }

  .more {
    padding: 0;
    font-size: var(--text-s);
  }

  .up .face {
    background: #c62828;
    color: #fff;
    opacity: 1;
    animation: ring 0.5s 6;
  }

  .large {
    --icon: 36px;
    container-type: inline-size;
    gap: var(--s2);
    align-items: stretch;
  }

  .large .face {
    flex: 1;
    min-height: 96px;
    gap: var(--s3);
    padding: var(--s4) var(--s2);
  }

  .large [role='timer'] {
    font-size: clamp(20px, (100cqw - 90px - 3rem) * 1.5 / var(--figures), 88px);
  }

  .large .more {
    padding: 0 var(--s3);
    background: var(--raised);
    font-size: var(--text-l);
  }

  @keyframes ring {
    50% {
      box-shadow: 0 0 0 12px rgb(198 40 40 / 0.5);
      scale: 1.1;
    }
  }

  @media (forced-colors: active) {
    .up .face {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
  }
</style>
