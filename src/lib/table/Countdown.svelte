<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../device/sound';

  const BEATS = ['Ready?', 'One', 'Two', 'Three'];
  const BEAT_MS = 650;

  const { ondone }: { ondone(): void } = $props();
  let beat = $state(0);

  onMount(() => {
    playSound('count');
    const interval = setInterval(() => {
      if (beat < BEATS.length - 1) {
        beat += 1;
        playSound('count');
      } else {
        clearInterval(interval);
        playSound('show');
        ondone();
      }
    }, BEAT_MS);
    return () => clearInterval(interval);
  });
</script>

{#key beat}<p class="display" aria-live="polite">{BEATS[beat]}</p>{/key}

<style>
  p {
    color: var(--chalk);
    font-size: 14cqmin;
    animation: beat 0.25s ease-out;
  }

  @keyframes beat {
    from {
      scale: 1.5;
    }
  }
</style>
