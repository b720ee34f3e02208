<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A note that has just been unfolded `fillsScreen`. */
  const { fillsScreen, children }: { fillsScreen?: boolean; children: Snippet } = $props();
</script>

<div class={{ unfolded: fillsScreen }}>{@render children()}</div>

<style>
  div {
    width: min(100%, 26rem);
    margin: 0 auto;
    padding: 0.5em 0.8em;
    rotate: -1deg;
    border-radius: 3px 10px 4px 12px;
    background: linear-gradient(90deg, transparent 49%, rgb(0 0 0 / 0.06) 50%, transparent 54%)
      var(--paper);
    color: var(--paper-ink);
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.25);
    font: 700 var(--scrap, max(1.25rem, 4cqmin)) / 1.25 var(--hand);
    text-align: center;
    overflow-wrap: anywhere;
    forced-color-adjust: none;
  }

  .unfolded {
    --scrap: clamp(1.5rem, 13cqmin, 6rem);
    display: grid;
    align-content: center;
    width: min(100%, 56rem);
    min-height: min(100cqh - 15.5rem, 62cqh);
    padding: 0.3em 0.4em;
    background:
      linear-gradient(transparent 49.5%, rgb(0 0 0 / 0.07) 50%, transparent 52%),
      linear-gradient(90deg, transparent 49.5%, rgb(0 0 0 / 0.07) 50%, transparent 52%) var(--paper);
  }

  .unfolded::before {
    content: '♥' / '';
    color: #a81855;
  }

  div.unfolded :global(small) {
    margin-top: 1em;
    font-size: max(14px, 0.35em);
  }

  div :global(small) {
    display: block;
    margin-top: 0.2em;
    font: max(12px, 0.6em) var(--body);
  }

  div :global(:disabled) {
    opacity: 0.45;
  }
</style>
