<script lang="ts">
  import { countdown, ring } from '../../../../components/timer/countdown.svelte';
  import { t } from '../../../../language/messages.svelte';
  import { formatTime, type Timer } from '../../../../runner/timer';

  const { timer, onchange }: { timer: Timer; onchange(timer: Timer): void } = $props();
  const time = countdown(
    () => timer,
    (moved) => onchange(moved),
    ring,
  );
</script>

<span class="display" role="timer" aria-label={t('timer.name')}>{formatTime(time.left)}</span>

<style>
  span {
    color: var(--gold);
    font-size: max(1em, min(50cqh, 26cqw));
    font-variant-numeric: tabular-nums;
  }
</style>
