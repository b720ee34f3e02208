<script lang="ts">
  import { t } from '../../language/messages.svelte';
  import Rich from '../../language/Rich.svelte';

  const SHOWN = 30;

  /** Oldest first. The newest stay in view when there are too many to fit. */
  const { rolls }: { rolls: { value: number; isHit: boolean }[] } = $props();
  const latest = $derived(
    rolls
      .map((roll, index) => ({ ...roll, index }))
      .slice(-SHOWN)
      .reverse(),
  );
</script>

<ol class="history" aria-label={t('die.history')}>
  {#each latest as { value, isHit, index } (index)}
    <li class={{ hit: isHit }}>
      {#if isHit}{value}{:else}<Rich id="die.miss" values={{ value }} />{/if}
    </li>
  {/each}
</ol>

<style>
  .history {
    display: flex;
    flex-flow: row-reverse wrap;
    gap: var(--s1);
    justify-content: center;
    height: 1.7em;
    overflow: hidden;
    font-size: var(--history, var(--text-s));
  }

  li {
    position: relative;
    min-width: 1.7em;
    border-radius: 0.45em;
    background: rgb(0 0 0 / 0.35);
    color: var(--chalk);
    line-height: 1.7;
    text-align: center;
    forced-color-adjust: none;
    animation: land 0.2s 0.45s backwards;
  }

  .hit {
    background: var(--paper);
    color: var(--paper-ink);
    font-weight: 700;
  }

  @keyframes land {
    from {
      opacity: 0;
    }
  }
</style>
