<script lang="ts">
  import { playSound, vibrate } from '../device/sound';
  import type { Timer } from '../engine/saved';
  import Icon from './Icon.svelte';
  import { extendTimer, formatTime, timeLeft, toggleTimer } from './timer';

  interface Props {
    timer: Timer;
    isLarge?: boolean;
    onchange(timer: Timer): void;
  }

  const { timer, isLarge = false, onchange }: Props = $props();
  let now = $state(Date.now());
  const endsAt = $derived(timer.endsAt);
  const left = $derived(timeLeft(timer, now));
  const isUp = $derived(left === 0);

  // Each tick reads the wall clock, so time spent asleep counts.
  $effect.pre(() => {
    const deadline = endsAt;
    now = Date.now();
    if (deadline === null || deadline <= Date.now()) return;
    let timeout: ReturnType<typeof setTimeout>;
    const tick = (): void => {
      clearTimeout(timeout);
      const remaining = deadline - Date.now();
      now = deadline - remaining;
      if (remaining > 0) {
        timeout = setTimeout(tick, remaining % 1000 || 1000);
        return;
      }
      document.removeEventListener('visibilitychange', tick);
      playSound('timer');
      vibrate([250, 120, 250, 120, 500]);
    };
    document.addEventListener('visibilitychange', tick);
    tick();
    return () => {
      clearTimeout(timeout);
      document.removeEventListener('visibilitychange', tick);
    };
  });
</script>

<div class={['timer', { large: isLarge, up: isUp }]} role="group" aria-label="Round timer">
  <button
    class="button face"
    disabled={isUp}
    onclick={() => onchange(toggleTimer(timer, Date.now()))}
  >
    <Icon name={isUp ? 'bell' : endsAt === null ? 'play' : 'pause'} />
    <span class="sr-only">{isUp ? '' : endsAt === null ? 'Run timer' : 'Pause timer'}</span>
    <span role="timer">{formatTime(left)}</span>
  </button>
  <button class="button quiet more" onclick={() => onchange(extendTimer(timer, 30, Date.now()))}>
    +30<span class="sr-only">&nbsp;seconds</span>
  </button>
  <span class="sr-only" role="alert">{isUp ? 'Time’s up.' : ''}</span>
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
    gap: var(--s2);
    align-items: stretch;
  }

  .large .face {
    flex: 1;
    gap: var(--s3);
    padding: var(--s4) var(--s2);
    font-size: clamp(44px, 14vw, 88px);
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
</style>
