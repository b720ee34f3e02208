<script lang="ts">
  import { countdown, ring } from '../../../../components/timer/countdown.svelte';
  import { t } from '../../../../language/messages.svelte';
  import { formatTime, type Timer } from '../../../../runner/timer';

  /** The moon's face as the argument's clock. It wanes as the time runs out. */
  interface Props {
    timer: Timer;
    seconds: number;
    onchange(timer: Timer): void;
  }

  const { timer, seconds, onchange }: Props = $props();
  const time = countdown(
    () => timer,
    (moved) => onchange(moved),
    ring,
  );
</script>

<div
  class={['display', { up: time.left === 0 }]}
  style:--left="{Math.min(100, time.left / seconds / 10)}%"
  role="timer"
  aria-label={t('lifeboat.scene.clock')}
>
  <span>{formatTime(time.left)}</span>
</div>

<style>
  div,
  span {
    display: grid;
    place-items: center;
    height: 100%;
    border-radius: 50%;
  }

  div {
    padding: 8%;
    background: conic-gradient(#e08a00 var(--left), #0a3946 0);
    font-size: calc(var(--moon) * 0.3);
    font-variant-numeric: tabular-nums;
  }

  span {
    width: 100%;
    background: #fff3c9;
    color: #072b36;
  }

  .up span {
    background: #c62828;
    color: #fff;
  }
</style>
