<script lang="ts">
  import type { GameModule } from '$lib/engine/director';
  import type { CatalogEntry } from '$lib/games/catalog';
  import { newMatch, type Setup } from '$lib/play/match';
  import { describeLength, estimatePace, type Pace } from '$lib/play/pace';
  import { count } from '$lib/table/words';

  const WAIT_FOR_TYPING_MS = 250;

  const {
    entry,
    module,
    setup,
  }: { entry: CatalogEntry; module: GameModule; setup: Omit<Setup, 'game'> } = $props();
  let pace: Pace | null = $state(null);

  $effect(() => {
    const { length } = setup.players;
    if (length < entry.seats.min || length > entry.seats.max) {
      pace = null;
      return;
    }
    const match = newMatch(module, { ...setup, game: entry.id });
    const stop = new AbortController();
    const timeout = setTimeout(async () => {
      const estimate = await estimatePace(match, stop.signal);
      if (!stop.signal.aborted) pace = estimate;
    }, WAIT_FOR_TYPING_MS);
    return () => {
      clearTimeout(timeout);
      stop.abort();
    };
  });
</script>

{#if pace}
  <p class="muted">
    <b>{describeLength(pace.minutes)}</b><br />{count(pace.handOffs, 'hand-off')}
  </p>
{/if}

<style>
  p.muted.muted {
    flex: 0 1 auto;
    order: -1;
    padding-right: var(--s2);
    line-height: 1.25;
  }
</style>
